/* {
  "title": "One Minus",
  "help": "Turns a mask around: 0 becomes 1, and 1 becomes 0.",
  "search": ["invert", "1-x", "complement"],
  "ports": {"value": "Any value.", "out": "1 minus it."}
} */
T oneMinus(T value) {
    return 1.0 - value;
}
