/* {
  "title": "Constant",
  "help": "A well-known number.",
  "search": ["pi", "tau", "e", "phi", "sqrt2", "golden ratio", "float constant"],
  "ports": {"out": "Its value."},
  "options": {
    "name": {"choices": ["pi", "tau", "half-pi", "e", "golden-ratio", "root-two"], "help": "Which number. Tau is 2π, a whole turn in radians."}
  },
  "uses": ["angles"]
} */
float constant() {
    if (name.pi) return PI;
    if (name.tau) return TURN;
    if (name.halfPi) return PI * 0.5;
    if (name.e) return exp(1.0);
    return name.goldenRatio ? (1.0 + sqrt(5.0)) * 0.5 : sqrt(2.0);
}
