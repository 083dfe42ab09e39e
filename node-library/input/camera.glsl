/* {
  "title": "Camera",
  "help": "Where the camera is, and how far this point is from it.",
  "search": ["eye", "view distance", "camera position", "camera distance", "camera data", "depth"],
  "ports": {
    "position": "In the world.",
    "distance": "In a straight line, in world units.",
    "forward": "The way that it looks, in the world, of length 1.",
    "depth": "The distance along Forward, in world units."
  }
} */
void camera(out vec3 position, out float distance, out vec3 forward, out float depth) {
    position = cameraPosition();
    distance = distance(displacedPosition(), position);
    forward = vec3(0.0, 0.0, -1.0) * mat3(worldToView());
    depth = dot(displacedPosition() - position, forward);
}
