/* {
  "title": "Resize",
  "help": "Gives a vector another width, by cutting it short or padding it.",
  "search": ["convert", "truncate", "pad", "append", "cast"],
  "ports": {
    "value": "Any vector.",
    "fill": "Stands in for each missing component.",
    "xy": "Two components.",
    "xyz": "Three components.",
    "xyzw": "Four components."
  },
  "uses": ["vectors"]
} */
void resize(T value, float fill, out vec2 xy, out vec3 xyz, out vec4 xyzw) {
    xyzw = padded(value, fill);
    xyz = xyzw.xyz;
    xy = xyzw.xy;
}
