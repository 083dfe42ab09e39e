/* {
  "title": "Clip",
  "help": "Cuts away what is below a threshold. Wire it to an Output's Clip.",
  "search": ["discard", "alpha clip", "cutout", "scissor", "kill", "alpha test"],
  "ports": {
    "value": "The mask.",
    "threshold": "Whatever is below this is cut.",
    "previous": "Another Clip, so that both cut.",
    "out": "Negative where cut."
  },
  "defaults": {"value": 1, "previous": null},
  "ranges": {"threshold": [0, 1]}
} */
float clip(float value, float threshold, float previous) {
    return connected(previous) ? min(value - threshold, previous) : value - threshold;
}
