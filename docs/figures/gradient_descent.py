from itertools import pairwise

import numpy as np
from figure_helpers import (
    BLUE,
    INK,
    MUTED,
    ORANGE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
)

from nnprimer import plot, views

x = np.array([1, 2, 3, 4])
t = np.array([3, 5, 5, 8])


def compute_loss(w, b=0):
    return sum((w * distance + b - fare) ** 2 for distance, fare in zip(x, t, strict=True)) / 8


def draw_loss_curve(ax, low=0, high=4, y_max=16):
    w = np.linspace(low, high, 60)
    ax.plot(w, compute_loss(w), color=BLUE)
    ax.set(xlabel="w", ylabel="L", xlim=(low, high), ylim=(-0.04 * y_max, y_max))
    ax.locator_params(nbins=4, integer=True)
    return ax


def errors():
    panels = []
    for w in (1, 2):
        ax = create_panel(2.2, 2.3, f"w = {w}, L = {compute_loss(w)}")
        ax.plot([0, 4.5], [0, 4.5 * w], color=BLUE)
        ax.vlines(x, w * x, t, color=INK, linestyles=":")
        ax.plot(x, t, "o", color=ORANGE)
        draw_label(ax, (3.6, 1.2), "y = wx", color=BLUE)
        ax.set(xlabel="x", ylabel="t", xlim=(0, 4.5), ylim=(0, 9), xticks=x, yticks=[0, 4, 8])
        panels.append(ax)
    return [panels]


def valley():
    ax = draw_loss_curve(create_panel(3.6, 2.5))
    for w, x_offset in [(1, 0.25), (2, 0), (3, -0.25)]:
        ax.plot(w, compute_loss(w), "o", color=ORANGE)
        draw_label(ax, (w + x_offset, compute_loss(w) + 1.5), f"{compute_loss(w)}")
    return ax


def shrinking():
    panels = []
    for epsilon in (1, 0.1):
        ax = draw_loss_curve(create_panel(2.2, 2.3, f"ε = {epsilon}"), 0.4, 2.4, 9)
        slope = (compute_loss(1 + epsilon) - compute_loss(1)) / epsilon
        ax.axline((1, compute_loss(1)), slope=slope, color=INK, ls="--", lw=1)
        w = np.array([1, 1 + epsilon])
        ax.plot(w, compute_loss(w), "o", color=ORANGE, ms=5)
        draw_label(ax, (1.6, 4.6), plot.format_number(slope))
        panels.append(ax)
    return [panels]


def descend_on_weight(learning_rate):
    path = [1.0]
    for _ in range(6):
        path.append(path[-1] - learning_rate * np.mean((path[-1] * x - t) * x))
    return np.array(path)


def rates(**_):
    panels = []
    for learning_rate in (0.02, 0.1, 0.24, 0.28):
        ax = draw_loss_curve(create_panel(2.2, 2.2, f"η = {learning_rate}"), y_max=14)
        path = descend_on_weight(learning_rate)
        ax.plot(1, compute_loss(1), "o", color=INK, mfc="none", ms=10)
        for start, end in pairwise(zip(path, compute_loss(path), strict=True)):
            if abs(end[0] - start[0]) > 0.3:
                draw_arrow(ax, start, end, color=ORANGE, shrinkB=2)
        ax.plot(path[1:], compute_loss(path[1:]), "o", color=ORANGE, ms=3.5)
        panels.append(ax)
    return [panels[:2], panels[2:]]


def rates_frames(result):
    w, frames = np.linspace(0, 4, 61), []
    for learning_rate in np.arange(1, 29) / 100:
        path = descend_on_weight(learning_rate)
        points = np.column_stack([path, compute_loss(path)])
        picture = plot.Picture((0, 4, -0.6, 14), kind="chart", xlabel="w", ylabel="L")
        picture.line(np.column_stack([w, compute_loss(w)]), 0).line(points, 1, width=1)
        picture.points(points, 1, size=6).rings(points[:1])
        final_w, loss = points[-1]
        text = result.format(rate=f"{learning_rate:.2f}", w=f"{final_w:.2f}", loss=f"{loss:.3f}")
        frames.append((picture, text))
    return frames, 1


def descend_on_weight_and_bias(step_count):
    path = [np.zeros(2)]
    for _ in range(step_count):
        w, b = path[-1]
        delta = w * x + b - t
        path.append(path[-1] - 0.1 * np.array([np.mean(delta * x), delta.mean()]))
    return np.array(path)


def create_contour_picture(path):
    box, side = (-0.3, 2.7, -0.4, 2.6), 60
    losses = compute_loss(*views.grid_points(box, side).T).reshape(side, side)
    picture = plot.Picture(box, xlabel="w", ylabel="b")
    picture.contours(losses, [0.25, 0.4, 1, 2.5, 5, 9, 14], color=0)
    for dy in (0.09, -0.09):
        picture.line([(1.41, 1.5 - dy), (1.59, 1.5 + dy)])
    return picture.line(path, 1).points([*path[:3], path[-1]], 1, size=5).rings(path[:1])


def landscape(**_):
    path = descend_on_weight_and_bias(400)
    return plot.paint(create_contour_picture(path), ax=create_panel(3.4, 3.3))


def landscape_frames(result):
    path, frames = descend_on_weight_and_bias(400), []
    for step in [*range(10), *range(10, 100, 10), *range(100, 401, 25)]:
        w, b = path[step]
        loss = compute_loss(w, b)
        text = result.format(step=step, w=f"{w:.2f}", b=f"{b:.2f}", loss=f"{loss:.3f}")
        frames.append((create_contour_picture(path[: step + 1]), text))
    return frames, len(frames) - 1


def compass(gradient):
    ax, centre, gradient_angle = create_canvas(260, 200), np.array([115, 100]), np.radians(20)
    ascent = np.array([np.cos(gradient_angle), np.sin(gradient_angle)])
    slope = -ascent[0] / ascent[1]
    for level in range(-3, 4):
        ax.axline(centre + 30 * level * ascent, slope=slope, color=BLUE, lw=0.7, alpha=0.5)
    for angle in np.radians(range(0, 360, 45)):
        direction = np.array([np.cos(gradient_angle + angle), np.sin(gradient_angle + angle)])
        style = {"color": MUTED, "lw": 1} if angle else {"color": ORANGE, "lw": 2.2}
        draw_arrow(ax, centre, centre + 60 * direction, **style)
        change = round(np.cos(angle), 1)
        text = plot.format_number(change, "+g") if change else "0"
        draw_label(ax, centre + 77 * direction, text, backed=True, size=11)
    draw_label(ax, centre + 77 * ascent + (20, -19), gradient, backed=True, color=ORANGE, size=11)
    return ax
