from nnprimer import Layer, Network, datasets, sigmoid
from primer_live.checks import expect_close, show_regions


def check_answer(answer):
    # Check the weights rather than `y`, which the reader could assign directly.
    hidden = Layer(answer.W, answer.b_hidden, sigmoid)
    net = Network([hidden, Layer(answer.V, answer.b, sigmoid)])
    X, t = datasets.xor()
    y = net(X).ravel().round(2)
    show_regions(net, X, t, error_mask=abs(y - t) > 0.2)
    expect_close(y, t, tolerance=0.2)
