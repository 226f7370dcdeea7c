from nnprimer import Layer, Network, step

W = [[1, 1], [1, 1]]
hidden = Layer(W, [-0.5, -1.5], step)
V = [[-1], [2]]
output = Layer(V, [-0.5], step)
net = Network([hidden, output])
