/* {
  "title": "Combine",
  "help": "Makes a vector or a colour out of numbers.",
  "search": ["compose", "make", "merge", "join", "vector2", "vector3", "vector4"],
  "ports": {
    "x": "The first component, or red.",
    "y": "The second, or green.",
    "z": "The third, or blue.",
    "w": "The fourth.",
    "xy": "Two components.",
    "xyz": "Three components.",
    "xyzw": "Four components."
  }
} */
void combine(float x, float y, float z, float w, out vec2 xy, out vec3 xyz, out vec4 xyzw) {
    xy = vec2(x, y);
    xyz = vec3(x, y, z);
    xyzw = vec4(x, y, z, w);
}
