/* {
  "title": "Divide",
  "help": "A divided by B. Dividing by 0 gives 0.",
  "search": ["/", "ratio"],
  "ports": {"a": "The value to divide.", "b": "What to divide it by.", "out": "The quotient."},
  "defaults": {"a": 1, "b": 1},
  "uses": ["safe"]
} */
T divide(T a, T b) {
    return safeDivide(a, b);
}
