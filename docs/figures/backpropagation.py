from itertools import pairwise

import numpy as np
from figure_helpers import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    create_canvas,
    create_panel,
    draw_arrow,
    draw_label,
    draw_node,
)
from matplotlib.patches import Rectangle

from nnprimer import (
    Layer,
    Network,
    datasets,
    gradients,
    losses,
    numerical_gradient,
    plot,
    sigmoid,
    step,
)

PARAMETERS = (1, 1, 1, 1, -0.5, -1.5, 1, -2, -0.5)
x, t = [1, 0], 1


def create_network(parameters=PARAMETERS, h=sigmoid):
    hidden = Layer([parameters[0:2], parameters[2:4]], parameters[4:6], h)
    return Network([hidden, Layer([parameters[6:7], parameters[7:8]], parameters[8:], h)])


def format_value(value, decimals=3):
    return plot.format_number(value, ".0f" if value % 1 == 0 else f".{decimals}f")


def draw_chain(names, slopes, link, product):
    ax = create_canvas(310, 135)
    x_positions = np.linspace(22, 288, len(names))
    nodes = [
        draw_node(ax, (node_x, 74), name, radius=15)
        for node_x, name in zip(x_positions, names, strict=True)
    ]
    for (left, right), slope in zip(pairwise(nodes), slopes, strict=True):
        draw_arrow(ax, left, right)
        draw_label(ax, ((left.center[0] + right.center[0]) / 2, 99), format_value(slope))
    for i, node_x in enumerate(x_positions):
        draw_label(ax, (node_x, 45), format_value(np.prod(slopes[i:])), color=ORANGE, weight="bold")
    draw_arrow(ax, (294, 30), (16, 30), color=ORANGE)
    draw_label(ax, (155, 121), link, color=MUTED)
    draw_label(ax, (155, 14), product, color=ORANGE)
    return ax


def cliff(step_name, sigmoid_name, weight):
    values, panels = np.linspace(-2, 5, 141), []
    for title, h in [(step_name, step), (sigmoid_name, sigmoid)]:
        loss = [losses.squared(create_network((1, w, *PARAMETERS[2:]), h), x, t) for w in values]
        ax = create_panel(2.2, 2.2, title)
        ax.plot(values, loss, color=BLUE)
        ax.plot(1, losses.squared(create_network(h=h), x, t), "o", color=ORANGE)
        ax.set(xlabel=weight, ylabel="L", ylim=(-0.04, 0.54), yticks=[0, 0.5])
        panels.append(ax)
    return [panels]


def forward():
    return plot.network(create_network(), x)


def short_chain(link, product):
    (z1, _), (y,) = create_network().trace(x).outputs
    return draw_chain(["v₁", "a", "y", "L"], [z1, y * (1 - y), y - t], link, product)


def long_chain(link, product):
    (_, z2), (y,) = create_network().trace(x).outputs
    slopes = [x[0], z2 * (1 - z2), PARAMETERS[7], y * (1 - y), y - t]
    return draw_chain(["w₁₂", "a₂", "z₂", "a", "y", "L"], slopes, link, product)


def backward():
    net = create_network()
    (_, hidden_deltas), (_, (delta,)) = gradients(net, x, t)
    z, v = net.layers[0](x), net.layers[1].weights[:, 0]
    ax = create_canvas(310, 180)
    output = draw_node(ax, (282, 90), "a")
    draw_label(ax, (274, 125), f"δ = {format_value(delta)}", color=ORANGE, weight="bold")
    for j, (height, y_offset) in enumerate([(135, 28), (45, -28)]):
        index = plot.format_subscript(j + 1)
        unit = draw_node(ax, (160, height), f"z{index}")
        sum_node = draw_node(ax, (42, height), f"a{index}")
        draw_arrow(ax, output, unit, f"× {format_value(v[j])}", color=ORANGE)
        draw_arrow(ax, unit, sum_node, f"× {format_value(z[j] * (1 - z[j]))}", 0.45, color=ORANGE)
        text = format_value(delta * v[j])
        draw_label(ax, (160, height + y_offset), text, color=ORANGE, weight="bold")
        text = f"δ{index} = {format_value(hidden_deltas[j])}"
        draw_label(ax, (42, height + y_offset), text, color=ORANGE, weight="bold")
    return ax


