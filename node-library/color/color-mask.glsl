/* {
  "title": "Colour Mask",
  "help": "Finds where a colour is near another, so that each painted part of a mesh can have its own turn.",
  "search": ["color mask", "chroma key", "select color", "color range", "id map"],
  "ports": {
    "color": "The colour to test.",
    "key": "The colour to look for.",
    "tolerance": "How far off still counts fully.",
    "softness": "How much farther it takes to fade to 0.",
    "out": "1 where they match."
  },
  "defaults": {"color": "vertex-color.out", "key": "#ffffff", "tolerance": 0.1, "softness": 0.1},
  "ranges": {"tolerance": [0, 1], "softness": [0, 1]},
  "bounds": {"out": [0, 1]}
} */
float colorMask(vec3 color, vec3 key, float tolerance, float softness) {
    return 1.0 - smoothstep(0.0, max(softness, 0.000001), distance(color, key) - tolerance);
}
