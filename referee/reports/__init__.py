"""Exports, and the plain data that goes to printables."""
