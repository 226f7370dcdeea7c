"""Type aliases."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]
Data = Any  # a number, nested lists, an array or a data frame
type Generator = np.random.Generator  # evaluated lazily, since numpy.random is slow to import
