/* {
  "title": "Rotate",
  "help": "Turns a position or a direction about an axis. An angle that varies along the axis makes a twist.",
  "search": ["rotate about axis", "vector rotate", "rotation by axis", "spin", "twist", "turn"],
  "ports": {
    "value": "The vector to turn.",
    "axis": "What it turns about. Its length does not matter.",
    "angle": "In degrees, anticlockwise as seen from the axis's tip.",
    "pivot": "A point on the axis.",
    "out": "The turned vector."
  },
  "defaults": {"value": "position.object", "axis": [0, 1, 0]},
  "ranges": {"angle": [-180, 180]},
  "uses": ["safe", "angles"]
} */
vec3 rotate(vec3 value, vec3 axis, float angle, vec3 pivot) {
    return turnedAbout(value - pivot, safeNormalize(axis), radians(angle)) + pivot;
}
