/* {
  "title": "Colour to HSV",
  "help": "Takes a colour apart into its hue, saturation and value.",
  "search": ["rgb to hsv", "separate hsv", "separate color", "colorspace conversion"],
  "ports": {
    "color": "Any colour. Negative channels count as 0.",
    "hue": "Round the wheel from red, from 0 to 1. Grey gives 0.",
    "saturation": "From 0, grey, to 1.",
    "value": "The strongest channel."
  },
  "defaults": {"color": "#ff7a1a"},
  "bounds": {"hue": [0, 1], "saturation": [0, 1]},
  "uses": ["hsv"]
} */
void colorToHsv(vec3 color, out float hue, out float saturation, out float value) {
    vec3 hsv = toHsv(color);
    hue = hsv.x;
    saturation = hsv.y;
    value = hsv.z;
}
