/* {
  "title": "Lerp",
  "help": "Blends from A to B.",
  "search": ["mix", "blend", "interpolate", "linear"],
  "ports": {
    "a": "The result at 0.",
    "b": "The result at 1.",
    "t": "How far to go. Beyond 0 and 1 it overshoots.",
    "out": "The blend."
  },
  "defaults": {"b": 1, "t": 0.5},
  "ranges": {"t": [0, 1]}
} */
T lerp(T a, T b, T t) {
    return mix(a, b, t);
}
