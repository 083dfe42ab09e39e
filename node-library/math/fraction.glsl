/* {
  "title": "Fraction",
  "help": "What is left above the whole number below: a saw wave.",
  "search": ["frac", "fract", "repeat", "sawtooth"],
  "ports": {"value": "Any value.", "out": "From 0 up to 1."}
} */
T fraction(T value) {
    return fract(value);
}
