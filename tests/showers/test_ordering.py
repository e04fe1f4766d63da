import numpy as np
import pytest

from tmvapy.showers.ordering import brightest_first


@pytest.mark.parametrize("seed", range(20))
def test_the_order_is_that_of_lexsort(seed):
    random = np.random.default_rng(seed)
    count = seed * 20
    odd = [np.nan, np.inf, -np.inf, 0.0, -0.0, -99, 100, np.nextafter(100, 101), 10.0 ** (2 * seed)]
    size = np.where(random.random(count) < 0.5, random.choice(odd, count), random.random(count))
    size = size.astype(np.float32 if seed % 2 else np.float64)
    group, nearness = random.integers(30, size=count) * 1000, random.integers(3, size=count)
    assert brightest_first(group, size).tolist() == np.lexsort((-size, group)).tolist()
    expected = np.lexsort((nearness, -size, group))
    assert brightest_first(group, size, nearness).tolist() == expected.tolist()
