/* {
  "title": "Distance",
  "help": "How far apart two points are.",
  "search": ["between", "how far", "radial"],
  "ports": {
    "a": "The first point.",
    "b": "The second point.",
    "out": "The length of the straight line between them."
  }
} */
float distance(T a, T b) {
    return distance(a, b);
}
