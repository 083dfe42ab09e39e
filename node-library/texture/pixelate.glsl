/* {
  "title": "Pixelate",
  "help": "Snaps coordinates to the middles of a grid's cells, so that whatever is read there turns blocky.",
  "search": ["pixelize", "mosaic", "snap", "retro", "8-bit", "low resolution"],
  "ports": {
    "position": "The coordinates, in 2D or 3D.",
    "cells": "Cells per unit, along each axis. With 0, nothing is snapped.",
    "out": "The middle of the cell."
  },
  "defaults": {"position": "uv.out", "cells": 16},
  "ranges": {"cells": [1, 256]},
  "types": ["vec2", "vec3"],
  "thumbnail": true
} */
T pixelate(T position, T cells) {
    return mix((floor(position * cells) + 0.5) / cells, position, equal(cells, T(0.0)));
}
