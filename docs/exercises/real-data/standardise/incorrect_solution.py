import numpy as np


def standardise(train, new):
    mean = new.mean(axis=0)
    spread = new.std(axis=0)
    return (new - mean) / spread


train = np.array([[40, 3000], [50, 5000]])
new = np.array([[45, 6000], [55, 4000]])
print(standardise(train, new))
