/* {
  "title": "Tangent",
  "help": "The slope of an angle.",
  "search": ["tan", "slope"],
  "ports": {
    "value": "An angle in radians.",
    "out": "Its rise over its run; 0 where the run is exactly 0."
  },
  "uses": ["safe"]
} */
T tangent(T value) {
    return safeDivide(sin(value), cos(value));
}
