/* {
  "title": "Tiling and Offset",
  "help": "Repeats and slides texture coordinates.",
  "search": ["mapping", "scale uv", "pan", "scroll", "repeat"],
  "ports": {
    "uv": "The coordinates.",
    "tiling": "Repeats along each axis.",
    "offset": "How far to slide them.",
    "out": "The new coordinates."
  },
  "defaults": {"uv": "uv.out", "tiling": [1, 1]}
} */
vec2 tilingAndOffset(vec2 uv, vec2 tiling, vec2 offset) {
    return uv * tiling + offset;
}
