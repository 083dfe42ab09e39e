/* {
  "title": "Peak",
  "help": "A smooth hump around one value. On a distance it draws a ring or an outline.",
  "search": ["pulse", "bump", "band", "ring", "isoline", "bell", "highlight"],
  "ports": {
    "value": "The value to test.",
    "center": "Where the result is 1.",
    "width": "How far to each side it reaches 0.",
    "out": "From 0 to 1."
  },
  "defaults": {"value": 0.5, "center": 0.5, "width": 0.1},
  "ranges": {"width": [0, 1]},
  "bounds": {"out": [0, 1]}
} */
float peak(float value, float center, float width) {
    return 1.0 - smoothstep(0.0, max(width, 0.000001), abs(value - center) + step(width, 0.0));
}
