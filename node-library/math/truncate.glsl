/* {
  "title": "Truncate",
  "help": "Rounds towards 0.",
  "search": ["trunc", "integer part", "int"],
  "ports": {"value": "Any value.", "out": "Its whole part."}
} */
T truncate(T value) {
    return trunc(value);
}
