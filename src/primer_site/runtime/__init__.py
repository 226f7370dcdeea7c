"""Builds what the browser needs to run Python, and the wheel."""
