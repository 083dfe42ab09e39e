/* {
  "title": "Number",
  "help": "A fixed number, to share between several inputs.",
  "search": ["float", "value", "scalar", "constant", "slider", "uniform greyscale"],
  "ports": {"value": "The number.", "out": "The same."},
  "defaults": {"value": 1}
} */
float number(float value) {
    return value;
}
