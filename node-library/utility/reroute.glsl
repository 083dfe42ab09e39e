/* {
  "title": "Reroute",
  "help": "A bend in a wire, to keep a graph tidy. It changes nothing.",
  "search": ["redirect", "dot", "knot", "elbow"],
  "ports": {"value": "Anything.", "out": "The same."},
  "types": ["float", "vec2", "vec3", "vec4", "bool", "texture", "gradient", "curve"]
} */
T reroute(T value) {
    return value;
}
