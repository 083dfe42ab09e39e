/* {
  "title": "Logarithm",
  "help": "The power that gives the value. It turns even steps into rings that crowd towards a centre.",
  "search": ["log", "ln", "log2", "log10"],
  "ports": {
    "value": "Any value. Below 1e-30 it counts as 1e-30, so that the result stays finite.",
    "out": "The logarithm."
  },
  "defaults": {"value": 1},
  "options": {
    "base": {"choices": ["e", "two", "ten"], "help": "What would be raised."}
  }
} */
T logarithm(T value) {
    T positive = max(value, 1e-30);
    return base.e ? log(positive) : log2(positive) * (base.two ? 1.0 : 0.30103);
}
