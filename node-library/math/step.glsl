/* {
  "title": "Step",
  "help": "0 below the edge, and 1 from the edge up.",
  "search": ["threshold", "cutoff"],
  "ports": {"edge": "Where it switches.", "value": "The value to test.", "out": "0 or 1."},
  "defaults": {"edge": 0.5}
} */
T step(T edge, T value) {
    return step(edge, value);
}
