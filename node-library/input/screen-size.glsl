/* {
  "title": "Screen Size",
  "help": "The size of the picture being drawn.",
  "search": ["screen", "resolution", "viewport size", "aspect ratio"],
  "ports": {"out": "Its width and height in pixels.", "aspect": "Its width divided by its height."}
} */
vec2 screenSize(out float aspect) {
    aspect = screenSize().x / max(screenSize().y, 1.0);
    return screenSize();
}
