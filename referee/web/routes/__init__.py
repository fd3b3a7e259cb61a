"""HTTP: a request in, a desk call, an answer out."""
