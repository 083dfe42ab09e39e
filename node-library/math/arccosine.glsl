/* {
  "title": "Arccosine",
  "help": "The angle that has this cosine.",
  "search": ["acos", "inverse cosine"],
  "ports": {"value": "Held between -1 and 1.", "out": "In radians, from 0 to π."},
  "ranges": {"value": [-1, 1]}
} */
T arccosine(T value) {
    return acos(clamp(value, -1.0, 1.0));
}
