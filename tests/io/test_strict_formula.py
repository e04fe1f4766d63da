"""The arithmetic of chains, in which a missing value stays missing."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmvapy.io.columns import Chunk, Ragged
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.strict import StrictFormula
from tmvapy.io.formulas.syntax import as_text, parse

NAN = np.nan
EVENTS = Chunk(
    0,
    3,
    {
        "a": np.array([2.0, NAN, 0.0]),
        "v": Ragged(np.array([3, 1, 0]), np.array([NAN, 4.0, 1.0, NAN])),
    },
)
#: Worked out by hand. The C++ macros are held to the same table.
EXPECTED = {
    "1/a": [0.5, NAN, NAN],
    "log10(50*a)": [2, NAN, NAN],
    "sqrt(a - 1)": [1, NAN, NAN],
    "0*a": [0, NAN, 0],
    "a^0": [1, NAN, 1],
    "exp(1000*a)": [NAN, NAN, 1],
    "a > 1": [1, NAN, 0],
    "!a": [0, NAN, 1],
    "max(a, 1) + min(1, a) + sign(a)": [4, NAN, 2],
    "a > 1 || 1": [1, 1, 1],
    "a > 1 || 0": [1, NAN, 0],
    "0 && a": [0, 0, 0],
    "1 && a": [1, NAN, 0],
    "a ? 1/a : 7": [0.5, NAN, 7],
    "or(1/a, -1)": [0.5, -1, -1],
    "TMath::IsNaN(a) + 2*TMath::Finite(1/a)": [2, 1, 0],
    "Sum$(v)": [5, NAN, NAN],
    "Min$(v) + 10*Max$(v)": [41, NAN, NAN],
    "MaxIf$(v, v < 2)": [1, NAN, NAN],
    "MinIf$(or(v, -5), v > 0)": [1, NAN, NAN],
    "Sum$(or(v, 10))": [15, 10, NAN],
    "Length$(v)": [3, 1, 0],
    "1 + v[1]": [5, NAN, NAN],
    "1 + or(v[1], 0) + Alt$(v[0], 20)": [25, 21, 21],
}


@pytest.mark.parametrize("text", EXPECTED)
def test_what_is_missing_and_what_is_not(text):
    np.testing.assert_allclose(StrictFormula(text)(EVENTS), EXPECTED[text])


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
