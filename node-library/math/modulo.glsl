/* {
  "title": "Modulo",
  "help": "Wraps A around at B. The result has B's sign, so a pattern does not mirror at the origin; modulo 0 is 0.",
  "search": ["%", "mod", "fmod", "remainder", "wrap", "repeat"],
  "ports": {"a": "The value to wrap.", "b": "The period.", "out": "From 0 up to B."},
  "defaults": {"b": 1}
} */
T modulo(T a, T b) {
    return mix(mod(a, b), T(0.0), equal(b, T(0.0)));
}
