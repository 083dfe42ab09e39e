/* {
  "title": "Distance Fade",
  "help": "An opacity that falls as the camera comes close. Swap the two distances to fade out far away instead.",
  "search": ["camera fade", "proximity fade", "near fade", "depth fade", "lod"],
  "ports": {
    "gone": "The distance at which it is 0.",
    "whole": "The distance at which it is 1.",
    "distance": "How far this point is from the camera.",
    "out": "From 0 to 1."
  },
  "defaults": {"gone": 0.5, "whole": 2, "distance": "camera.distance"},
  "ranges": {"gone": [0, 10], "whole": [0, 10]},
  "bounds": {"out": [0, 1]},
  "uses": ["safe"]
} */
float distanceFade(float gone, float whole, float distance) {
    return safeSmoothstep(gone, whole, distance);
}
