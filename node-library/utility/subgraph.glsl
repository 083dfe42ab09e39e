/* {
  "title": "Sub-graph",
  "help": "A group of nodes that is used as one. Its input and output nodes become the ports.",
  "search": ["group", "node group", "function"],
  "ports": {"out": "Replaced by the sub-graph's own outputs."},
  "options": {
    "name": {"default": "", "help": "A sub-graph kept in this file."},
    "file": {"default": "", "help": "Or a graph file, relative to this one."}
  }
} */
float subgraph() {
    return 0.0;
}
