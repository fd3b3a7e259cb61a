"""Who has come, and where each of them is."""
