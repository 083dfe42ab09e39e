/* {
  "title": "Glow",
  "help": "Light of one colour where a mask is. Chain several to build an Output's Emission in layers.",
  "search": ["emission", "emissive", "add light", "hdr", "intensity", "bloom"],
  "ports": {
    "mask": "Where it glows. Negative counts as 0.",
    "color": "The light. With an intensity above 1 it blooms.",
    "strength": "Scales it: another mask, or a flicker.",
    "previous": "Other light, to which this is added.",
    "out": "Wire it to an Output's Emission."
  },
  "defaults": {
    "mask": 1,
    "color": {"color": "#ff7a1a", "intensity": 4},
    "strength": 1,
    "previous": "#000000"
  },
  "ranges": {"mask": [0, 1], "strength": [0, 8]},
  "thumbnail": true
} */
vec3 glow(float mask, vec3 color, float strength, vec3 previous) {
    return previous + color * (max(mask, 0.0) * strength);
}
