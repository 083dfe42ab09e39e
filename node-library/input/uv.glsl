/* {
  "title": "UV",
  "help": "The mesh's texture coordinates, from the bottom left.",
  "search": ["texcoord", "texture coordinate", "uv2", "uv map", "lightmap"],
  "ports": {"out": "The first UV set.", "second": "The second UV set."}
} */
vec2 uv(out vec2 second) {
    second = uv2();
    return uv();
}
