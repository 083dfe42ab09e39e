/* {
  "title": "Smoothstep",
  "help": "Eases from 0 to 1 as the value goes from one edge to the other. Equal edges give a step, and reversed edges mirror it.",
  "search": ["soft threshold", "ease", "hermite"],
  "ports": {
    "from": "Where the result is 0.",
    "to": "Where the result is 1.",
    "value": "The value to test.",
    "out": "From 0 to 1."
  },
  "defaults": {"to": 1, "value": 0.5},
  "bounds": {"out": [0, 1]},
  "uses": ["safe"]
} */
T smoothstep(T from, T to, T value) {
    return safeSmoothstep(from, to, value);
}
