/* {
  "title": "Absolute",
  "help": "Drops the sign.",
  "search": ["abs", "mirror"],
  "ports": {"value": "Any value.", "out": "Its distance from 0."}
} */
T absolute(T value) {
    return abs(value);
}
