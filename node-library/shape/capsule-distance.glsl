/* {
  "title": "Capsule Distance",
  "help": "How far a position is from a rod with round ends: negative inside it.",
  "search": ["sdf", "line", "segment", "pill", "beam", "tunnel", "slash"],
  "ports": {
    "position": "The position to measure, in 2D or 3D.",
    "start": "The middle of one end.",
    "end": "The middle of the other.",
    "radius": "Its thickness from the middle.",
    "out": "The signed distance.",
    "along": "From 0 beside Start to 1 beside End."
  },
  "defaults": {
    "position": "position.world",
    "start": [0, -0.5, 0],
    "end": [0, 0.5, 0],
    "radius": 0.25
  },
  "ranges": {"radius": [0, 2]},
  "bounds": {"along": [0, 1]},
  "types": ["vec3", "vec2"],
  "uses": ["shapes"],
  "thumbnail": true
} */
float capsuleDistance(T position, T start, T end, float radius, out float along) {
    along = alongSegment(position - start, end - start);
    return distance(position - start, (end - start) * along) - radius;
}
