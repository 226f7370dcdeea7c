from nnprimer import Classifier, datasets
from nnprimer.losses import cross_entropy

X, t = datasets.penguins()
X, _, t, _ = datasets.split(X[:, 2:], t)
parts = datasets.split(X, t, 0.5)
X_fit, X_val, t_fit, t_val = parts

model = Classifier(
    hidden=(32, 32),
    epochs=200,
    l2=0,
)
lowest = float("inf")
for _ in model.fit_epochs(X_fit, t_fit):
    now = cross_entropy(model, X_fit, t_fit)
    if now < lowest:
        best = model.network_
        lowest = now
print(lowest)
