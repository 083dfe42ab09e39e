/* {
  "title": "Sine",
  "help": "A smooth wave that repeats every 2π.",
  "search": ["sin", "wave", "oscillate"],
  "ports": {"value": "An angle in radians.", "out": "From -1 to 1."}
} */
T sine(T value) {
    return sin(value);
}
