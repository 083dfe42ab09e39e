/* {
  "title": "Arctangent",
  "help": "The angle of a point, anticlockwise from the X axis. With X left at 1, it is the angle of the slope Y.",
  "search": ["atan", "atan2", "arctan2", "inverse tangent", "heading"],
  "ports": {
    "y": "How far up the point is.",
    "x": "How far across it is.",
    "out": "In radians, from -π to π. The origin gives 0."
  },
  "defaults": {"x": 1},
  "uses": ["angles"]
} */
float arctangent(float y, float x) {
    return angleOf(y, x);
}
