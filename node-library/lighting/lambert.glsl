/* {
  "title": "Lambert",
  "help": "Matt light from the main light, for an unlit Output. Add the ambient light yourself.",
  "search": ["diffuse", "n dot l", "shade"],
  "ports": {
    "color": "The surface's colour.",
    "normal": "The way that it faces in the world, of length 1.",
    "out": "The light that it gives back."
  },
  "defaults": {"color": "#ffffff", "normal": "normal.world"},
  "thumbnail": true
} */
vec3 lambert(vec3 color, vec3 normal) {
    return max(dot(normal, lightDirection()), 0.0) * color * lightColor();
}
