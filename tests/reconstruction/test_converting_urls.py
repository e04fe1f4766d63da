"""``convert`` of files on a server, which the tests start on the loopback interface."""

import shutil
from pathlib import Path

import awkward as ak
import pytest
import uproot

import tmvapy


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("pattern", "options"),
    [
        ("simtel/proton*", {}),
        ("hess-hillas/*.gz", {"mapping": Path(__file__).parents[2] / "docs/mappings/hess.toml"}),
    ],
)
def test_a_url_replaces_the_output_of_its_file_by_the_same(
    data,
    server,
    tmp_path,
    pattern,
    options,
):
    pytest.importorskip("ctapipe", reason="ctapipe is not installed")
    (path,), events = data.glob(pattern), []
    shutil.copy(path, server.folder)
    for source in (path, f"http://{server.host}/{path.name}"):
        tmvapy.convert(source, tmp_path / "events.root", jobs=1, **options)
        with uproot.open(tmp_path / "events.root") as file:
            events.append(file["events"].arrays())
    assert ak.array_equal(*events, equal_nan=True)
