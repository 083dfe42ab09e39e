/* {
  "title": "Intersection",
  "help": "Keeps only where two shapes overlap. With some smoothness its edges are rounded.",
  "search": ["smooth intersection", "smooth maximum", "smax", "boolean", "overlap"],
  "ports": {
    "a": "The distance to one shape.",
    "b": "The distance to the other.",
    "smoothness": "How far the edges are rounded. 0 is sharp.",
    "out": "The distance to their overlap."
  },
  "ranges": {"smoothness": [0, 1]},
  "uses": ["shapes"]
} */
float shapeIntersection(float a, float b, float smoothness) {
    return higher(a, b, smoothness);
}
