"""No row of a text table vanishes, and none is added."""

import csv
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmvapy.core.errors import InputError
from tmvapy.io.inputs import open_sources

NAN = np.nan
WRITTEN_BY_R = Path(__file__).parents[1].joinpath("written_by_r")


def column(path, name="a"):
    chunks = open_sources(path)[0].chunks([name], 3)
    return np.concatenate([chunk.columns[name] for chunk in chunks])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kind,a,b\ngamma,,\nproton,1,2\n", [NAN, 1]),
        ("kind,a,b\ngamma,,\nproton,,\ngamma,1,2\n", [NAN, NAN, 1]),
        ("# kind,a,b\ngamma,,\nproton,1,2\n", [NAN, 1]),
        ("# kind,a,b\ngamma,NA,NA\nproton,1,2\n", [NAN, 1]),
        ("a,b\n,\n1,2\n\n \n,\n# remark, this\n3,4\n,\n\n,\n# end", [NAN, 1, NAN, 3]),
        ("a\tb\n1\t2\n\t\n\n3\t4\n\t\n", [1, NAN, 3]),
        ('a\n""\n1\n""\n\n3\n""\n', [NAN, 1, NAN, 3]),
        ("a\tb\n1\t2\n \t \n3\t4\n", [1, NAN, 3]),
        ("a\n0,5\n1,25\n", [0.5, 1.25]),
        ("a\tb\n1.234\t1\n574\t2\n", [1.234, 574]),
        ("a b c\n1 2 3\n\n \n    \n4 5 6", [1, 4]),
        (
            "b,a\n1,2\n#N/A,3\n#DIV/0!,4\n#NAME?,5\n###,6\n#Note, this\n#1,7\n####\n1,8",
            [2, 3, 4, 5, 6, 8],
        ),
        ("a,b\n[TeV],\n1,2\n", [1]),
        ("a,b\n", []),
        ('a,b\n1,"cloud\n\n# 7,8\nat ""22"" h\n"\n2,x\n', [1, 2]),
        ('"Crab\nnight 1";;\n"b\n(deg)";a;c\n"x\r\ny";1;"u\nv"\nx;2;y\n', [1, 2]),
    ],
)
def test_which_lines_are_events(tmp_path, text, expected):
    (tmp_path / "t.csv").write_text(text)
    np.testing.assert_array_equal(column(tmp_path / "t.csv"), expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("kind,a,b\ngamma,,?\nproton,1,2\n", r"line 2: '\?' stands above numbers"),
        ("Crab, first night\na,b\n1,2\n", "line 2: 'a' stands above numbers. Start a title"),
        ('a,b\n1,x\n2,"y\n3,z\n4,"w\n5,v\n', "line 3 opens a quote"),
        ('a,b\n1,x\n2,"\n3,"\n', "line 3 opens a quote"),
        ('a,b\n1,"x\ny"\n2,z\nw,z\n', "line 5, column 'a'"),
        ("a b c\n1 2 3\n  \n4 5 6\n", "line 3 may be blank or an event"),
        ("a,b,c\n1,2,3\n,\n4,5,6\n", "line 3 has 2 fields"),
        ("a,b\n" + "1,2\n\n" * 3000 + "x,2\n3,4\n", "line 6002, column 'a': 'x' is not a number"),
    ],
    ids=range(8),
)
def test_a_doubtful_line_is_refused(tmp_path, monkeypatch, text, message):
    monkeypatch.setattr("tmvapy.io.tables.text._BLOCK_CHARACTERS", 1000)
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=rf"t\.csv: {message}"):
        column(tmp_path / "t.csv")


@given(
    notes=st.lists(st.text('x1,"#\n', max_size=8).map("x{}".format), min_size=1, max_size=8),
    separator=st.sampled_from(",;\t"),
    block=st.sampled_from([1, 30, 10_000]),
)
def test_line_breaks_in_quoted_cells(tmp_path_factory, notes, separator, block):
    path = tmp_path_factory.mktemp("breaks") / "t.csv"
    with path.open("w", newline="") as file:
        rows = [(note, row, note) for row, note in enumerate(notes)]
        csv.writer(file, delimiter=separator).writerows([("b", "a", "c"), *rows])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tmvapy.io.tables.text._BLOCK_CHARACTERS", block)
        assert column(path).tolist() == list(range(len(notes)))


