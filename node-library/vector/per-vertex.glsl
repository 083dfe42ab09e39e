/* {
  "title": "Per Vertex",
  "help": "Works its input out once for each vertex and blends it across the triangles. It is cheaper than once for each pixel, and coarser.",
  "search": ["interpolator", "varying", "gouraud", "vertex stage"],
  "ports": {"value": "Anything that does not depend on the screen.", "out": "The blended value."}
} */
T perVertex(T value) {
    return perVertex(value);
}
