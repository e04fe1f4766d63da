import gzip

import awkward as ak
import h5py
import numpy as np
import pandas as pd
import pytest
import uproot
from hypothesis import given
from hypothesis import strategies as st
from toys import toy_events, write_tree

from tmvapy.core.errors import InputError
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.inputs import open_sources


def read(inputs, columns, size=70):
    chunks = [c for source in open_sources(inputs) for c in source.chunks(columns, size)]
    return pd.DataFrame(
        {c: np.concatenate([chunk.columns[c] for chunk in chunks]) for c in columns}
    )


def write_rntuple(path, events):
    with uproot.recreate(path) as file:
        file["events"] = {column: events[column].to_numpy() for column in events}
    with uproot.open(path) as file:
        assert "RNTuple" in file.classname_of("events")


def write_hdf5_columns(path, events):
    with h5py.File(path, "w") as file:
        for column in events:
            file[f"events/{column}"] = events[column].to_numpy()


def write_hdf5_records(path, events):
    with h5py.File(path, "w") as file:
        file["table"] = events.to_records(index=False)


@pytest.mark.parametrize(
    ("name", "write"),
    [
        ("tree.root", write_tree),
        ("rntuple.root", write_rntuple),
        ("events.parquet", lambda path, events: events.to_parquet(path)),
        ("columns.h5", write_hdf5_columns),
        ("records.h5", write_hdf5_records),
        ("odd name: é [1].dat", write_tree),
    ],
)
def test_binary_formats_keep_values_and_types(tmp_path, name, write):
    events = toy_events(200, 1, None, damaged=True)
    write(tmp_path / "file", events)
    path = (tmp_path / "file").rename(tmp_path / name)
    pd.testing.assert_frame_equal(read(path, list(events)), events)


def test_dataframes_with_missing_values_and_categories():
    frame = pd.DataFrame({"n": pd.array([1, None], "Int32"), "kind": pd.Categorical(["g", "h"])})
    (chunk,) = open_sources(frame)[0].chunks(["n", "kind"])
    np.testing.assert_equal(Formula("n")(chunk), [1, np.nan])
    np.testing.assert_equal(Formula('kind=="h"')(chunk), [0, 1])


def test_lists_per_event_in_every_format(tmp_path):
    lists = [[1.0, 2.0], [], [3.0]]
    frame = pd.DataFrame({"size": lists})
    frame.to_parquet(tmp_path / "a.parquet")
    with uproot.recreate(tmp_path / "a.root") as file:
        file["events"] = {"size": ak.Array(lists)}
    for source in open_sources([frame, tmp_path / "a.parquet", tmp_path / "a.root"]):
        sums = [Formula("Sum$(size)")(chunk) for chunk in source.chunks(["size"], 2)]
        assert np.concatenate(sums).tolist() == [3, 0, 3]


def test_leaf_lists_written_by_root(ROOT, tmp_path):
    with ROOT.TFile(str(tmp_path / "a.root"), "RECREATE") as file:
        tree, pair, other = (
            ROOT.TTree("events", ""),
            np.array([1.5, 2.5], "f4"),
            np.array([7], "f4"),
        )
        tree.Branch("hillas", pair, "width/F:length/F")
        tree.Branch("DispAbsSumWeigth", other, "fDispAbsSumWeigth/F")
        tree.Fill()
        file.Write()
        ROOT.SetOwnership(tree, False)
    found = read(tmp_path / "a.root", ["hillas.length", "width", "DispAbsSumWeigth"])
    assert found.to_numpy().tolist() == [[2.5, 1.5, 7]]


CLEAN = "event,width,kind\n1,0.25,g\n2,-1.5e-3,h\n3,,g\n"


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",,", ",NaN,").replace(",", "   "),
        CLEAN.replace("event,width", "EVENT,Width").rstrip(),
        "Crab run 64080, night 2\n\n" + CLEAN.replace("\n", "\n\n") + ",,\n",
        "Title,,\n,,\n" + CLEAN.replace(",,", ",#N/A,"),
        CLEAN.replace("kind\n", "kind\n-,deg,-\n"),
        "width,event,kind\n0.25,1,g\n-1.5e-3,2,h\n#N/A,3,g\n",
        "sep=;\n" + CLEAN.replace(",", ";"),
        "# made by hand\n# " + CLEAN.replace("\n2", "\n# a remark\n2"),
        '"event","width","kind"\n1,"0,25","g"\n2,"−1,5e-3",h\n3,"",g\n',
        ",event,width,kind,\n0,1,+0.25,g,\n1,2,-0.0015,h,\n2,3,NA,g,\n",
    ],
)
def test_text_tables_as_people_save_them(tmp_path, text):
    (tmp_path / "a.csv").write_bytes(text.encode())
    found = read(tmp_path / "a.csv", ["event", "width", "kind"], size=2)
    assert found["event"].tolist() == [1, 2, 3]
    assert found["event"].dtype == np.int64
    np.testing.assert_equal(found["width"].to_numpy(), [0.25, -0.0015, np.nan])
    assert found["kind"].tolist() == ["g", "h", "g"]


