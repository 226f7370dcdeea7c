from figure_helpers import get_example_variables

from nnprimer import plot


def edges(image, sums):
    variables = get_example_variables("next.convolution")
    return [[plot.images([variables["image"]], [image]), plot.images([variables["sums"]], [sums])]]
