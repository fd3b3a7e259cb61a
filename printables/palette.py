"""The colours that belong to no team."""

# Those that the screens have too are names in the kit's palette.
INK = "ink"
CREAM = "cream"
PINK = "pink"
GRASS = "grass"
GOLD = "sun"
BERRY = "berry"

SOIL = "#7a5a45"
SAND = "#c9b8a3"
WHITE = "#ffffff"
BLUSH = "#f2677f"
MEADOW = "#e4f4d7"
ALARM = "#e0301e"
EARTH = "#a9764f"
PEBBLE = "#d8b48c"

# On a mono printer lines and text keep their weight, and every other colour is left as paper.
MONO = {INK: "#000000", SOIL: "#555555", SAND: "#aaaaaa", ALARM: "#000000"}
