/* {
  "title": "Front Face",
  "help": "Which side of a triangle is seen. Back faces are drawn only if the Output does not cull them.",
  "search": ["is front face", "backfacing", "front facing", "inside", "vface"],
  "ports": {"out": "1 on the outside, and 0 on the inside."},
  "bounds": {"out": [0, 1]}
} */
float frontFace() {
    return float(frontFacing());
}
