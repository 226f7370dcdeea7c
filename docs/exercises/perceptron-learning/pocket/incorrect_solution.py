from nnprimer import (
    Perceptron,
    datasets,
    train_perceptron,
)


def best(run, X, t):
    scores = []
    for u in run.updates:
        p = Perceptron(u.weights, u.bias)
        scores.append(p(X).sum())
    i = scores.index(max(scores))
    u = run.updates[i]
    return Perceptron(u.weights, u.bias)


X, t = datasets.blobs(n=60, noise=1)
run = train_perceptron(
    X,
    t,
    max_epochs=10,
)
p = best(run, X, t)
print((p(X) == t).sum(), "of 60")
