/* {
  "title": "Subtraction",
  "help": "Carves one shape out of another. With some smoothness its edges are rounded.",
  "search": ["smooth subtraction", "difference", "boolean", "carve", "cut out"],
  "ports": {
    "a": "The distance to the shape that stays.",
    "b": "The distance to the shape that is taken away.",
    "smoothness": "How far the edges are rounded. 0 is sharp.",
    "out": "The distance to what is left."
  },
  "ranges": {"smoothness": [0, 1]},
  "uses": ["shapes"]
} */
float shapeSubtraction(float a, float b, float smoothness) {
    return higher(a, -b, smoothness);
}
