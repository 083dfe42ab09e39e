/* {
  "title": "Time",
  "help": "The seconds since the start.",
  "search": ["clock", "animate", "seconds"],
  "ports": {"out": "Seconds."}
} */
float time() {
    return time();
}
