"""The array type, and checks on arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def is_singular(covariance: Array) -> bool:
    """Tell if a covariance is not positive definite, whatever its variables' units."""
    scale = np.sqrt(np.abs(np.diag(covariance))) + 1e-150
    return np.linalg.eigvalsh(covariance / np.outer(scale, scale))[0] < 1e-10
