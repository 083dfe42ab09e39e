/* {
  "title": "Multiply Add",
  "help": "A times B, plus C.",
  "search": ["mad", "fma", "scale and bias", "scale offset"],
  "ports": {
    "a": "The value to scale.",
    "b": "What to scale it by.",
    "c": "What is added afterwards.",
    "out": "The result."
  },
  "defaults": {"a": 1, "b": 1}
} */
T multiplyAdd(T a, T b, T c) {
    return a * b + c;
}
