/* {
  "title": "Normalize",
  "help": "Keeps a direction and makes its length 1. A zero vector stays zero.",
  "search": ["unit", "direction"],
  "ports": {"value": "Any vector.", "out": "Of length 1."},
  "uses": ["safe"]
} */
T normalize(T value) {
    return safeNormalize(value);
}
