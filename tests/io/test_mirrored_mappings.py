"""A mirrored mapping is refused with the lines that mend it, and a right one never is."""

import re
import tomllib
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import uproot
from toys import cli

import tmvapy
from tmvapy.core.errors import InputError
from tmvapy.io.images.files import open_inputs
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.mirrors import refusing_mirrors

MAPPINGS = Path(__file__).parents[2] / "docs/mappings"
SAMPLES = {
    "gammas": ("cta-north", "cta-north-hillas/cta_gammas_diffuse.dl1.h5"),
    "protons": ("cta-north", "cta-north-hillas/cta_protons.dl1.h5"),
    "south": ("cta-south", "cta-south-hillas/gamma_diffuse_cta.hdf5"),
    "on axis": ("cta-south", "cta-south-hillas/gamma_cta.hdf5"),
}
MIRRORS = {
    "x": {"x": "-hillas_x"},
    "y": {"y": "-hillas_y"},
    "x with psi": {"x": "-hillas_x", "psi": "180 - hillas_psi"},
    "y with psi": {"y": "-hillas_y", "psi": "-hillas_psi"},
    "both": {"x": "-hillas_x", "y": "-hillas_y"},
    "swapped": {"x": "hillas_y", "y": "hillas_x"},
    "swapped with psi": {"x": "hillas_y", "y": "hillas_x", "psi": "90 - hillas_psi"},
    "psi": {"psi": "-hillas_psi"},
    "east": {"position_y": "-pos_y"},
    "east and north": {"position_x": "-pos_y", "position_y": "pos_x"},
    "camera and ground": {"y": "-hillas_y", "psi": "-hillas_psi", "position_y": "-pos_y"},
}


def changed(text, columns):
    for name, formula in columns.items():
        text = re.sub(rf"(?m)^{name} = .*$", f'{name} = "{formula}"', text, count=1)
    return text


def geometry(path, text, folder):
    (folder / "map.toml").write_text(text)
    tmvapy.convert(path, folder / "events.root", mapping=folder / "map.toml", jobs=1)
    with uproot.open(folder / "events.root") as file:
        return file["events"].arrays(["x_deg", "y_deg", "core_x_m", "core_y_m"], library="pd")


@pytest.mark.parametrize(
    ("sample", "mirror"),
    [
        *(("gammas", mirror) for mirror in MIRRORS),
        *(("protons", mirror) for mirror in ("y with psi", "psi", "east")),
        *(("south", mirror) for mirror in ("y with psi", "swapped with psi")),
        ("on axis", "psi"),
    ],
)
def test_the_advice_mends_a_mirrored_mapping(data, tmp_path, sample, mirror):
    mapping, path = SAMPLES[sample]
    right = (MAPPINGS / f"{mapping}.toml").read_text()
    columns = MIRRORS[mirror]
    if mapping == "cta-south":
        columns = {name: formula.replace("hillas_", "") for name, formula in columns.items()}
    wrong = changed(right, columns)
    with pytest.raises(InputError, match="mapping is mirrored") as refusal:
        geometry(data / path, wrong, tmp_path)
    assert not (tmp_path / "events.root").exists()
    advice = tomllib.loads(str(refusal.value).partition("[columns]\n")[2])
    # Half a turn of the camera also turns psi, which leaves the axis as it is.
    assert set(advice) == ({"x", "y", "psi"} if mirror == "both" else set(columns))
    np.testing.assert_allclose(
        geometry(data / path, changed(wrong, advice), tmp_path),
        geometry(data / path, right, tmp_path),
        rtol=1e-3,
        atol=1e-3,
    )


def test_without_truth_the_positions_show_a_mirror_but_not_its_place(data, tmp_path):
    text = re.sub(r"(?m)^true_.*$", "", (MAPPINGS / "cta-north.toml").read_text())
    path, mapping = data / SAMPLES["protons"][1], tmp_path / "map.toml"
    assert geometry(path, text, tmp_path).x_deg.count() > 300
    mapping.write_text(changed(text, MIRRORS["east"]))
    result = cli(
        "tables", "-s", data / SAMPLES["gammas"][1], "--mapping", mapping, "-o", tmp_path / "t.npz"
    )
    assert result.exit_code == 1
    assert 'position_y = "-(-pos_y)"' in result.stderr
    assert 'y = "-(hillas_y)"\n  psi = "-(hillas_psi)"' in result.stderr


@pytest.mark.parametrize("sample", SAMPLES)
def test_no_part_of_a_right_table_is_refused(data, sample):
    mapping = read_mapping(MAPPINGS / f"{SAMPLES[sample][0]}.toml")
    batch = max(open_inputs(data / SAMPLES[sample][1], mapping)[0].batches(), key=len)
    parts = [
        batch.part(start, start + size)
        for size in (1, 5, 30, 100)
        for start in range(0, len(batch), max(size, 25))
    ]
    for telescope in np.unique(batch.telescope)[:20]:
        (rows,) = np.nonzero(batch.telescope == telescope)
        images = {"event": batch.event[rows], "telescope": batch.telescope[rows]}
        parts.append(replace(batch, **images, content=batch.content.take(rows)))
    for part in parts:
        assert len(list(refusing_mirrors(iter([part]), mapping))) == 1
