/* {
  "title": "Sign",
  "help": "Which side of 0 a value is on.",
  "search": ["signum", "side", "positive or negative"],
  "ports": {"value": "Any value.", "out": "-1, 0 or 1."}
} */
T sign(T value) {
    return sign(value);
}
