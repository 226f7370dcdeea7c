"""The Python side of the drawing pad."""
