"""The arithmetic of chains, in which a missing value stays missing."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from missing_values import EVENTS, EXPECTED

from tmvapy.io.columns import Chunk, Ragged
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.formulas.syntax import as_text, parse

A, V = zip(*EVENTS, strict=True)
CHUNK = Chunk(0, 3, {"a": np.array(A), "v": Ragged(np.array([*map(len, V)]), np.concatenate(V))})


@pytest.mark.parametrize("text", EXPECTED)
def test_what_is_missing_and_what_is_not(text):
    np.testing.assert_allclose(StrictFormula(text)(CHUNK), EXPECTED[text])


def _combined(parts):
    operators = ["+", "-", "*", "/", "^", "%", "<", "==", "&&", "||"]
    return st.one_of(
        st.builds("({}){}({})".format, parts, st.sampled_from(operators), parts),
        st.builds("{}{}{}".format, parts, st.sampled_from(operators[:4]), parts),
        st.builds("(({}) ? ({}) : ({}))".format, parts, parts, parts),
        st.builds("{}({})".format, st.sampled_from(["", "!", "log", "sqrt", "sign"]), parts),
        st.builds("(-({}))".format, parts),
    )


FORMULAS = st.recursive(st.sampled_from(["a", "2", "0.5", "v[1]", "Sum$(v[])"]), _combined)


@given(FORMULAS)
def test_a_syntax_tree_is_written_as_it_is_read(text):
    assert parse(as_text(parse(text))) == parse(text)


@given(FORMULAS.filter(lambda text: "sqrt" not in text))
def test_a_value_that_is_not_missing_is_that_of_ttree_draw(text):
    events = Chunk(0, 2, {"a": np.array([2.0, -3]), "v": Ragged.of_matrix(np.eye(2) + 1)})
    strict, plain = StrictFormula(text)(events), Formula(text)(events)
    np.testing.assert_array_equal(strict[np.isfinite(strict)], plain[np.isfinite(strict)])
