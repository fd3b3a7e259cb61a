"""Who meets whom, and which results count."""
