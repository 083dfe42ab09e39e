/* {
  "title": "Bump",
  "help": "Lights the surface as if a height pattern were carved in it. No vertices move.",
  "search": ["normal from height", "height to normal", "emboss", "relief"],
  "ports": {
    "height": "Any pattern.",
    "depth": "How far a height of 1 stands out, in fitted units.",
    "normal": "The way that the surface faces without it, in the world.",
    "out": "In the world. Wire it to a lit Output's Normal."
  },
  "defaults": {"depth": 0.02, "normal": "normal.world"},
  "ranges": {"depth": [0, 0.2]},
  "uses": ["surface", "bounds"],
  "thumbnail": true
} */
vec3 bump(float height, float depth, vec3 normal) {
    float worldUnit = fittedUnit() * length(objectToWorld()[1].xyz);
    return safeNormalize(normal - surfaceSlope(height, normal) * (depth * worldUnit));
}
