"""A chain's operations, against analytic answers and numpy's linear algebra."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmvapy.chain.definition import load_chain
from tmvapy.chain.event_table import EventTable
from tmvapy.core.errors import ConfigError
from tmvapy.io.columns import Ragged

NAN = np.nan
SEEDS = st.integers(0, 10**6)
POINT = {"point": ["image_x", "image_y"], "axis": "image_psi"}


def run(operation, gives, images, **arguments):
    """What an operation gives for one event with these columns per image."""
    stage = {"name": "own", "operation": operation, "gives": gives, **arguments}
    chain = load_chain({"stages": [stage, {"name": "class", "variables": ["n_images"]}]})
    count = np.array([len(next(iter(images.values())))])
    columns = {f"image_{name}": Ragged(count, np.array(v, float)) for name, v in images.items()}
    table = EventTable(columns | {"image_telescope": Ragged(count, np.arange(count[0]))})
    table.define(chain.stages[0].results)
    return [table.values(name).squeeze() for name in gives]


def test_a_weighted_mean_skips_the_weight_of_a_missing_value():
    images = {"a": [1, 4, NAN], "b": [NAN, NAN, NAN], "w": [1, 2, 100]}
    keys = {"values": ["image_a", "image_b"], "weight": "image_w"}
    np.testing.assert_allclose(run("weighted_mean", ["a", "b"], images, **keys), [3, NAN])
    assert run("weighted_mean", ["a", "b"], images, **keys, otherwise=-1) == [3, -1]


def test_an_image_sees_a_point_along_and_across_its_axis():
    images = {"x": [1, 1], "y": [1, 1], "psi": [np.pi / 2, np.pi]}
    keys = {"point": ["0", "3"], "origin": ["image_x", "image_y"], "axis": "image_psi"}
    along, across = run("to_image_frame", ["image_l", "image_t"], images, **keys)
    np.testing.assert_allclose([along, across], [[2, 1], [1, -2]], atol=1e-6)


def test_two_round_gaussians_combine_by_their_inverse_variances():
    images = {"x": [0, 5, 9], "y": [1, 1, NAN], "psi": [0.3, 2, 1], "s": [1, 2, 0.01]}
    found = run("combine_points", ["x", "y", "s"], images, **POINT, errors=["image_s", "image_s"])
    np.testing.assert_allclose(found, [1, 1, np.sqrt(2 / (1 + 1 / 4))], rtol=1e-5)


@given(SEEDS, st.integers(1, 6))
def test_combined_points_are_the_least_squares_fit(seed, count):
    rng = np.random.default_rng(seed)
    (x, y), psi = rng.normal(size=(2, count)), rng.uniform(-4, 4, count)
    along, across = rng.uniform(0.1, 0.3, count), rng.uniform(0.02, 0.1, count)
    design = np.concatenate(
        [
            np.array([np.cos(psi), np.sin(psi)]).T / along[:, None],
            np.array([-np.sin(psi), np.cos(psi)]).T / across[:, None],
        ]
    )
    measured = (design * np.tile(np.array([x, y]).T, (2, 1))).sum(axis=1)
    expected = [
        *np.linalg.lstsq(design, measured)[0],
        np.linalg.inv(design.T @ design).trace() ** 0.5,
    ]
    images = {"x": x, "y": y, "psi": psi, "a": along, "b": across}
    found = run("combine_points", ["x", "y", "s"], images, **POINT, errors=["image_a", "image_b"])
    np.testing.assert_allclose(found, expected, atol=2e-4)


@given(st.floats(0.05, 3.09), st.floats(-3, 3))
def test_axes_cross_at_their_common_point(angle, first):
    psi = np.array([first, first + angle])
    images = {"x": 0.4 + [1, -2] * np.cos(psi), "y": -0.7 + [1, -2] * np.sin(psi), "psi": psi}
    found = run("intersect_axes", ["x", "y", "opening"], images, **POINT)
    np.testing.assert_allclose(found, [0.4, -0.7, np.sin(angle) ** 2 / 4], atol=5e-4)


@pytest.mark.parametrize("psi", [[0.7], [0.7, 0.7 + np.pi], [0.7, NAN]])
def test_one_axis_or_parallel_ones_cross_nowhere(psi):
    images = {"x": [1, 2][: len(psi)], "y": [0, 5][: len(psi)], "psi": psi}
    found = run("intersect_axes", ["x", "y", "opening"], images, **POINT, weight="3000")
    np.testing.assert_array_equal(found, [NAN, NAN, 0])


@given(SEEDS, st.floats(0.002, 0.01), st.floats(-0.003, 0.003))
def test_the_parallax_is_that_of_a_point_at_a_distance(seed, shift, turn):
    rng = np.random.default_rng(seed)
    place, weight = rng.normal(0, 100, (4, 2)) @ [1, 1j], rng.uniform(1, 9, 4)
    centroid = 0.3 - 0.2j - (shift + 1j * turn) * place
    images = {"x": centroid.real, "y": centroid.imag, "u": place.real, "v": place.imag, "w": weight}
    keys = {"point": POINT["point"], "telescope": ["image_u", "image_v"], "weight": "image_w"}
    gives = ["parallax", "twist", "image_bx", "image_by"]
    parallax, twist, base_x, base_y = run("parallax", gives, images, **keys)
    np.testing.assert_allclose([parallax, twist], [shift, abs(turn)], atol=1e-7)
    base = np.average(place, weights=weight) - place
    np.testing.assert_allclose(base_x + 1j * base_y, base, atol=1e-4)
    alone = run("parallax", gives, {name: values[:1] for name, values in images.items()}, **keys)
    np.testing.assert_array_equal(alone, [NAN, NAN, 0, 0])


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"operation": "weighted_meen"}, "nearest is 'weighted_mean'"),
        ({"gives": ["a", "b"]}, "needs 1 names"),
        ({"gives": ["image_a"]}, "image_a must not start with image_"),
        ({"variables": ["a"]}, "unknown key 'variables'"),
        ({"results": {"mean": "1"}}, "assigns mean twice"),
        ({"gives": ["class"]}, "assigns class, as stage own does already"),
    ],
)
def test_a_slip_in_an_operation_is_named(changes, message):
    stage = {"name": "own", "operation": "weighted_mean", "values": ["image_x"], "gives": ["mean"]}
    with pytest.raises(ConfigError, match=message):
        load_chain({"stages": [stage | changes, {"name": "class", "variables": ["n_images"]}]})
