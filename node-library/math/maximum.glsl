/* {
  "title": "Maximum",
  "help": "The larger of two values, component by component.",
  "search": ["max", "lighten"],
  "ports": {"a": "The first value.", "b": "The second value.", "out": "The larger."}
} */
T maximum(T a, T b) {
    return max(a, b);
}
