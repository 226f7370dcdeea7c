from nnprimer import Perceptron, datasets, train_perceptron
from primer_live.checks import expect_true, generate_cases, show_regions


def make_case(rng, size):
    """Return data for a short run, whose best update is often the first or the last."""
    X, t = datasets.blobs(n=2 * size + 2, noise=1, seed=int(rng.integers(1000)))
    return X, t, int(rng.integers(1, 3))


def check_answer(answer):
    fixed_case = (*datasets.blobs(n=60, noise=1), 10)
    for X, t, epochs in [fixed_case, *generate_cases(make_case, count=40)]:
        run = train_perceptron(X, t, max_epochs=epochs)
        expected = max((Perceptron(u.weights, u.bias)(X) == t).sum() for u in run.updates)
        p = answer.best(run, X.copy(), t.copy())
        if X is fixed_case[0]:
            show_regions(p, X, t)
        # The initial perceptron, which always outputs 0, is also a valid candidate.
        actual = (p(X) == t).sum()
        accepted_counts = (expected, max(expected, (t == 0).sum()))
        expect_true(actual in accepted_counts, "wrong", count=len(X), got=actual, want=expected)
