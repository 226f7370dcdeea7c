from nnprimer import Layer, Perceptron

W = [
    [1, 0, -1, -1, 0, 1],
    [0, 1, -1, 0, -1, 1],
]
b = [-1, -1, 5, 3, 3, -3]
lines = Layer(W, b, "step")
p = Perceptron([1, 1, 1, 1, 1, 1], -5.5)

for x in [(2, 2), (2.8, 2.8), (3.5, 2)]:
    z = lines(x)
    print(x, z, "->", p(z))
