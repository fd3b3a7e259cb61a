"""Start-up, limits, fairness and workers."""
