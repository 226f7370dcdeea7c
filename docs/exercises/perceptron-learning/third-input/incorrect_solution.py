from nnprimer import train_perceptron


def extra(x1, x2):
    return x1 + x2


X = []
for x1 in [0, 1]:
    for x2 in [0, 1]:
        x3 = extra(x1, x2)
        X.append([x1, x2, x3])
run = train_perceptron(X, [0, 1, 1, 0])
print(run.converged, run.epochs)
