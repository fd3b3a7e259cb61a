"""Measurements. `scripts/benchmark` runs them, and docs/performance.md holds the figures."""
