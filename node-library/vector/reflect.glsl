/* {
  "title": "Reflect",
  "help": "Bounces a direction off a surface.",
  "search": ["reflection", "mirror", "bounce"],
  "ports": {
    "direction": "The way in, towards the surface.",
    "normal": "The way that the surface faces. Its length does not matter.",
    "out": "The way out."
  },
  "defaults": {"direction": [1, -1, 0], "normal": "normal.world"},
  "uses": ["safe"]
} */
vec3 reflect(vec3 direction, vec3 normal) {
    return reflect(direction, safeNormalize(normal));
}
