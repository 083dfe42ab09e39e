/* {
  "title": "Screen Position",
  "help": "Where this pixel is on the screen, from the bottom left.",
  "search": ["fragcoord", "screen uv", "window"],
  "ports": {
    "pixels": "In pixels, with centres at .5.",
    "normalized": "From 0 to 1 across the screen."
  }
} */
void screenPosition(out vec2 pixels, out vec2 normalized) {
    pixels = screenPosition();
    normalized = pixels / screenSize();
}
