/* {
  "title": "Union",
  "help": "Joins two shapes. With some smoothness they melt together.",
  "search": ["smooth union", "smooth minimum", "smin", "boolean", "merge", "combine shapes", "metaball"],
  "ports": {
    "a": "The distance to one shape.",
    "b": "The distance to the other.",
    "smoothness": "How far the join is rounded. 0 is sharp.",
    "out": "The distance to both together."
  },
  "ranges": {"smoothness": [0, 1]},
  "uses": ["shapes"]
} */
float shapeUnion(float a, float b, float smoothness) {
    return lower(a, b, smoothness);
}
