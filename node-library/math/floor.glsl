/* {
  "title": "Floor",
  "help": "Rounds down to a whole number.",
  "search": ["round down", "integer"],
  "ports": {"value": "Any value.", "out": "The whole number at or below it."}
} */
T floor(T value) {
    return floor(value);
}
