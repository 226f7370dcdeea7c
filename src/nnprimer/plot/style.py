"""The colour and marker of each class."""

COLORS = (
    *("#1f6fb8", "#d1620a", "#12866a", "#b8508f", "#8a7a00"),
    *("#6f55c4", "#0f8fa8", "#c4342d", "#7d5a44", "#66707a"),
)
"""The colour of each class, by its index. Negative weights take the first, positive the second.

Examples:
    >>> from nnprimer import plot
    >>> print(plot.COLORS[0])
    #1f6fb8
"""

MARKERS = ("s", "o", "^", "D", "v", "P", "X", "<", "*", ">")
"""The marker of each class, by its index, so that classes differ by more than colour.

Examples:
    >>> from nnprimer import plot
    >>> print(plot.MARKERS[1])
    o
"""
