/* {
  "title": "Sub-graph Output",
  "help": "Gives the sub-graph that it lies in an output port.",
  "search": ["group output", "port"],
  "ports": {"value": "What the port gives.", "out": "The same, for use inside."},
  "options": {
    "name": {"default": "", "help": "The port's key."},
    "help": {"default": "", "help": "What the port's tooltip says."}
  },
  "types": ["float", "vec2", "vec3", "vec4", "bool", "texture", "gradient", "curve"]
} */
T subgraphOutput(T value) {
    return value;
}
