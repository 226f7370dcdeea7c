from itertools import product

import numpy as np

from nnprimer import Perceptron
from primer_live.checks import expect_outputs


def check_answer(answer):
    def predict_with_feature(X):
        z = [answer.feature(x1, x2) for x1, x2 in X.tolist()]
        return Perceptron([1, 1, -2], -0.5)(np.column_stack([X, z]))

    expect_outputs(predict_with_feature, lambda x1, x2: x1 != x2, product([0, 1], repeat=2))
