/* {
  "title": "Derivative",
  "help": "How much a value changes from this pixel to the next. Divide a distance by its Width to get it in pixels.",
  "search": ["ddx", "ddy", "ddxy", "dfdx", "dfdy", "fwidth", "rate of change"],
  "ports": {
    "value": "Any value.",
    "x": "The change across the screen.",
    "y": "The change up the screen.",
    "width": "The sizes of both, added."
  },
  "defaults": {"value": "uv.out"}
} */
void derivative(T value, out T x, out T y, out T width) {
    x = dFdx(value);
    y = dFdy(value);
    width = fwidth(value);
}
