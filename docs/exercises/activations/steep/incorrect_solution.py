import numpy as np

from nnprimer import sigmoid

w1, w2, b = 10, 10, -0.5
X = [[0, 0], [0, 1], [1, 0], [1, 1]]
a = np.array(X) @ [w1, w2] + b
print(sigmoid(a).round(3))
