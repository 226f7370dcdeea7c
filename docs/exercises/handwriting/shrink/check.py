import numpy as np

from primer_live.checks import expect_function, generate_cases

FIXED_CASES = [[[0, 8], [1, 1]], [[0, 4, 1, 1], [0, 8, 1, 5], [9, 0, 2, 0], [7, 0, 0, 0]]]


def make_case(rng, size):
    return rng.integers(0, 256, (2 * size, 2 * size))


def resize_to_half(image):
    side = len(image) // 2
    return image.reshape(side, 2, side, 2).mean(axis=(1, 3))


def check_answer(answer):
    cases = [
        {"image": np.array(image, float)}
        for image in [*FIXED_CASES, *generate_cases(make_case, 24)]
    ]
    expect_function(answer.shrink, resize_to_half, cases)
