/* {
  "title": "Adjust HSV",
  "help": "Shifts a colour's hue, and scales its saturation and value.",
  "search": ["hue shift", "hue saturation value", "recolor", "tint", "saturation"],
  "ports": {
    "color": "The colour to change.",
    "hue": "How far round the wheel to go. 1 is a whole turn.",
    "saturation": "0 is grey, and 1 changes nothing.",
    "value": "0 is black, and 1 changes nothing.",
    "out": "The new colour."
  },
  "defaults": {"color": "#ff7a1a", "saturation": 1, "value": 1},
  "ranges": {"hue": [-0.5, 0.5], "saturation": [0, 2], "value": [0, 4]},
  "uses": ["hsv"],
  "thumbnail": true
} */
vec3 adjustHsv(vec3 color, float hue, float saturation, float value) {
    vec3 hsv = toHsv(color);
    return fromHsv(hsv.x + hue, clamp(hsv.y * saturation, 0.0, 1.0), hsv.z * value);
}
