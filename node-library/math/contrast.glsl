/* {
  "title": "Contrast",
  "help": "Pushes values away from a middle, or pulls them towards it.",
  "search": ["brightness contrast", "levels", "sharpen", "tones"],
  "ports": {
    "value": "A mask or a colour.",
    "amount": "1 changes nothing, and 0 makes it flat.",
    "middle": "The value that stays put.",
    "out": "Held between 0 and 1."
  },
  "defaults": {"value": 0.5, "amount": 2, "middle": 0.5},
  "ranges": {"amount": [0, 8], "middle": [0, 1]},
  "bounds": {"out": [0, 1]}
} */
T contrast(T value, float amount, float middle) {
    return clamp((value - middle) * amount + middle, 0.0, 1.0);
}
