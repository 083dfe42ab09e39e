/* {
  "title": "Multiply",
  "help": "A times B, component by component.",
  "search": ["*", "times", "scale", "tint", "product"],
  "ports": {"a": "The first value.", "b": "The second value.", "out": "The product."},
  "defaults": {"a": 1, "b": 1}
} */
T multiply(T a, T b) {
    return a * b;
}
