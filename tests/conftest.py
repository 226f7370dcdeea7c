"""Settings for every test. This file also runs on Python 3.13, for the library's tests."""

import matplotlib.pyplot as plt
import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def headless_matplotlib():
    plt.switch_backend("agg")
    yield
    plt.close("all")
