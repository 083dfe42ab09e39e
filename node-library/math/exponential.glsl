/* {
  "title": "Exponential",
  "help": "A base to the power of the value. Negative values give a natural falloff.",
  "search": ["exp", "exp2", "exponent", "decay", "falloff"],
  "ports": {
    "value": "The exponent. Above 80 it counts as 80, so that the result stays finite.",
    "out": "The power."
  },
  "options": {
    "base": {"choices": ["e", "two"], "help": "What is raised."}
  }
} */
T exponential(T value) {
    return base.e ? exp(min(value, 80.0)) : exp2(min(value, 80.0));
}
