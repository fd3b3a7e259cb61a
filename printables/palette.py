"""The colours that belong to no team."""

INK = "#2b1a12"
SOIL = "#7a5a45"
SAND = "#c9b8a3"
CREAM = "#fff8e7"
WHITE = "#ffffff"
PINK = "#ff9aa8"
BLUSH = "#f2677f"
GRASS = "#7ac74f"
MEADOW = "#e4f4d7"
GOLD = "#ffd95a"
ALARM = "#e0301e"
BERRY = "#e8394d"
EARTH = "#a9764f"
PEBBLE = "#d8b48c"

# On a mono printer lines and text keep their weight, and every other colour is left as paper.
MONO = {INK: "#000000", SOIL: "#555555", SAND: "#aaaaaa", ALARM: "#000000"}
