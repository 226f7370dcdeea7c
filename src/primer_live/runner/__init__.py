"""Runs the examples and exercises of a page."""
