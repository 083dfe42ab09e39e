/* {
  "title": "Project",
  "help": "Splits a vector into the part along a direction and the part across it.",
  "search": ["projection", "rejection", "flatten", "component along"],
  "ports": {
    "value": "The vector to split.",
    "direction": "Its length does not matter.",
    "along": "The part that is parallel to the direction.",
    "across": "The rest."
  },
  "defaults": {"value": "position.object", "direction": [0, 1, 0]},
  "types": ["vec3", "vec2"],
  "uses": ["safe"]
} */
void project(T value, T direction, out T along, out T across) {
    T axis = safeNormalize(direction);
    along = axis * dot(value, axis);
    across = value - along;
}
