"""The initial state of each live figure of gates. The build's LIVE_KINDS lists these functions."""

from nnprimer import Layer, Network, datasets, gates, plot, train_perceptron

X, XOR = datasets.xor()
GATE_TARGETS = {"OR": gates.OR(X), "AND": gates.AND(X), "NAND": gates.NAND(X), "XOR": XOR}


def create_diagram(layers):
    """Lay out the network for the sliders' widest value, without the row of activations."""
    widest = Network(Layer(0 * layer.weights - 3.9, 0 * layer.bias - 3.9) for layer in layers)
    picture = plot.network(widest, ax=plot.Picture())
    (width, height), bottom = picture.size, 20
    picture.marks = [mark for mark in picture.marks if mark["at"][0, 1] > bottom]
    picture.box, picture.size = (0, width, bottom, height - 10), (width, height - 10 - bottom)
    return picture


def create_state(kind, layers, targets, box=(-0.5, 1.5, -0.5, 1.5), titles=("", "")):
    """Return the data, the parameters and the pictures that the page's script updates."""
    planes = [
        plot.Picture(box, size=(200, 200), title=title, xlabel=f"{symbol}₁", ylabel=f"{symbol}₂")
        for symbol, title in zip("xz", titles, strict=True)
    ]
    return {
        "kind": kind,
        "X": X,
        "gates": targets,
        "layers": [{"weights": layer.weights, "bias": layer.bias} for layer in layers],
        "planes": [plane.to_data() for plane in planes[: len(layers)]],
        "diagram": create_diagram(layers).to_data(),
    }


def create_perceptron_state():
    return create_state("wiring", [gates.OR.as_layer()], GATE_TARGETS)


def create_xor_state(before="", after=""):
    return create_state("wiring", gates.XOR.layers, {"XOR": XOR}, titles=(before, after))


def create_rule_state():
    runs = {}
    for name, targets in GATE_TARGETS.items():
        run = train_perceptron(X, targets, max_epochs=6 if name == "XOR" else 1000, shuffle=False)
        updates = [update._asdict() for update in run.updates]
        runs[name] = {"converged": run.converged, "updates": updates}
    box = (-1.4, 2.4, -1.4, 2.4)  # the first decision boundaries lie far from the four points
    return create_state("rule", [Layer([[0], [0]], 0)], GATE_TARGETS, box) | {"runs": runs}
