"""Packs the pocket edition. The build hook runs `runtime` and `scripts`, and users run `site`."""
