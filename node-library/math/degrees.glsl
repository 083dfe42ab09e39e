/* {
  "title": "Degrees",
  "help": "Turns radians into the degrees that the rotation nodes take.",
  "search": ["radians to degrees", "to degrees", "rad2deg", "angle"],
  "ports": {"value": "In radians.", "out": "In degrees."}
} */
T degrees(T value) {
    return degrees(value);
}
