/* {
  "title": "Round",
  "help": "Rounds to the nearest whole number. Halves go up.",
  "search": ["nearest", "integer", "rint"],
  "ports": {"value": "Any value.", "out": "The nearest whole number."}
} */
T round(T value) {
    return round(value);
}
