/* {
  "title": "Dot Product",
  "help": "How much two vectors agree. For directions of length 1 it is the cosine of their angle.",
  "search": ["dot", "facing", "project"],
  "ports": {
    "a": "The first vector.",
    "b": "The second vector.",
    "out": "The sum of the products of their components."
  }
} */
float dotProduct(T a, T b) {
    return dot(a, b);
}
