/* {
  "title": "In Range",
  "help": "1 where a value lies between two ends, both included.",
  "search": ["between", "within", "band", "slice", "window"],
  "ports": {
    "value": "The value to test.",
    "min": "The lowest that passes.",
    "max": "The highest that passes.",
    "out": "0 or 1."
  },
  "defaults": {"value": 0.5, "min": 0.25, "max": 0.75}
} */
float inRange(float value, float min, float max) {
    return float(value >= min && value <= max);
}
