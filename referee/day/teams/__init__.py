"""From people to teams, and the course that suits them."""
