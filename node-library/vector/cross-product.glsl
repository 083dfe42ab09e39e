/* {
  "title": "Cross Product",
  "help": "The vector at right angles to two others, by the right-hand rule.",
  "search": ["cross", "perpendicular", "tangent"],
  "ports": {
    "a": "The first vector.",
    "b": "The second vector.",
    "out": "As long as the area that they span."
  },
  "defaults": {"a": [1, 0, 0], "b": [0, 1, 0]}
} */
vec3 crossProduct(vec3 a, vec3 b) {
    return cross(a, b);
}
