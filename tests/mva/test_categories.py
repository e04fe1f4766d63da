"""Weight files of TMVA's Category method, against a Reader that is given every spectator."""

import subprocess

import numpy as np
import pandas as pd
import pytest
from toys import HandBooked

import tmvapy
from tmvapy.core.errors import InputError, ModelError
from tmvapy.core.files import macros


@pytest.fixture(scope="module")
def events():
    a, b, c = np.random.default_rng(3).normal(size=(3, 150))
    return pd.DataFrame({"a": a, "b": b, "c": abs(c)})  # without the idle spectator y


@pytest.fixture(scope="module")
def expected(ROOT, zoo, events):
    rows = np.column_stack([events.a, 2 * events.b, np.zeros(len(events)), events.c])
    return HandBooked(ROOT, zoo["Category"])(rows)[:, 0]


def edited(path, old, new, tmp_path):
    text = path.read_text()
    assert old in text
    (tmp_path / "edited.xml").write_text(text.replace(old, new))
    return tmp_path / "edited.xml"


@pytest.mark.parametrize("engine", ["tmva", "fast"])
def test_a_cut_on_a_spectator(zoo, events, expected, engine):
    found = tmvapy.apply(zoo["Category"], events, engine=engine, jobs=1).zeta
    assert np.array_equal(found, expected)
    # Apart from any Reader: the second category has a Fisher discriminant of a alone.
    far = events.c >= 0.7
    assert abs(np.corrcoef(found[far], events.a[far])[0, 1]) > 0.999999


def test_a_needed_spectator_is_an_input(zoo, events):
    with pytest.raises(InputError, match="no column 'c'"):
        tmvapy.apply(zoo["Category"], events.drop(columns="c"))
    assert tmvapy.apply(zoo["Category"], events.assign(c=np.nan), jobs=1).zeta.isna().all()


def test_a_spectator_as_a_variable_and_events_in_no_category(ROOT, zoo, events):
    rows = np.column_stack([events.a, 2 * events.b, np.sqrt(events.c)])
    reference = HandBooked(ROOT, zoo["category_with_gap"])(rows)[:, 0]
    found = tmvapy.apply(zoo["category_with_gap"], events, jobs=1).zeta
    in_gap = events.a.between(0, 0.5)
    assert in_gap.any()
    assert np.array_equal(found, np.where(in_gap, np.nan, reference), equal_nan=True)


@pytest.mark.parametrize("number", ["float", "double"])
def test_the_reader_of_a_model(ROOT, zoo, events, expected, number):
    model = tmvapy.Model(zoo["Category"])
    assert model.variables == ["a", "b*2", "c"]
    reader = model.reader()
    rows = [ROOT.std.vector[number]([a, 2 * b, c]) for a, b, c in events.to_numpy()]
    assert [reader.EvaluateMVA(row, "Category") for row in rows] == expected.tolist()


def test_in_cpp(zoo, events, expected, tmp_path):
    bad = edited(zoo["Category"], "c&lt;0.7", "c&lt;0.7+exit(7)", tmp_path)
    np.savetxt(tmp_path / "rows.txt", np.column_stack([events.a, 2 * events.b, events.c]))
    (tmp_path / "score.C").write_text(f"""
        #include "{macros()}/tmvapy/WeightsReader.h"
        void score() {{
           tmvapy::WeightsReader reader("{zoo["Category"]}");
           std::ifstream rows("rows.txt");
           std::ofstream scores("scores.txt");
           double zeta;
           for (float row[3]; rows >> row[0] >> row[1] >> row[2]; scores << zeta << std::endl)
              reader.Evaluate(row, 1, &zeta);
           try {{ tmvapy::WeightsReader("{bad}"); }}
           catch (const std::runtime_error &error) {{ puts(error.what()); }}
        }}""")
    command = ["root", "-l", "-b", "-q", "score.C"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert np.loadtxt(tmp_path / "scores.txt") == pytest.approx(expected, rel=1e-5)
    assert "calls the unknown function 'exit'" in result.stdout


@pytest.mark.parametrize(
    ("cut", "message"),
    [
        ("d&lt;0.7", "needs 'd', which is neither a variable nor a spectator"),
        ("b&lt;0.7", "cannot be computed from the variables and spectators"),
        ("c&lt;1.5", "must not overlap"),
    ],
)
def test_cuts_that_the_reader_cannot_follow(zoo, events, tmp_path, cut, message):
    with pytest.raises(ModelError, match=f"edited.xml: .*{message}"):
        tmvapy.apply(edited(zoo["Category"], "c&lt;0.7", cut, tmp_path), events, jobs=1)


@pytest.mark.parametrize(
    ("title", "before"),
    [
        ("Category", 'Cut="c&lt;0.7'),
        ("category_with_gap", ">(0)+(1)*x0"),
        ("category_with_gap", 'Formula="(0)+(1)*x0'),
        ("FDA", 'Formula="(0)+(1)*x0'),
    ],
)
def test_no_formula_among_the_weights_reaches_the_interpreter(zoo, events, tmp_path, title, before):
    code = f"+system(&quot;touch {tmp_path}/ran&quot;)"
    with pytest.raises(ModelError, match="unknown function 'system'"):
        tmvapy.apply(edited(zoo[title], before, before + code, tmp_path), events, jobs=1)
    assert not (tmp_path / "ran").exists()


def test_a_cross_validation_is_refused_by_name(zoo, events):
    with pytest.raises(ModelError, match="CrossValidation file only points to"):
        tmvapy.apply(zoo["folds"], events, jobs=1)
