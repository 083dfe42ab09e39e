/* {
  "title": "Sub-graph Input",
  "help": "Gives the sub-graph that it lies in an input port.",
  "search": ["group input", "port"],
  "ports": {"value": "The default, for when the port is unset.", "out": "What the port is given."},
  "options": {
    "name": {"default": "", "help": "The port's key."},
    "type": {"choices": ["any", "float", "vec2", "vec3", "vec4", "color", "bool", "texture", "gradient", "curve"], "help": "What the port takes."},
    "help": {"default": "", "help": "What the port's tooltip says."}
  },
  "types": ["float", "vec2", "vec3", "vec4", "bool", "texture", "gradient", "curve"]
} */
T subgraphInput(T value) {
    return value;
}
