/* {
  "title": "Rotate UV",
  "help": "Turns coordinates around a point.",
  "search": ["rotate 2d", "rotator", "spin", "turn", "transform"],
  "ports": {
    "uv": "The coordinates.",
    "angle": "In degrees, anticlockwise. A pattern read at them turns the other way.",
    "center": "The point that stays put.",
    "out": "The new coordinates."
  },
  "defaults": {"uv": "uv.out", "center": [0.5, 0.5]},
  "ranges": {"angle": [-180, 180]},
  "uses": ["angles"]
} */
vec2 rotateUv(vec2 uv, float angle, vec2 center) {
    return turned(uv - center, radians(angle)) + center;
}