def all_nine(chain, nudged):
    names = ["w_{11}", "w_{12}", "w_{21}", "w_{22}", "b_1", "b_2", "v_1", "v_2", "b"]
    analytic = [value for dW, db in gradients(create_network(), x, t) for value in [*dW.flat, *db]]
    numerical = numerical_gradient(lambda p: losses.squared(create_network(p), x, t), PARAMETERS)
    columns = zip(names, analytic, numerical, strict=True)
    rows = [[f"${name}$", format_value(a, 6), format_value(b, 6)] for name, a, b in columns]
    return [["", chain, nudged], *rows]


NODE_POSITIONS = {
    "x₁": (16, 120), "a₁": (86, 120), "z₁": (138, 120),
    "x₂": (16, 40), "a₂": (86, 40), "z₂": (138, 40),
    "a": (198, 80), "y": (248, 80), "L": (298, 80),
}  # fmt: skip
EDGES = ["x₁ a₁", "x₁ a₂", "x₂ a₁", "x₂ a₂", "a₁ z₁", "a₂ z₂", "z₁ a", "z₂ a", "a y", "y L"]


def format_product(*factors):
    return " × ".join(format_value(f) if f >= 0 else f"({format_value(f)})" for f in factors)


def list_forward_steps():
    """Return (node name, value, formula) for each step of the forward pass."""
    trace = create_network().trace(x)
    ((a1, a2), (a,)), ((z1, z2), (y,)) = trace.sums, trace.outputs
    return [
        ("a₁", a1, "1 × 1 + 1 × 0 − 0.5"),
        ("a₂", a2, "1 × 1 + 1 × 0 − 1.5"),
        ("z₁", z1, f"h({format_value(a1)})"),
        ("z₂", z2, f"h({format_value(a2)})"),
        ("a", a, f"{format_product(1, z1)} − {format_product(2, z2)} − 0.5"),
        ("y", y, f"h({format_value(a)})"),
        ("L", (y - t) ** 2 / 2, f"½ ({format_value(y)} − 1)²"),
    ]


def list_backward_steps():
    """Return (name, gradient, formula, downstream node) for each step of the backward pass."""
    (z1, z2), (y,) = create_network().trace(x).outputs
    node_gradients, steps = {"y": y - t}, [("y", y - t, f"{format_value(y)} − 1", "L")]
    for name, downstream, local_derivative in [
        ("a", "y", y * (1 - y)),
        ("v₁", "a", z1),
        ("v₂", "a", z2),
        ("z₁", "a", PARAMETERS[6]),
        ("z₂", "a", PARAMETERS[7]),
        ("a₁", "z₁", z1 * (1 - z1)),
        ("a₂", "z₂", z2 * (1 - z2)),
        ("w₁₁", "a₁", x[0]),
        ("w₁₂", "a₂", x[0]),
        ("w₂₁", "a₁", x[1]),
        ("w₂₂", "a₂", x[1]),
    ]:
        node_gradients[name] = node_gradients[downstream] * local_derivative
        formula = format_product(node_gradients[downstream], local_derivative)
        steps.append((name, node_gradients[name], formula, downstream))
    return steps


def create_graph_picture(values, node_gradients, active_node="", active_edge=""):
    picture = plot.Picture(kind="diagram", size=(320, 156))
    for edge in EDGES:
        style = {"color": 1, "width": 2.4} if edge == active_edge else {}
        picture.arrow(*(NODE_POSITIONS[name] for name in edge.split()), gap=14, **style)
    picture.label((170, 110), "1", color="muted").label((170, 49), "−2", color="muted")
    for name, position in NODE_POSITIONS.items():
        picture.node(position, name, radius=14, lit=name == active_node)
        x_offset = 5 if name in ("a₁", "a₂") else 0  # avoids the crossing arrows
        if name in values:
            picture.label(position, format_value(values[name]), offset=(x_offset, 23))
        if name in node_gradients:
            text = format_value(node_gradients[name])
            picture.label(position, text, color=1, bold=True, offset=(x_offset, -24))
    return picture


