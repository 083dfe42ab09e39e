/* {
  "title": "Vector",
  "help": "A fixed position or direction, to share between several inputs.",
  "search": ["vector3", "vec3", "constant", "direction", "point"],
  "ports": {"value": "The vector.", "out": "The same."},
  "defaults": {"value": [0, 1, 0]}
} */
vec3 vector(vec3 value) {
    return value;
}
