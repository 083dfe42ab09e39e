/* {
  "title": "Texture",
  "help": "Reads an image. Mark masks and normal maps as data, so that they are not converted from sRGB.",
  "search": ["sample texture 2d", "image", "tex2d", "map", "picture"],
  "ports": {
    "image": "The image. With none, it is white.",
    "uv": "Where to read it.",
    "out": "The colour.",
    "r": "Red, or a mask's value.",
    "g": "Green.",
    "b": "Blue.",
    "alpha": "Opacity."
  },
  "defaults": {"uv": "uv.out"},
  "thumbnail": true
} */
vec3 sampleTexture(texture image, vec2 uv, out float r, out float g, out float b, out float alpha) {
    vec4 texel = texture(image, uv);
    r = texel.r;
    g = texel.g;
    b = texel.b;
    alpha = texel.a;
    return texel.rgb;
}
