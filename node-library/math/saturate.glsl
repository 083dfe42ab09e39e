/* {
  "title": "Saturate",
  "help": "Holds a value between 0 and 1.",
  "search": ["clamp01", "limit"],
  "ports": {"value": "Any value.", "out": "From 0 to 1."}
} */
T saturate(T value) {
    return clamp(value, 0.0, 1.0);
}
