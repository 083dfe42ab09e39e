/* {
  "title": "Anti-aliased Step",
  "help": "A step whose edge is one pixel soft at any distance, so that it is neither jagged nor blurred.",
  "search": ["aastep", "antialias", "smooth edge", "crisp", "threshold", "sdf fill"],
  "ports": {
    "edge": "Where it switches.",
    "value": "The value to test.",
    "out": "0 below the edge, and 1 above it."
  },
  "defaults": {"edge": 0.5},
  "bounds": {"out": [0, 1]},
  "uses": ["edges"]
} */
float antiAliasedStep(float edge, float value) {
    return softStep(edge, value, fwidth(value));
}
