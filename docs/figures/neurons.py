from itertools import pairwise, product

import numpy as np
from figure_helpers import (
    BLUE,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    create_canvas,
    draw_arrow,
    draw_label,
    draw_node,
)
from matplotlib.patches import Circle, Rectangle

from nnprimer import datasets, plot


def draw_branch(ax, start, angle, length, depth):
    end = start + length * np.array([np.cos(angle), np.sin(angle)])
    ax.plot(*np.transpose([start, end]), color=BLUE, lw=0.8 + depth, solid_capstyle="round")
    for angle_offset in (-0.45, 0.4) if depth else ():
        draw_branch(ax, end, angle + angle_offset, 0.65 * length, depth - 1)


def nerve_cell(dendrites, body, axon, synapses, others):
    ax = create_canvas(300, 180)
    centre = np.array([84, 90])
    for angle in np.radians([105, 155, 205, 250]):
        draw_branch(ax, centre + 17 * np.array([np.cos(angle), np.sin(angle)]), angle, 22, 2)
    draw_node(ax, centre, radius=19, color=BLUE, lw=2.5, zorder=3)
    ax.add_patch(Circle(centre, 6, color=BLUE, alpha=0.5, zorder=4))
    fractions = np.linspace(0, 1, 25)
    ax.plot(103 + 105 * fractions, 90 + 4 * np.sin(2 * np.pi * fractions), color=ORANGE, lw=3)
    for y_offset in (-36, 0, 36):
        heights = 90 + y_offset * np.sin(np.pi / 2 * fractions)
        ax.plot(208 + 38 * fractions, heights, color=ORANGE, lw=1.8)
        ax.add_patch(Circle((247, 90 + y_offset), 3.5, color=ORANGE))
        draw_node(ax, (268, 90 + y_offset), radius=13, color=MUTED)
    draw_arrow(ax, (140, 75), (185, 75))
    draw_arrow(ax, (243, 157), (253, 133), arrowstyle="-")
    draw_arrow(ax, (128, 40), (99, 75), arrowstyle="-")
    draw_label(ax, (48, 168), dendrites)
    draw_label(ax, (138, 31), body)
    draw_label(ax, (155, 108), axon)
    draw_label(ax, (238, 168), synapses)
    draw_label(ax, (262, 26), others)
    return ax


def model_cell_frames(inputs, weights, total, output, fires, quiet):
    w, threshold, frames = np.array([2, 1, -2]), 1.5, []
    input_rows = list(product([0, 1], repeat=3))
    for x in input_rows:
        sum_text = plot.format_number(w @ x)
        is_firing = bool(w @ x > threshold)
        picture = plot.Picture(kind="diagram", size=(300, 170))
        for value, weight, height in zip(x, w, (125, 75, 25), strict=True):
            start, cell = np.array([30, height]), np.array([178, 75])
            end = cell - 15 * (cell - start) / np.hypot(*(cell - start))
            picture.node(start, str(value), lit=bool(value))
            picture.arrow(start, end, plot.format_number(weight), gap=16)
        comparison = f"{sum_text} {'>' if is_firing else '≤'} {threshold}"
        picture.node(cell, comparison, radius=31, color=0)
        picture.arrow((209, 75), (252, 75), color=1 if is_firing else "muted", width=2)
        picture.node((268, 75), str(int(is_firing)), lit=is_firing)
        for label_x, text in [(30, inputs), (98, weights), (178, total), (268, output)]:
            picture.label((label_x, 158), text)
        frames.append((picture, (fires if is_firing else quiet).format(total=sum_text)))
    return frames, input_rows.index((1, 1, 0))


def model_cell(**strings):
    frames, initial_index = model_cell_frames(**strings)
    return plot.paint(frames[initial_index][0], ax=create_canvas(300, 170))


def draw_bracket(ax, left, right, height, color):
    ax.plot([left, left, right, right], np.add(height, [7, 0, 0, 7]), color=color, lw=1.8)


def draw_layer_counts(sizes, names, by_weights, by_nodes):
    middle = 95 + 21 * max(sizes)
    top = middle + 21 * max(sizes)
    ax = create_canvas(300, top + 52)
    x_positions = 150 + 108 * (np.arange(len(sizes)) - (len(sizes) - 1) / 2)
    columns = []
    for index, (x, size, name) in enumerate(zip(x_positions, sizes, names, strict=True)):
        heights = middle + 42 * (np.arange(size) - (size - 1) / 2)
        columns.append([draw_node(ax, (x, y), radius=14, color=BLUE, lw=1.8) for y in heights])
        draw_label(ax, (x, top + 34), name)
        draw_label(ax, (x, top + 8), str(index), weight="bold")
        draw_bracket(ax, x - 15, x + 15, 29, BLUE)
    for left, right in pairwise(columns):
        for start, end in product(left, right):
            draw_arrow(ax, start, end, color=ORANGE)
    for left, right in pairwise(x_positions):
        draw_bracket(ax, left + 18, right - 18, 82, ORANGE)
    draw_label(ax, (150, 68), by_weights.format(count=len(sizes) - 1))
    draw_label(ax, (150, 14), by_nodes.format(count=len(sizes)))
    return ax


def three_columns(inputs, hidden, outputs, by_weights, by_nodes):
    return draw_layer_counts([2, 3, 2], [inputs, hidden, outputs], by_weights, by_nodes)


def two_columns(inputs, outputs, by_weights, by_nodes):
    return draw_layer_counts([2, 1], [inputs, outputs], by_weights, by_nodes)


def digits(original, negative):
    ax = create_canvas(300, 140)
    images = datasets.digits()[0][:6].reshape(-1, 8, 8)
    for top, title, background, foreground in [
        (118, original, PAPER, INK),
        (48, negative, INK, PAPER),
    ]:
        draw_label(ax, (150, top + 11), title)
        for index, image in enumerate(images):
            left = 5 + 50 * index
            ax.add_patch(Rectangle((left, top - 40), 40, 40, fc=background, ec=MUTED, lw=0.5))
            for row, column in np.argwhere(image):
                corner = (left + 5 * column, top - 5 - 5 * row)
                ax.add_patch(
                    Rectangle(corner, 5, 5, fc=foreground, lw=0, alpha=image[row, column] / 16)
                )
    return ax