@given(
    rows=st.lists(st.tuples(*[st.just(NAN) | st.floats()] * 3), max_size=12),
    width=st.integers(1, 3),
    marks=st.sampled_from([",.", ";.", ";,", "\t.", "\t,", "|."]),
    index=st.booleans(),
    block=st.sampled_from([1, 30, 10_000]),
)
def test_what_pandas_writes_comes_back(tmp_path_factory, rows, width, marks, index, block):
    frame = pd.DataFrame([*rows, (0.5, 0.5, 0.5)], columns=["a", "b", "c"]).iloc[:, :width]
    path = tmp_path_factory.getbasetemp() / "frame.csv"
    frame.to_csv(path, sep=marks[0], decimal=marks[1], index=index)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tmvapy.io.tables.text._BLOCK_CHARACTERS", block)
        for name in frame:
            np.testing.assert_array_equal(column(path, name), frame[name])


@pytest.mark.parametrize("missing", ["NaN", "nan", "NA", ""])
def test_a_column_of_words_may_lack_one(tmp_path, missing):
    frame = pd.DataFrame({"kind": ["gamma", None, "proton"], "a": [1, 2, 3]})
    frame.to_csv(tmp_path / "t.csv", na_rep=missing, index=False)
    assert column(tmp_path / "t.csv", "kind").tolist() == ["gamma", missing, "proton"]
    assert column(tmp_path / "t.csv").tolist() == [1, 2, 3]


def test_a_raw_column_is_the_stored_one(tmp_path):
    (tmp_path / "t.csv").write_text("A,b\n-99,2\n")
    assert column(tmp_path / "t.csv", "raw.a").tolist() == [-99]


@pytest.mark.parametrize(
    "name", ["table.txt", "table_tabs.txt", "table_no_row_names.txt", "csv.csv", "csv2.csv"]
)
def test_what_r_writes(name):
    path = WRITTEN_BY_R / name
    np.testing.assert_array_equal(column(path, "size"), [1e5, NAN, 0.25, -np.inf])
    np.testing.assert_array_equal(column(path, "n"), [1, 2, NAN, 4])
    np.testing.assert_array_equal(column(path, "good"), [1, 0, NAN, 1])
    assert column(path, "kind")[1] == "cosmic ray"


def test_row_names_of_r_are_known_only_by_their_quotes():
    assert column(WRITTEN_BY_R / "table_one_column.txt", "size")[2] == 0.25
    with pytest.raises(InputError, match=r"row\.names=FALSE"):
        column(WRITTEN_BY_R / "table_no_quotes.txt", "size")


@pytest.mark.parametrize(("name", "gap"), [("t.txt", " "), ("t.dat", " \t"), ("t.csv", ",")])
def test_a_header_of_read_file_gives_the_values_of_root(ROOT, tmp_path, name, gap):
    rows = ["0.1 0.2 -3 4 0.1 gamma 9007199254740993", "1e3 16777217 5 6 1e-300 proton 2"]
    body = "\n".join(row.replace(" ", gap) for row in rows)
    (tmp_path / name).write_text(
        f"# one two three four five six seven\na:b/F:c/I:d:e/D:f/C:g/L\n{body}\n"
    )
    tree = ROOT.TTree()
    assert tree.ReadFile(str(tmp_path / name)) == 2
    for leaf in "abcdeg":
        assert column(tmp_path / name, leaf).tolist() == [getattr(event, leaf) for event in tree]
    assert column(tmp_path / name, "f").tolist() == ["gamma", "proton"]


def test_a_cell_must_fit_its_declared_type(tmp_path):
    (tmp_path / "t.txt").write_text("a/I:b/F\n1 2\n1.5 2\n")
    with pytest.raises(InputError, match="line 3, column 'a': is no int32"):
        column(tmp_path / "t.txt")
