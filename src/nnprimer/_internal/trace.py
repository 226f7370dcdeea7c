"""The intermediate values of a forward pass, printable as a table."""

import numpy as np

from nnprimer._internal.types import Array

MAX_PRINTED_ROWS = 40


class Trace:
    """The result of `Network.trace`. It prints as a table with one row per sample.

    Attributes:
        inputs: X, as given: `(d,)` or `(n, d)`.
        sums: Each layer's a: `(units,)` or `(n, units)`.
        outputs: Each layer's h(a), in the same shapes. The last one is y.

    Examples:
        >>> from nnprimer import gates
        >>> trace = gates.XOR.trace([1, 1])
        >>> print(trace.sums[0], trace.outputs[0])
        [1.5 0.5] [1 1]
    """

    def __init__(self, a: list[Array], z: list[Array]) -> None:
        self.inputs, self.sums, self.outputs = z[0], a, z[1:]

    def __repr__(self) -> str:
        groups = [_format_columns("x", self.inputs)]
        for a, z in zip(self.sums, self.outputs, strict=True):
            output_symbol = "y" if z is self.outputs[-1] else "z"
            groups += [_format_columns("a", a), _format_columns(output_symbol, z)]
        lines = [" | ".join(parts) for parts in zip(*groups, strict=True)]
        omitted_count = len(np.atleast_2d(self.inputs)) - MAX_PRINTED_ROWS
        if omitted_count > 0:
            lines.append(f"... and {omitted_count} more rows")
        return "\n".join(lines)


def _format_columns(symbol: str, values: Array) -> list[str]:
    """Return the header line and the data lines of one group of right-aligned columns."""
    rows = np.atleast_2d(values)[:MAX_PRINTED_ROWS]
    columns = []
    for unit_number, column in enumerate(rows.T, start=1):
        cells = [symbol if rows.shape[1] == 1 else f"{symbol}{unit_number}"]
        cells += [f"{value:z.4g}" for value in column.astype(float)]
        columns.append([cell.rjust(max(map(len, cells))) for cell in cells])
    return [" ".join(cells) for cells in zip(*columns, strict=True)]