def both_passes_frames(forwards, backwards):
    values, node_gradients, frames = {"x₁": x[0], "x₂": x[1]}, {}, []
    for name, value, formula in list_forward_steps():
        values[name] = value
        text = forwards.format(working=f"{name} = {formula} = {format_value(value)}")
        frames.append((create_graph_picture(values, node_gradients, active_node=name), text))
    source_nodes = {"v₁": "z₁", "v₂": "z₂", "w₁₁": "x₁", "w₁₂": "x₁", "w₂₁": "x₂", "w₂₂": "x₂"}
    for name, gradient, formula, downstream in list_backward_steps():
        node_gradients[name] = gradient
        text = backwards.format(working=f"∂L/∂{name} = {formula} = {format_value(gradient)}")
        edge = f"{source_nodes.get(name, name)} {downstream}"
        frames.append((create_graph_picture(values, node_gradients, name, edge), text))
    return frames


def both_passes(**_):
    values = {"x₁": x[0], "x₂": x[1]} | {name: value for name, value, _ in list_forward_steps()}
    node_gradients = {name: gradient for name, gradient, *_ in list_backward_steps()}
    return plot.paint(create_graph_picture(values, node_gradients), ax=create_canvas(320, 156))


def routes():
    ax, bold = create_canvas(300, 160), {"color": ORANGE, "weight": "bold", "size": 11}
    unit = draw_node(ax, (62, 80), "z")
    for name, height, weight, delta in [("₁", 130, 4, 1), ("₂", 30, 2, -3)]:
        output = draw_node(ax, (215, height), f"y{name}")
        draw_arrow(ax, output, unit, f"× {weight}", 0.35, color=ORANGE)
        draw_label(ax, (264, height), f"δ = {format_value(delta)}", **bold)
        draw_label(ax, (104, 80 + 0.56 * (height - 80)), format_value(weight * delta), **bold)
    draw_label(ax, (42, 50), "4 − 6 = −2", **bold)
    return ax


def two_samples():
    z, delta = np.array([[0.5], [0.8]]), np.array([[1, -3], [-1, 2]])
    ax = create_canvas(260, 160)
    for left, top, matrix in [(52, 66, z.T), (140, 148, delta), (140, 66, z.T @ delta)]:
        for (row, column), value in np.ndenumerate(matrix):
            position = (left + 34 * column + 17, top - 30 * row - 15)
            is_marked = left == 52 or column == 0
            style = {"fc": (GREEN, 0.2), "ec": INK} if is_marked else {"fc": "none", "ec": MUTED}
            ax.add_patch(Rectangle((position[0] - 17, position[1] - 15), 34, 30, lw=0.8, **style))
            draw_label(ax, position, format_value(round(value, 1), 1), size=11)
    draw_arrow(ax, (122, 51), (138, 51), color=INK)
    draw_arrow(ax, (157, 86), (157, 68), color=INK)
    for position, name in [((34, 51), "z.T"), ((116, 118), "delta"), ((226, 51), "dW")]:
        draw_label(ax, position, name, size=12)
    draw_label(ax, (130, 14), "0.5 × 1 + 0.8 × (−1) = −0.3", size=11)
    return ax


def starts(size):
    rng, panels = np.random.default_rng(0), []
    sums = rng.normal(size=(100, 400)) @ rng.normal(size=(400, 50))
    for name, scale in [("1", 1), ("1/20", 1 / 20)]:
        ax = create_panel(2.2, 2, size.format(size=name))
        ax.hist(sigmoid(scale * sums).ravel(), np.linspace(0, 1, 16), color=BLUE, rwidth=0.85)
        ax.set(xlabel="z", xticks=[0, 0.5, 1], yticks=[], ylim=(0, 2400))
        panels.append(ax)
    return [panels]


def learning(epoch):
    X, targets = datasets.xor()
    rng, history = np.random.default_rng(0), []
    net = Network(
        Layer(rng.normal(size=(inputs, units)) / np.sqrt(inputs), np.zeros(units), sigmoid)
        for inputs, units in [(2, 4), (4, 1)]
    )
    for _ in range(1000):
        history.append(losses.cross_entropy(net, X, targets))
        layer_gradients = gradients(net, X, targets, "cross_entropy")
        for layer, (dW, db) in zip(net.layers, layer_gradients, strict=True):
            layer.weights -= 2 * dW
            layer.bias -= 2 * db
    ax = create_panel(2.2, 2.2)
    ax.plot(range(0, 1000, 5), history[::5], color=BLUE)
    ax.set(xlabel=epoch, ylabel="L", xticks=[0, 500, 1000], yticks=[0, 0.7])
    return [[ax, plot.regions(net, X, targets, ax=create_panel(2.2, 2.2), names={})]]
