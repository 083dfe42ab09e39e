/* {
  "title": "Length",
  "help": "How long a vector is.",
  "search": ["magnitude", "size", "norm", "radius"],
  "ports": {"value": "Any vector.", "out": "Its distance from the origin."}
} */
float length(T value) {
    return length(value);
}
