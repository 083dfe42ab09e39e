/* {
  "title": "Texture Level",
  "help": "Reads an image at one level of detail. Higher levels are blurrier, and coordinates that jump leave no seam.",
  "search": ["sample texture 2d lod", "texturelod", "mip", "blur", "vertex texture"],
  "ports": {
    "image": "The image. With none, it is white.",
    "uv": "Where to read it.",
    "level": "0 is the full image, and each step halves it.",
    "out": "The colour.",
    "r": "Red, or a mask's value.",
    "alpha": "Opacity."
  },
  "defaults": {"uv": "uv.out"},
  "ranges": {"level": [0, 10]},
  "thumbnail": true
} */
vec3 textureLevel(texture image, vec2 uv, float level, out float r, out float alpha) {
    vec4 texel = textureLod(image, uv, level);
    r = texel.r;
    alpha = texel.a;
    return texel.rgb;
}
