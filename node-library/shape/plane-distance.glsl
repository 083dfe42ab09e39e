/* {
  "title": "Plane Distance",
  "help": "How far a position is from a plane: positive on the side that the normal points to, and negative behind it.",
  "search": ["sdf", "cut", "slice", "half space", "section"],
  "ports": {
    "position": "The position to measure.",
    "point": "Any point on the plane.",
    "normal": "The way that the plane faces. Its length does not matter.",
    "out": "The signed distance."
  },
  "defaults": {"position": "position.world", "normal": [0, 1, 0]},
  "uses": ["safe"],
  "thumbnail": true
} */
float planeDistance(vec3 position, vec3 point, vec3 normal) {
    return dot(position - point, safeNormalize(normal));
}
