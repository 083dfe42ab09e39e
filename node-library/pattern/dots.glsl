/* {
  "title": "Dots",
  "help": "Round dots on a square grid. Dissolve their Distance for a halftone wipe.",
  "search": ["polka", "halftone", "circles", "holes", "perforate"],
  "ports": {
    "uv": "Where to sample it.",
    "scale": "Dots per unit.",
    "size": "From 0, none, to 1, where they cover everything.",
    "softness": "How blurred their rims are.",
    "out": "1 in a dot, and 0 between.",
    "distance": "From 0 in the middle of a cell to 1 in its corners."
  },
  "defaults": {"uv": "uv.out", "scale": 8, "size": 0.5, "softness": 0.05},
  "ranges": {"scale": [0, 64], "size": [0, 1], "softness": [0, 1]},
  "bounds": {"out": [0, 1], "distance": [0, 1]},
  "uses": ["edges"],
  "thumbnail": true
} */
float dots(vec2 uv, float scale, float size, float softness, out float distance) {
    distance = min(length(fract(uv * scale) - 0.5) * sqrt(2.0), 1.0);
    return 1.0 - softStep(size * (1.0 + softness) - softness * 0.5, distance, softness);
}
