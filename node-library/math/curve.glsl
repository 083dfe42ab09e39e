/* {
  "title": "Curve",
  "help": "Reshapes a number with a curve that you draw.",
  "search": ["float curve", "animation curve", "tone", "remap"],
  "ports": {
    "shape": "The curve. It is flat beyond its ends.",
    "value": "The place along it.",
    "out": "Its height there."
  },
  "defaults": {"value": 0.5},
  "ranges": {"value": [0, 1]}
} */
float sampleCurve(curve shape, float value) {
    return curve(shape, value);
}
