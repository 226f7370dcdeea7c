from functools import cache

import numpy as np

from nnprimer import Classifier, datasets
from primer_live.checks import expect_close, generate_cases, patch_variable


class ShuffledHistoryClassifier(Classifier):
    @property
    def history_(self):
        """The losses with all but the last shuffled, so that only the last is informative."""
        *earlier, last = super().history_
        return [*np.random.default_rng(self.seed).permutation(earlier), last]


@cache
def train_model(seed):
    """A cached equivalent of the starter's `train`."""
    model = ShuffledHistoryClassifier(
        hidden=(2,), activation="tanh", epochs=200, learning_rate=0.1, seed=seed
    )
    return model.fit(*datasets.xor())


def make_case(rng, size):
    return rng.choice(8, size + 1, replace=False).tolist()


def check_answer(answer):
    with patch_variable(answer, "train", train_model):
        for seeds in [[1, 2, 3, 4], [5], *generate_cases(make_case, count=25, max_size=5)]:
            expected = min(train_model(seed).history_[-1] for seed in seeds)
            expect_close(
                answer.best_of(list(seeds)).history_[-1], expected, tolerance=1e-9, at=seeds
            )
