/* {
  "title": "Dither Fade",
  "help": "Fades a surface by dropping pixels, with no blending or sorting. At opacity 1 every pixel stays, and at 0 none does.",
  "search": ["screen door", "stipple", "dithered transparency", "alpha hash", "lod fade"],
  "ports": {
    "opacity": "The share of pixels that stay.",
    "threshold": "A pattern spread evenly from 0 to 1, such as Dither Matrix or Blue Noise.",
    "out": "Negative where dropped. Wire it to an Output's Clip."
  },
  "defaults": {"opacity": 0.5, "threshold": "dither-matrix.out"},
  "ranges": {"opacity": [0, 1]}
} */
float ditherFade(float opacity, float threshold) {
    return opacity - clamp(threshold, 0.0001, 0.9999);
}
