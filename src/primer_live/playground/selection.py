"""Display state that a link stores alongside the experiment."""

from dataclasses import dataclass


@dataclass
class Selection:
    layer: int = -1  # index of the plotted hidden layer; out of range means the last one
    point: list[float] | None = None  # input whose forward pass is displayed
    axis_signs: list[bool] | None = None  # orientation of each axis of the hidden space
