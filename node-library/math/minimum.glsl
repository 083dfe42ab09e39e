/* {
  "title": "Minimum",
  "help": "The smaller of two values, component by component.",
  "search": ["min", "darken", "smaller"],
  "ports": {"a": "The first value.", "b": "The second value.", "out": "The smaller."},
  "defaults": {"b": 1}
} */
T minimum(T a, T b) {
    return min(a, b);
}
