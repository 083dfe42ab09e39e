/* {
  "title": "Square Root",
  "help": "The square root. That of a negative value is 0.",
  "search": ["sqrt", "root"],
  "ports": {"value": "Any value.", "out": "Its root."},
  "defaults": {"value": 1}
} */
T squareRoot(T value) {
    return sqrt(max(value, 0.0));
}
