"""Tables of image parameters, their mappings and throughputs, as people type and save them."""

import re

import numpy as np
import pytest
import uproot
from toys import QUIET, cli

pytestmark = QUIET
TABLE = """event,tel,type,size,x,y,psi
1,1,MST,489.66,0.5,-0.25,10.5
1,2,MST,1989.6,-0.5,0.75,-60.25
2,1,MST,300.5,0.25,0.5,45.5
2,2,MST,150.25,-0.75,0.5,-45.5
"""
MAPPING = """altitude_m = 1800
[columns]
event = "event"
telescope = "tel"
type = "type"
size = "size"
x = "x"
y = "y"
psi = "psi"
width = 0.1
length = 0.3
pointing_alt = 70
pointing_az = 0
[units]
camera = "deg"
psi = "deg"
pointing = "deg"
"""


def convert(folder, table=TABLE, mapping=MAPPING, *options):
    (folder / "t.csv").write_bytes(table.encode())
    (folder / "m.toml").write_bytes(mapping.encode())
    files = folder / "t.csv", "--mapping", folder / "m.toml", "-o", folder / "out.root"
    return cli("convert", *files, "-j", 1, *options)


def sizes(folder):
    return np.hstack(uproot.open(folder / "out.root")["events/image_size_pe"].array(library="np"))


@pytest.mark.parametrize(
    "table",
    [
        "\ufeff" + TABLE.replace("\n", "\r\n"),
        "Crab run\n\n" + TABLE.upper(),
        TABLE.replace(",", ";").replace(".", ","),
        TABLE.replace(",", ", ").replace("-", "−"),
    ],
    ids=["windows", "title", "decimal-comma", "typeset"],
)
def test_other_spellings_give_the_same_images(tmp_path, table):
    result = convert(tmp_path, table, "\ufeff" + MAPPING.replace("\n", " # remark\r\n"))
    assert result.exit_code == 0, result.stderr
    np.testing.assert_allclose(sorted(sizes(tmp_path)), [150.25, 300.5, 489.66, 1989.6], rtol=1e-6)


@pytest.mark.parametrize("slip", ["mst", "MST.", "ＭＳＴ", ""])
def test_a_telescopes_type_has_one_spelling(tmp_path, slip):
    result = convert(tmp_path, TABLE.replace("2,2,MST", f"2,2,{slip}"))
    assert re.search(r"t\.csv: columns.type is both 'MST' and '.*' for telescope 2", result.stderr)
    assert not (tmp_path / "out.root").exists()


@pytest.mark.parametrize("text", ["1=1,05", "1=1,1", "2=0.9,1=1,05", "1,05"])
def test_a_throughput_with_a_decimal_comma_is_refused(tmp_path, text):
    result = convert(tmp_path, TABLE, MAPPING, "--throughput", text)
    assert "Invalid value for '--throughput'" in result.stderr
    assert not (tmp_path / "out.root").exists()


def test_whole_numbers_are_throughputs_too(tmp_path):
    assert convert(tmp_path, TABLE, MAPPING, "--throughput", "1=2,2=1").exit_code == 0
    np.testing.assert_allclose(sorted(sizes(tmp_path)), [150.25, 150.25, 244.83, 1989.6], rtol=1e-6)
