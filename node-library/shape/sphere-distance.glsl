/* {
  "title": "Sphere Distance",
  "help": "How far a position is from a sphere, or in 2D a circle: negative inside it.",
  "search": ["sdf", "ball", "circle", "sphere mask", "radius"],
  "ports": {
    "position": "The position to measure.",
    "center": "The sphere's middle.",
    "radius": "Its size.",
    "out": "The signed distance."
  },
  "defaults": {"position": "position.world", "radius": 0.5},
  "ranges": {"radius": [0, 2]},
  "types": ["vec3", "vec2"],
  "thumbnail": true
} */
float sphereDistance(T position, T center, float radius) {
    return distance(position, center) - radius;
}
