/* {
  "title": "Wave",
  "help": "A repeating wave from 0 to 1. On the time it pulses; on a distance it draws rings.",
  "search": ["oscillator", "lfo", "sine wave", "triangle wave", "sawtooth wave", "square wave", "pulse", "blink", "rings"],
  "ports": {
    "value": "Where to read it.",
    "frequency": "Waves in each unit.",
    "phase": "Slides it along, in waves.",
    "out": "From 0, where each wave starts, to 1."
  },
  "defaults": {"value": "time.out", "frequency": 1},
  "ranges": {"frequency": [0, 32], "phase": [0, 1]},
  "bounds": {"out": [0, 1]},
  "options": {
    "shape": {"choices": ["sine", "triangle", "sawtooth", "square"], "help": "The form of one wave."}
  },
  "uses": ["angles"]
} */
T wave(T value, T frequency, T phase) {
    T t = fract(value * frequency + phase);
    if (shape.sine) return clamp(0.5 - 0.5 * cos(t * TURN), 0.0, 1.0);
    if (shape.triangle) return 1.0 - abs(t * 2.0 - 1.0);
    return shape.sawtooth ? t : step(0.5, t);
}
