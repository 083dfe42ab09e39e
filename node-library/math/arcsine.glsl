/* {
  "title": "Arcsine",
  "help": "The angle that has this sine.",
  "search": ["asin", "inverse sine", "latitude"],
  "ports": {"value": "Held between -1 and 1.", "out": "In radians, from -π/2 to π/2."},
  "ranges": {"value": [-1, 1]}
} */
T arcsine(T value) {
    return asin(clamp(value, -1.0, 1.0));
}
