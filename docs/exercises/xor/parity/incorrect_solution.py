from nnprimer import Layer, Network, step

W = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]
b = [-0.5, -1.5, -2.5]
hidden = Layer(W, b, step)
V = [[1], [-2], [1]]
output = Layer(V, [-0.5], step)
net = Network([hidden, output])
