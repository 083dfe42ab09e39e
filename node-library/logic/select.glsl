/* {
  "title": "Select",
  "help": "Picks one of two values.",
  "search": ["branch", "if", "switch", "choose", "ternary", "condition"],
  "ports": {
    "condition": "Anything but 0 counts as true.",
    "whenTrue": "The result if it holds.",
    "whenFalse": "The result if it does not.",
    "out": "The one that is picked."
  },
  "defaults": {"whenTrue": 1}
} */
T select(bool condition, T whenTrue, T whenFalse) {
    return condition ? whenTrue : whenFalse;
}
