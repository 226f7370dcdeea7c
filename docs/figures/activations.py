import numpy as np
from figure_helpers import BLUE, FAINT, INK, MUTED, ORANGE, create_panel, draw_label

from nnprimer import identity, plot, relu, sigmoid, softmax, step, tanh


def draw_curve(ax, h, x_limit, name=None, **style):
    """Plot h in two halves, so that a discontinuity at 0 is drawn as a gap."""
    right = np.linspace(1e-9, x_limit, 40)
    left = -right[::-1]
    ax.plot([*left, np.nan, *right], [*h(left), np.nan, *h(right)], label=name, **style)


def draw_axis_lines(ax, x_limit):
    ax.axhline(0, color=FAINT, lw=1, zorder=0)
    ax.axvline(0, color=FAINT, lw=1, zorder=0)
    ax.set(xlim=(-x_limit, x_limit), xlabel="a")


def compare_activations(h, name, baseline, baseline_name, x_limit, ticks):
    ax = create_panel(3.9, 2.3)
    draw_axis_lines(ax, x_limit)
    draw_curve(ax, h, x_limit, name, color=BLUE, lw=2.5)
    draw_curve(ax, baseline, x_limit, baseline_name, color=INK, lw=1.3, ls="--")
    ax.set(ylabel="h(a)", yticks=ticks)
    ax.locator_params("x", integer=True)
    ax.legend(loc="upper left")
    return ax


def sigmoid_curve(step_name, sigmoid_name):
    return compare_activations(sigmoid, sigmoid_name, step, step_name, 6, [0, 0.5, 1])


def tanh_curve(sigmoid_name):
    return compare_activations(tanh, "tanh", sigmoid, sigmoid_name, 6, [-1, 0, 1])


def relu_curve(name):
    return compare_activations(relu, "ReLU", step, name, 3, [0, 1, 2, 3])


def identity_curve(name):
    return compare_activations(identity, name, relu, "ReLU", 3, [-3, 0, 3])


def softmax_steps(sums, powers, shares):
    a = np.array([2, 1, -2])
    stages = [
        (sums, ["a₁", "a₂", "a₃"], a),
        (powers, ["exp(a₁)", "exp(a₂)", "exp(a₃)"], np.exp(a)),
        (shares, ["y₁", "y₂", "y₃"], softmax(a)),
    ]
    panels = []
    for title, names, values in stages:
        ax = create_panel(2.2, 1.9, title)
        bars = ax.bar(names, values, 0.6, color=[ORANGE if v > 0 else BLUE for v in values])
        ax.bar_label(bars, [plot.format_number(v) for v in values.round(2)], padding=4)
        ax.axhline(0, color=MUTED, lw=0.8)
        ax.set(yticks=[], ymargin=0.25)
        ax.spines[:].set_visible(False)
        ax.tick_params(length=0)
        panels.append(ax)
    return panels


def rise_and_move(move, rise):
    ax = create_panel(3.9, 2.3)
    draw_axis_lines(ax, 3)
    draw_curve(ax, sigmoid, 3, color=BLUE, lw=2.5)
    low, high = sigmoid([0, 1])
    ax.plot([0, 1, 1], [low, low, high], "o-", color=ORANGE, lw=2, ms=5, markevery=[0, 2])
    draw_label(ax, (0.1, low - 0.09), f"{move} 1", ha="left")
    draw_label(ax, (1.15, (low + high) / 2), f"{rise} {high - low:.2f}", ha="left")
    ax.set(ylabel="h(a)", yticks=[0, 0.5, 1])
    return ax


def create_tangent_picture(h, name, a, low, high):
    sums, offsets = np.linspace(-4, 4, 41), np.array([-1.3, 1.3])
    picture = plot.Picture((-4, 4, low, high), size=(158, 158), title=name, xlabel="a", ylabel="y")
    picture.line(np.column_stack([sums, h(sums)]), color=0, width=2)
    picture.line(np.column_stack([a + offsets, h(a) + h.derivative(a) * offsets]), color=1, width=2)
    return picture.points([[a, h(a)]], color=1)


def tangents_frames(sigmoid_name, says):
    sums, frames = np.arange(-3.5, 3.75, 0.25).tolist(), []
    for a in sums:
        pictures = [
            create_tangent_picture(sigmoid, sigmoid_name, a, -0.2, 1.2),
            create_tangent_picture(relu, "ReLU", a, -0.7, 4.2),
        ]
        text = says.format(
            a=plot.format_number(a),
            y1=f"{sigmoid(a):.2f}",
            slope1=f"{sigmoid.derivative(a):.2f}",
            y2=f"{relu(a):g}",
            slope2=f"{relu.derivative(a):g}",
        )
        frames.append((pictures, text))
    return frames, sums.index(1)


def tangents(**strings):
    frames, initial_index = tangents_frames(**strings)
    pictures, _ = frames[initial_index]
    return [[plot.paint(picture, ax=create_panel(2.2, 2.35)) for picture in pictures]]


def compute_first_softmax(a):
    return softmax([[a1, 1, -2] for a1 in a])[:, 0]


def compute_first_softmax_derivative(a):
    return softmax.derivative([[a1, 1, -2] for a1 in a])[:, 0, 0]


def with_slopes(step_name, sigmoid_name, identity_name, softmax_name):
    curves = [
        (step_name, step, step.derivative, (0, 1)),
        (sigmoid_name, sigmoid, sigmoid.derivative, (0, 1)),
        ("tanh", tanh, tanh.derivative, (-1, 0, 1)),
        ("ReLU", relu, relu.derivative, (0, 1, 2)),
        (identity_name, identity, identity.derivative, (-2, -1, 0, 1, 2)),
        (softmax_name, compute_first_softmax, compute_first_softmax_derivative, (0, 1)),
    ]
    panels = []
    for name, h, derivative, ticks in curves:
        ax = create_panel(2.2, 1.9, name)
        draw_axis_lines(ax, 5)
        draw_curve(ax, h, 5, color=BLUE, lw=2.5)
        draw_curve(ax, derivative, 5, color=ORANGE, lw=1.8, ls="--")
        ax.set(xticks=[-4, 0, 4], yticks=ticks, ylim=(ticks[0] - 0.15, ticks[-1] + 0.15))
        panels.append(ax)
    panels[-1].set_xlabel("a₁")
    return panels


def same_line(step_name, sigmoid_name):
    edges, x1 = np.arange(-5, 4, 0.5), np.array([-2, 2])
    panels = []
    for title, h in [(step_name, step), (sigmoid_name, sigmoid), ("tanh", tanh), ("ReLU", relu)]:
        ax = create_panel(2.2, 2.35, title)
        opacities = 0.7 * np.interp(h(edges + 0.25), h([-4.75, 3.75]), [0, 1])
        layer_alphas = np.diff(opacities) / (1 - opacities[:-1])
        for a, alpha in zip(edges[1:], layer_alphas, strict=True):
            ax.fill_between(x1, a + 0.5 - x1, 9, fc=ORANGE, lw=0, alpha=alpha)
        ax.plot(x1, 0.5 - x1, color=INK, lw=1.3)
        ax.set(xlim=x1, ylim=x1, xticks=[-2, 0, 2], yticks=[-2, 0, 2], box_aspect=1)
        ax.set(xlabel="x₁", ylabel="x₂")
        panels.append(ax)
    return panels
