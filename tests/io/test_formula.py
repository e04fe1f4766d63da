import awkward as ak
import numpy as np
import pytest
import uproot
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from toys import tree_formula

from tmvapy.core.errors import ConfigError, InputError
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.formulas.functions import FUNCTIONS
from tmvapy.io.inputs import open_sources

SPECIAL = [0.0, 1.0, -1.0, 0.5, -2.5, 2.5, 3.0, 800.0, -800.0, 1e-30]


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    rng, size = np.random.default_rng(5), 40
    columns = {
        "a": np.append(SPECIAL, rng.normal(0, 3, size - len(SPECIAL))),
        "b": rng.choice(SPECIAL, size).astype(np.float32),
        "n": rng.integers(-5, 6, size).astype(np.int32),
        "mask": rng.integers(0, 16, size).astype(np.uint64),
        "hole": rng.choice([np.nan, np.inf, -np.inf, 2.0], size),
        "fixed": rng.normal(size=(size, 3)).astype(np.float32),
        "tel": ak.Array([rng.normal(size=k) for k in rng.integers(0, 5, size)]),
    }
    path = tmp_path_factory.mktemp("formula") / "events.root"
    with uproot.recreate(path) as file:
        types = {
            k: v.type.content if k == "tel" else (v.dtype, v.shape[1:]) for k, v in columns.items()
        }
        file.mktree("events", types).extend(columns)
    return path


@pytest.fixture(scope="module")
def chunk(path):
    (source,) = open_sources(path)
    return next(source.chunks(source.columns))


def named(count):
    return st.sampled_from(
        [n for n, (k, _) in FUNCTIONS.items() if k == count and n[0].isalpha() and n != "neg"]
    )


ATOMS = st.sampled_from(["a", "b", "n", "mask", "fixed[1]", "2", "0", "0.5", "1e-2", "3.", "pi"])
# No brackets are added, so these test the order of operations too. TTreeFormula crashes on % 0.
OPERATORS = st.sampled_from(
    [
        "+",
        "-",
        "*",
        "/",
        "*",
        "/",
        "+",
        "-",
        "^",
        "**",
        "<",
        ">",
        "<=",
        ">=",
        "==",
        "!=",
        "&&",
        "||",
        "*-",
        "/-",
        "+-",
        "--",
    ]
)
SHAPES = ["{0}{op}{1}", "{0} {op} {1}", "{0}{op}{1}", "({0})", "(-{0})", "!({0})"]
SHAPES += ["(({0})?({1}):({2}))", "{unary}({0})", "{binary}({0},{1})"]


@st.composite
def formulas(draw, depth=3):
    if not depth or not draw(st.integers(0, 4)):
        return draw(ATOMS)
    shape = draw(st.sampled_from(SHAPES))
    parts = [draw(formulas(depth - 1)) for i in range(3) if f"{{{i}}}" in shape]
    return shape.format(*parts, op=draw(OPERATORS), unary=draw(named(1)), binary=draw(named(2)))


def assert_like_root(ROOT, path, chunk, text):
    expected = tree_formula(ROOT, path, [text])[:, 0]
    np.testing.assert_allclose(Formula(text)(chunk), expected, rtol=1e-9, atol=1e-12, err_msg=text)


@settings(max_examples=400)
@given(formulas())
def test_random_formulas_equal_ttreeformula(ROOT, path, chunk, text):
    try:
        Formula(text)
    except ConfigError as error:
        assume("does not test a range" not in str(error))
    assert_like_root(ROOT, path, chunk, text)


@pytest.mark.parametrize("name", [n for n in FUNCTIONS if n[0].isalpha() and n != "neg"])
def test_every_function_equals_ttreeformula(ROOT, path, chunk, name):
    count = FUNCTIONS[name][0]
    assert_like_root(ROOT, path, chunk, f"{name}({','.join('ab'[:count])})+0*a")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "a%3*2",
            "n%4",
            "a/2%3",
            "-a%3",
            "2*a%7",
            "(mask>>1)&1",
            "mask>>2&1",
            "1<<mask",
            "mask&5|8",
        ),
        *(
            "mask&2==2",
            "a<b==1",
            "-a^2",
            "a^2^0.5",
            "n?a:b>0?1:2",
            "!n*a",
            "0x1F&mask",
            "a+b-n*a/b",
        ),
        *("tel[0]", "tel[2]+fixed[2]", "Alt$(tel[2],-1)", "Alt$(tel[1]*2,a)+1", "fixed[mask%3]"),
        *(
            "Sum$(tel)",
            "Sum$(tel*tel>a)",
            "Max$(tel)",
            "Min$(fixed)",
            "Length$(tel)",
            "Sum$(tel*fixed)",
        ),
        *("MaxIf$(tel,tel<0)", "MinIf$(fixed,fixed>b)", "Max$(tel)/Sum$(abs(tel))"),
        *(
            "log10(hole)",
            "min(a,hole)",
            "max(hole,a)",
            "hole>0?1:2",
            "!hole",
            "hole&&a",
            "sign(hole)",
        ),
    ],
)
def test_chosen_formulas_equal_ttreeformula(ROOT, path, chunk, text):
    assert_like_root(ROOT, path, chunk, text)


def test_a_nan_does_not_hide_behind_a_guard(chunk):
    bad = ~np.isfinite(chunk.columns["hole"])
    for text in ("log10(hole)", "min(a,hole)", "hole>0"):
        assert np.array_equal(np.isnan(Formula(text).checked(chunk)), bad)
    assert np.isfinite(Formula("TMath::Finite(hole) ? hole : -1").checked(chunk)).all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a = 1", "write =="),
        ("0 < a < 5", "a<b && b<c"),
        ("lg10(a)", "nearest is 'log10'"),
        ("pow(a)", "takes 2"),
        ("(a", "expected '\\)'"),
        ("a b", "expected an operator"),
        ("1 << a + 1", "brackets around a shift"),
        ('gSystem->Exec("true")', "formula"),
        ('system("true")', "unknown function 'system'"),
        ("(" * 50 + "a" + ")" * 50, "nested deeper"),
        ("a" + "+a" * 3000, "chains more"),
        ("!" * 5000 + "a", "chains more"),
        ("a" * 20_000, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_formulas_name_the_cause(text, cause):
    with pytest.raises(ConfigError, match=cause):
        Formula(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("tel*2", "'tel' holds several"), ("a[0]", "takes no index"), ('a=="g"', "text")],
)
def test_a_column_of_the_wrong_shape_is_named(chunk, text, cause):
    with pytest.raises(InputError, match=cause):
        Formula(text)(chunk)


@settings(max_examples=500)
@given(
    st.lists(
        st.sampled_from(
            [*'()[]+-*/%^<>=!&|?:,." ', *["a", "tel", "1", "1e999", "Sum$", "Alt$", "min"]]
        )
    )
)
def test_any_text_gives_numbers_or_a_message(chunk, pieces):
    try:
        formula = Formula("".join(pieces))
        assume(set(formula.columns) <= set(chunk.columns))
        assert formula.checked(chunk).shape == (chunk.size,)
    except (ConfigError, InputError):
        pass
