/* {
  "title": "Ceiling",
  "help": "Rounds up to a whole number.",
  "search": ["ceil", "round up", "integer"],
  "ports": {"value": "Any value.", "out": "The whole number at or above it."}
} */
T ceiling(T value) {
    return ceil(value);
}
