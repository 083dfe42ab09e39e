/* {
  "title": "Colour",
  "help": "A fixed colour, to share between several inputs.",
  "search": ["color", "rgb", "color constant", "hdr", "uniform"],
  "ports": {
    "value": "The colour. With an intensity above 1 it glows.",
    "out": "The same, in linear light."
  },
  "defaults": {"value": "#ff7a1a"}
} */
vec3 color(vec3 value) {
    return value;
}
