import numpy as np

from nnprimer import Classifier, datasets


def feature(x1, x2):
    return x1 + x2


X, t = datasets.circles(n=100)
third = feature(X[:, 0], X[:, 1])
Z = np.column_stack([X, third])
svm = Classifier(
    hidden=(),
    loss="hinge",
    epochs=150,
)
print(svm.fit(Z, t).score(Z, t))
