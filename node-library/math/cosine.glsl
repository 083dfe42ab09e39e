/* {
  "title": "Cosine",
  "help": "A smooth wave that starts at 1 and repeats every 2π.",
  "search": ["cos", "wave", "oscillate"],
  "ports": {"value": "An angle in radians.", "out": "From -1 to 1."}
} */
T cosine(T value) {
    return cos(value);
}
