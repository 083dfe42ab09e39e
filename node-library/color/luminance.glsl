/* {
  "title": "Luminance",
  "help": "How bright a colour looks. Dissolve by it to burn a texture's dark parts first.",
  "search": ["greyscale", "grayscale", "rgb to bw", "desaturate", "brightness", "luma"],
  "ports": {"color": "Any colour.", "out": "0 for black, and 1 for white."},
  "defaults": {"color": "#ff7a1a"},
  "uses": ["luminance"]
} */
float luminance(vec3 color) {
    return luminanceOf(color);
}