@given(st.lists(st.floats(), min_size=1), st.sampled_from([",", ";", "\t", " "]))
def test_no_number_changes_on_its_way_through_text(tmp_path_factory, values, separator):
    path = tmp_path_factory.getbasetemp() / "numbers.csv.gz"
    lines = [f"i{separator}x", *(f"{i}{separator}{x!r}" for i, x in enumerate(values))]
    path.write_bytes(gzip.compress("\n".join(lines).encode()))
    np.testing.assert_equal(read(path, ["x"])["x"].to_numpy() + 0.0, np.array(values) + 0.0)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"1,2\n3,4\n", "no header line"),
        (b"a,b\n1,2\n\n3\n", "line 4 has 1 fields, but the header has 2"),
        (b"a,b\n1,2\n3,4,5\n", "line 3 has 3 fields"),
        (b"a,b\n1,2\n1,x2\n", "line 3, column 'b': 'x2' is not a number"),
        (b"a;b\n1;1,234\n2;12,500\n", "line 2, column 'b': '1,234' is ambiguous"),
        (b"a;b\n1;0,5\n2;1.234\n", "line 3, column 'b': '1.234' is ambiguous"),
        (b"a,b\n1,2\n#DIV/0!,3\n", "line 3, column 'a': '#DIV/0!' is not a number"),
        (b"a,b,b\n1,2,3\n", "2 columns are named 'b'"),
        (b"a,bb\n1,2\n", "no column 'b'. The nearest is 'bb'"),
        ("a,b\n1,2\n".encode("utf-16"), "not UTF-8"),
        (b"", "empty"),
    ],
)
def test_bad_tables_name_the_cause(tmp_path, content, message):
    (tmp_path / "a.csv").write_bytes(content)
    with pytest.raises(InputError, match=f"a.csv: .*{message}"):
        read(tmp_path / "a.csv", ["a", "b"])


def test_globs_and_file_lists(tmp_path):
    for seed in (1, 2):
        write_tree(tmp_path / f"run {seed}.root", toy_events(3, seed, True))
    listing = f'\ufeff# runs\r\nrun 2.root\r\n\r\n"{tmp_path}/run 1.root:events"\r\n'
    (tmp_path / "runs.txt").write_bytes(listing.encode())

    def runs(*inputs):
        return read([str(tmp_path / name) for name in inputs], ["runNumber"]).runNumber[::3] % 10

    assert runs("run*.root").tolist() == [1, 2]
    assert runs("*.root:events").tolist() == [1, 2]
    assert runs("runs.txt").tolist() == [2, 1]
    assert runs("run 2.root", "*.root", "runs.txt").tolist() == [2, 1]  # each file counts once


def test_every_bad_input_is_listed(tmp_path):
    good = write_tree(tmp_path / "good.root", toy_events(2000, 1, True))
    (tmp_path / "cut.root").write_bytes(good.read_bytes()[:900])
    (tmp_path / "page.root").write_text("<html>404</html>")
    (tmp_path / "list.txt").write_text("good.root\ngone.root\n")
    with uproot.recreate(tmp_path / "two.root") as file:
        file.mktree("data", {"width": "f4"})
        file.mktree("config", {"x": "f4"})
    causes = {
        "cut.root": "cannot be read",
        "page.root": "its content is not that of a .root file",
        "list.txt": "line 2: no such file",
        "two.root": "holds several trees. Name one of data, config",
        "two.root:dat": "has no tree 'dat'",
        "two.root:config": "no column 'width'",
        "none*.root": "matches no file",
    }
    with pytest.raises(InputError) as raised:
        open_sources([f"{tmp_path}/{name}" for name in causes], columns=["width"])
    for name, cause in causes.items():
        assert f"{name}: {cause}" in str(raised.value)


def test_rows_with_a_field_more_than_the_header_are_no_header(tmp_path):
    (tmp_path / "t.csv").write_text("a,b\n1,2,\n3,4,\n")
    with pytest.raises(InputError, match="as many fields"):
        open_sources(tmp_path / "t.csv", columns=["a"])
