/* {
  "title": "Vertex Colour",
  "help": "The colour painted on the mesh's vertices. A mesh without one is white.",
  "search": ["vertex color", "color attribute", "vertex paint", "particle color"],
  "ports": {"out": "Red, green and blue.", "alpha": "Opacity, or a painted mask."}
} */
vec3 vertexColor(out float alpha) {
    alpha = vertexColor().a;
    return vertexColor().rgb;
}
