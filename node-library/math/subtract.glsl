/* {
  "title": "Subtract",
  "help": "A minus B.",
  "search": ["-", "minus", "difference"],
  "ports": {"a": "The value to start from.", "b": "What is taken away.", "out": "The difference."}
} */
T subtract(T a, T b) {
    return a - b;
}
