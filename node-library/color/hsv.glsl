/* {
  "title": "HSV to Colour",
  "help": "Makes a colour from a hue, a saturation and a value.",
  "search": ["hsv to rgb", "combine hsv", "combine color", "rainbow", "hue", "colorspace conversion"],
  "ports": {
    "hue": "Round the wheel: 0 is red, a third is green, two thirds is blue, and 1 is red again.",
    "saturation": "From 0, grey, to 1.",
    "value": "The strongest channel. Above 1 it glows.",
    "out": "The colour."
  },
  "defaults": {"saturation": 1, "value": 1},
  "ranges": {"hue": [0, 1], "saturation": [0, 1], "value": [0, 1]},
  "uses": ["hsv"],
  "thumbnail": true
} */
vec3 hsvToColor(float hue, float saturation, float value) {
    return fromHsv(hue, clamp(saturation, 0.0, 1.0), value);
}
