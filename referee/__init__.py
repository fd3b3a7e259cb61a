"""The referee's tool for Live Action Würmeln."""
