from nnprimer import Layer, Perceptron

W = [[1, 1], [1, 1]]
hidden = Layer(W, [-0.5, -1.5], "relu")
p = Perceptron([1, -2], -0.25)

X = [(0, 0), (0, 1), (1, 0), (1, 1)]
for x in X:
    z = hidden(x)
    print(x, "->", z, "->", p(z))
