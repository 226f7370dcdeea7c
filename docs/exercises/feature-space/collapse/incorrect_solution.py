from nnprimer import Layer, Perceptron

W = [[1, 3], [2, -1]]
hidden = Layer(W, [1, -2], "identity")
output = Perceptron([2, 1], 1)

p = Perceptron([5, 3], 0)

x = [1, 2]
print(output.weighted_sum(hidden(x)))
print(p.weighted_sum(x))
