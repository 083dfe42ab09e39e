/* {
  "title": "Gradient",
  "help": "Turns a number into a colour along a ramp. Stops may be brighter than white, and then glow.",
  "search": ["ramp", "color ramp", "colorize", "sample gradient", "hdr", "palette"],
  "ports": {
    "ramp": "The colours.",
    "value": "The place on the ramp, from 0 to 1.",
    "out": "The colour there.",
    "alpha": "The opacity there."
  },
  "defaults": {"value": 0.5},
  "ranges": {"value": [0, 1]},
  "thumbnail": true
} */
vec3 sampleGradient(gradient ramp, float value, out float alpha) {
    vec4 color = gradient(ramp, value);
    alpha = color.a;
    return color.rgb;
}
