/* {
  "title": "Negate",
  "help": "Flips the sign.",
  "search": ["minus", "opposite"],
  "ports": {"value": "Any value.", "out": "Its negative."}
} */
T negate(T value) {
    return -value;
}
