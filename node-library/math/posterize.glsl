/* {
  "title": "Posterize",
  "help": "Rounds down to a number of even steps between 0 and 1.",
  "search": ["quantize", "steps", "bands", "toon", "greyscale steps"],
  "ports": {
    "value": "Any value.",
    "steps": "Steps in each unit. With 0, the result is 0.",
    "out": "The step at or below the value."
  },
  "defaults": {"value": 0.5, "steps": 4},
  "ranges": {"steps": [1, 32]},
  "uses": ["safe"]
} */
T posterize(T value, T steps) {
    return safeDivide(floor(value * steps), steps);
}
