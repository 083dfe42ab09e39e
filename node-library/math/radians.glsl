/* {
  "title": "Radians",
  "help": "Turns degrees into the radians that Sine and Cosine take.",
  "search": ["degrees to radians", "to radians", "deg2rad", "angle"],
  "ports": {"value": "In degrees.", "out": "In radians."},
  "defaults": {"value": 90}
} */
T radians(T value) {
    return radians(value);
}
