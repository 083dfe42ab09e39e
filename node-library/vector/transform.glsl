/* {
  "title": "Transform",
  "help": "Carries a position or a direction from the world into the object's space, or back.",
  "search": ["space", "world to object", "object to world", "local"],
  "ports": {"value": "In the space that it comes from.", "out": "In the other space."},
  "options": {
    "from": {"choices": ["world", "object"], "help": "The space that it comes from."},
    "kind": {"choices": ["position", "direction", "normal"], "help": "A position moves with the object, a direction only turns and stretches, and a normal stays at right angles to its surface."}
  },
  "uses": ["safe"]
} */
vec3 transform(vec3 value) {
    mat4 matrix = from.world ? worldToObject() : objectToWorld();
    if (kind.normal) {
        return safeNormalize(value * mat3(from.world ? objectToWorld() : worldToObject()));
    }
    return kind.position ? (matrix * vec4(value, 1.0)).xyz : mat3(matrix) * value;
}
