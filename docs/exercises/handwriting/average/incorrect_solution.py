from nnprimer import datasets, plot


def average(X, t, digit):
    images = X[t == digit]
    return images.sum(axis=0) / len(X)


X, t = datasets.mnist()
rows = []
for digit in range(10):
    rows.append(average(X, t, digit))
plot.images(rows)
plot.show()
