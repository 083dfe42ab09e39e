/* {
  "title": "Custom Code",
  "help": "A function that you write in the node language. Its parameters become the ports.",
  "search": ["custom function", "expression", "glsl", "script"],
  "ports": {"out": "What the function returns."},
  "options": {
    "code": {"default": "T custom(T value, float amount) {\n    return value + amount;\n}\n", "help": "The text of a node file: an optional header, any helpers, and last the node's function."}
  }
} */
float customCode() {
    return 0.0;
}
