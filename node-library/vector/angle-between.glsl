/* {
  "title": "Angle Between",
  "help": "The angle between two directions. Their lengths do not matter, and a zero vector gives 0.",
  "search": ["angle", "cone", "slope", "spotlight"],
  "ports": {
    "a": "The first direction.",
    "b": "The second direction.",
    "out": "In degrees, from 0 to 180."
  },
  "defaults": {"a": "normal.world", "b": [0, 1, 0]},
  "uses": ["angles"]
} */
float angleBetween(vec3 a, vec3 b) {
    return degrees(angleOf(length(cross(a, b)), dot(a, b)));
}
