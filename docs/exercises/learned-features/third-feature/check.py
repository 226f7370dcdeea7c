import numpy as np

from nnprimer import Classifier, datasets
from primer_live.checks import expect_true, show_regions


def check_answer(answer):
    def append_feature(X):
        z = np.ravel(answer.feature(*X.T.copy()))
        expect_true(len(z) == len(X), "shape", got=len(z), want=len(X))
        return np.column_stack([X, z])

    X, t = datasets.circles(n=100)
    svm = Classifier(hidden=(), loss="hinge", epochs=150).fit(append_feature(X), t)
    show_regions(lambda X: svm.predict(append_feature(X)), X, t)
    # New points detect a feature that overfits X. Their threshold allows for sampling noise.
    for points, labels, min_percent in [(X, t, 95), (*datasets.circles(n=500, seed=1), 90)]:
        percent = round(100 * svm.score(append_feature(points), labels))
        expect_true(percent >= min_percent, "wrong", got=percent, want=95)
