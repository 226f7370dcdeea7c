import numpy as np

from nnprimer import train_perceptron
from primer_live.checks import expect_true, show_regions


def check_answer(answer):
    def append_feature(X):
        return [[x1, x2, answer.extra(x1, x2)] for x1, x2 in X.tolist()]

    X, t = np.array([(0, 0), (0, 1), (1, 0), (1, 1)]), [0, 1, 1, 0]
    run = train_perceptron(append_feature(X), t)
    show_regions(lambda X: run.perceptron(append_feature(X)), X, t)
    expect_true(run.converged, "wrong", values=[row[2] for row in append_feature(X)])
