/* {
  "title": "Add",
  "help": "A plus B.",
  "search": ["+", "sum", "plus"],
  "ports": {"a": "The first value.", "b": "The second value.", "out": "The sum."}
} */
T add(T a, T b) {
    return a + b;
}
