"""HDF5 files in a session that has loaded one copy of HDF5, and then ROOT."""

import subprocess
import sys
from pathlib import Path

import pytest

DL2 = Path(__file__).parents[1] / "stored/second/dl2.h5"
SESSION = """
import sys, {first}, ROOT
ROOT.TMVA.Reader("Silent")
from tmvapy.io.ctapipe.files import open_source
with open_source(sys.argv[1]) as source:
    print(len(source.file_.root.dl1.event.subarray.trigger.read()))
"""


@pytest.mark.slow
@pytest.mark.usefixtures("ROOT")
@pytest.mark.parametrize("first", ["tables", "h5py", "tables, h5py"])
def test_a_file_of_ctapipe_is_still_read(first):
    pytest.importorskip("ctapipe")
    command = [sys.executable, "-c", SESSION.format(first=first), DL2]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert (done.returncode, done.stdout) == (0, "18\n"), done.stderr[-2000:]
