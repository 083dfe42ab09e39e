/* {
  "title": "Parameter",
  "help": "Reads one of the graph's parameters, which a game can set and animate.",
  "search": ["property", "uniform", "variable"],
  "ports": {"out": "The parameter's value."},
  "options": {"name": {"default": "", "help": "The parameter's key."}}
} */
T parameter() {
    return T(0.0);
}
