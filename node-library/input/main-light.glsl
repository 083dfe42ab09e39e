/* {
  "title": "Main Light",
  "help": "The scene's sun and its ambient light.",
  "search": ["sun", "directional light", "ambient"],
  "ports": {
    "direction": "Towards the light, in the world, of length 1.",
    "color": "The light's colour.",
    "ambient": "The light that comes from all sides."
  }
} */
void mainLight(out vec3 direction, out vec3 color, out vec3 ambient) {
    direction = lightDirection();
    color = lightColor();
    ambient = ambient();
}
