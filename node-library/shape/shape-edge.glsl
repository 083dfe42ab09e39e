/* {
  "title": "Shape Edge",
  "help": "Turns a distance into an edge like that of Dissolve, so that a cut made by a shape can glow and char.",
  "search": ["falloff", "sdf show", "fill", "mask", "border", "cut glow"],
  "ports": {
    "distance": "The distance to a shape.",
    "width": "How far out the edge reaches.",
    "out": "1 inside the shape and at its surface, fading to 0 across the width."
  },
  "defaults": {"width": 0.1},
  "ranges": {"width": [0, 1]},
  "bounds": {"out": [0, 1]},
  "uses": ["safe"],
  "thumbnail": true
} */
float shapeEdge(float distance, float width) {
    return 1.0 - safeSmoothstep(0.0, max(width, 0.0), distance);
}
