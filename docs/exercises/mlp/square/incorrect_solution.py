from nnprimer import Layer, Network, step

W = [[1, -1, 0, 0], [0, 0, 1, -1]]
hidden = Layer(W, [-1, 3, -1, 3], step)
V = [[1], [1], [1], [1]]
output = Layer(V, [-2.5], step)
net = Network([hidden, output])
