/* {
  "title": "Scroll",
  "help": "Slides coordinates with the time, so that a pattern read there drifts.",
  "search": ["panner", "panning", "pan", "flow", "drift", "animate", "move"],
  "ports": {
    "position": "The coordinates, in 2D or 3D.",
    "velocity": "How far the pattern moves each second.",
    "time": "The seconds that have passed.",
    "out": "The new coordinates."
  },
  "defaults": {"position": "uv.out", "velocity": [0, 0.25, 0], "time": "time.out"},
  "types": ["vec2", "vec3"]
} */
T scroll(T position, T velocity, float time) {
    return position - velocity * time;
}
