/* {
  "title": "Shell",
  "help": "Hollows a shape out, leaving a skin around its surface. A plane becomes a slab.",
  "search": ["onion", "annular", "hollow", "outline", "slab"],
  "ports": {
    "distance": "The distance to the shape.",
    "thickness": "From one side of the skin to the other.",
    "out": "The distance to the skin."
  },
  "defaults": {"thickness": 0.1},
  "ranges": {"thickness": [0, 1]}
} */
float shell(float distance, float thickness) {
    return abs(distance) - thickness * 0.5;
}
