"""Equal work for each library: layers, batch, epochs, Adam, L2, dtype, and no early stopping."""

import subprocess
import sys
import tracemalloc
from functools import partial
from itertools import pairwise

import jax
import jax.numpy as jnp
import numpy as np
import torch
from sklearn.linear_model import Perceptron
from sklearn.neural_network import MLPClassifier
from timing import measure_best_times, print_result

from nnprimer import Classifier, datasets, train_perceptron

LEARNING_RATE, L2 = 0.001, 0.0001
torch.set_num_threads(1)
jax.config.update("jax_enable_x64", True)


def fit_nnprimer(X, y, hidden, batch, epochs):
    return Classifier(
        hidden, epochs=epochs, batch_size=batch, learning_rate=LEARNING_RATE, l2=L2
    ).fit(X, y)


def fit_sklearn(X, y, hidden, batch, epochs):
    return MLPClassifier(
        hidden,
        batch_size=batch,
        max_iter=epochs,
        n_iter_no_change=epochs,
        learning_rate_init=LEARNING_RATE,
        alpha=L2 * batch,
        shuffle=batch < len(X),
        random_state=0,
    ).fit(X, y)


def fit_torch(X, y, hidden, batch, epochs):
    X, binary = torch.from_numpy(X), y.max() == 1
    sizes = [X.shape[1], *hidden, 1 if binary else y.max() + 1]
    parts = [p for a, b in pairwise(sizes) for p in (torch.nn.Linear(a, b), torch.nn.ReLU())]
    net = torch.nn.Sequential(*parts[:-1]).to(X.dtype)
    t = torch.from_numpy(y[:, None]).to(X.dtype) if binary else torch.from_numpy(y)
    loss = torch.nn.BCEWithLogitsLoss() if binary else torch.nn.CrossEntropyLoss()
    adam = torch.optim.Adam(net.parameters(), LEARNING_RATE, weight_decay=L2)
    for _ in range(epochs):
        for rows in torch.randperm(len(X)).split(batch) if batch < len(X) else [slice(None)]:
            adam.zero_grad()
            loss(net(X[rows]), t[rows]).backward()
            adam.step()
    return net


def predict_torch(net, X):
    with torch.inference_mode():
        return (net(torch.from_numpy(X)) > 0).numpy()


def compile_jax_loop(X, y, hidden, batch, epochs):
    """Two classes only. The whole fit is one compiled scan, which is timed once it is warm."""
    rng, sizes = np.random.default_rng(0), [X.shape[1], *hidden, 1]
    start = [(rng.normal(0, a**-0.5, (a, b)), np.zeros(b)) for a, b in pairwise(sizes)]
    steps = epochs * -(-len(X) // batch)
    batches = rng.integers(len(X), size=(steps, batch))

    def loss(layers, z, t):
        for W, b in layers:
            a = z @ W + b
            z = jnp.maximum(a, 0)
        penalty = L2 / 2 * sum((W * W).sum() for W, _ in layers)
        return (jnp.logaddexp(0, a[:, 0]) - t * a[:, 0]).mean() + penalty

    def adam(state, rows):
        layers, m, v, n = state
        g = jax.grad(loss)(layers, jnp.asarray(X)[rows], jnp.asarray(y)[rows])
        m = jax.tree.map(lambda m, g: 0.9 * m + 0.1 * g, m, g)
        v = jax.tree.map(lambda v, g: 0.999 * v + 0.001 * g * g, v, g)
        rate = LEARNING_RATE * jnp.sqrt(1 - 0.999**n) / (1 - 0.9**n)
        layers = jax.tree.map(lambda p, m, v: p - rate * m / (jnp.sqrt(v) + 1e-8), layers, m, v)
        return (layers, m, v, n + 1), None

    zeros = jax.tree.map(jnp.zeros_like, start)
    fit = jax.jit(lambda layers: jax.lax.scan(adam, (layers, zeros, zeros, 1.0), batches)[0][0])
    return lambda: jax.block_until_ready(fit(start))


def main():
    rng = np.random.default_rng(0)
    wide_inputs = rng.random((20_000, 784), np.float32)
    wide_labels = (
        (wide_inputs @ rng.normal(size=(784, 10))).argsort(axis=0).argsort(axis=0).argmax(axis=1)
    )
    spirals = (*datasets.spirals(), (32, 32), 32, 100)
    jobs = {
        "XOR 2-4-1, full batch, 2,000 epochs": (*datasets.xor(), (4,), 4, 2000),
        "spirals 2-32-32-1, batch 32, 100 epochs": spirals,
        "digits 64-64-10, batch 32, 50 epochs": (*datasets.digits(), (64,), 32, 50),
        "784-128-10, float32, batch 128, 10 epochs": (wide_inputs, wide_labels, (128,), 128, 10),
        "penguins 4-16-3, batch 16, 100 epochs": (
            datasets.penguins()[0],
            np.unique(datasets.penguins()[1], return_inverse=True)[1],
            *((16,), 16, 100),
        ),
    }
    for name, job in jobs.items():
        seconds, sklearn_seconds, torch_seconds = measure_best_times(
            *(partial(f, *job) for f in (fit_nnprimer, fit_sklearn, fit_torch))
        )
        print_result(name, seconds, sklearn=sklearn_seconds, torch=torch_seconds)

    model, mlp, net = (fit(*spirals) for fit in (fit_nnprimer, fit_sklearn, fit_torch))
    predictors = [model.predict, mlp.predict, partial(predict_torch, net)]
    row, million = rng.normal(size=(1, 2)), rng.normal(size=(1_000_000, 2))
    seconds, sklearn_seconds, torch_seconds = measure_best_times(
        *(lambda p=p: [p(row) for _ in range(1000)] for p in predictors)
    )
    print_result(
        "predict one row",
        seconds / 1000,
        sklearn=sklearn_seconds / 1000,
        torch=torch_seconds / 1000,
    )
    seconds, sklearn_seconds, torch_seconds = measure_best_times(
        *(partial(p, million) for p in predictors)
    )
    tracemalloc.start()
    result = model.predict(million)
    extra = (tracemalloc.get_traced_memory()[1] - result.nbytes) / 2**20
    tracemalloc.stop()
    print_result(
        f"predict 1,000,000 rows ({extra:.1f} MiB extra)",
        seconds,
        sklearn=sklearn_seconds,
        torch=torch_seconds,
    )

    seconds, compiled = measure_best_times(
        partial(fit_nnprimer, *spirals), compile_jax_loop(*spirals)
    )
    print_result("spirals again", seconds, warm_jax=compiled)
    X, y = datasets.blobs(100_000, noise=0.6)
    peer = Perceptron(max_iter=5, tol=None)
    seconds, sklearn_seconds = measure_best_times(
        partial(train_perceptron, X, y, max_epochs=5), partial(peer.fit, X, y)
    )
    print_result("perceptron rule, 100,000 rows, 5 epochs", seconds, sklearn=sklearn_seconds)

    commands = [[sys.executable, "-c", f"import {name}"] for name in ("nnprimer", "numpy")]
    seconds, numpy = measure_best_times(
        *(partial(subprocess.run, c, check=True) for c in commands), round_count=20
    )
    print(f"import nnprimer takes {seconds / numpy:.2f} times as long as import numpy")
