from itertools import product

from nnprimer import Perceptron
from primer_live.checks import expect_instance, expect_outputs


def get_points_near_line(x1_values, offsets):
    return [
        (x1, 2 * x1 - 1 + sign * offset)
        for offset, x1, sign in product(offsets, x1_values, [1, -1])
    ]


def check_answer(answer):
    p = expect_instance(answer, "p", Perceptron)
    # Points very close to the line on both sides: any other line misclassifies one.
    close_points = get_points_near_line([0, 1, -4, 5, -40, 40], [0.1, 0.01, 0.0001])
    expect_outputs(
        p, lambda x1, x2: x2 > 2 * x1 - 1, get_points_near_line([0, 1, 0.5], [1]), close_points
    )
