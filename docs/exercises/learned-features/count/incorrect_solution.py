from itertools import pairwise


def count(sizes):
    total = 0
    for inputs, units in pairwise(sizes):
        total += inputs * units + 1
    return total


print(count([2, 2, 1]))
