/* {
  "title": "Compare",
  "help": "1 where a test of A against B holds, and 0 elsewhere.",
  "search": ["<", ">", "==", "comparison", "less than", "greater than", "if"],
  "ports": {"a": "The first value.", "b": "The second value.", "out": "0 or 1."},
  "defaults": {"b": 0.5},
  "options": {
    "test": {"choices": ["less", "less-or-equal", "greater", "greater-or-equal", "equal", "not-equal"], "help": "What A must be, compared with B."}
  }
} */
float compare(float a, float b) {
    if (test.less) return float(a < b);
    if (test.lessOrEqual) return float(a <= b);
    if (test.greater) return float(a > b);
    if (test.greaterOrEqual) return float(a >= b);
    return float(test.equal ? a == b : a != b);
}
