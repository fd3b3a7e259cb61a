"""Opening and closing races, and which one each key is in."""
