"""A model as the set of files that Eventdisplay's VTMVAEvaluator loads."""

import re
import shutil
import tempfile
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.analysis.bands import ENERGIES, ZENITHS
from tmvapy.analysis.schema import DEFAULT_CUT
from tmvapy.engines.tmva import runtime
from tmvapy.errors import ConfigError, ModelError, OutputError, warn
from tmvapy.events.columns import Array
from tmvapy.events.syntax import without_spaces
from tmvapy.executors import Processes, result_of
from tmvapy.files import PathLike
from tmvapy.model.eventdisplay import BINDABLE
from tmvapy.model.manifest import CURVE_PERCENTS, Manifest
from tmvapy.model.opening import open_model
from tmvapy.model.stored import StoredModel

CUT_LINES = "ANASUM.GammaHadron.BDT.dat"
_HISTOGRAM_BINS = 10_000
_ENERGY = re.compile(rf"log10\(({'|'.join(ENERGIES)})\)")
_FRIEND = (
    "Eventdisplay can still use it through a friend tree: tmvapy apply MODEL X.mscw.root -o FOLDER"
)


@dataclass(frozen=True)
class _BinFile:
    path: Path
    energy: str
    ranges: Array
    #: effS, then effB.
    shares: Array


def export_set(
    location: PathLike,
    folder: Path,
    flavour: str,
    cut: str | float | None,
    epoch: str,
    overwrite: bool,
) -> list[Path]:
    if flavour not in BINDABLE:
        raise ConfigError(f"unknown flavour '{flavour}'. Choose {' or '.join(BINDABLE)}.")
    if not re.fullmatch(r"\w+", epoch):
        raise ConfigError(f"the epoch '{epoch}' must be one word, such as V6_2016_2017_ATM61")
    model = open_model(location)
    if model.manifest is None:
        raise ModelError(
            f"{model.path}: is not a model that tmvapy trained, so it has no bins and cuts"
        )
    if model.targets:
        raise ModelError(f"{model.path}: Eventdisplay binds no regression of ours.\n{_FRIEND}")
    energy, zenith = _axes(model, model.manifest, flavour)
    thresholds = model.thresholds(DEFAULT_CUT if cut is None else cut)
    model.verify()
    runtime.require()
    if re.search(r"\s", str(folder.absolute())):
        raise OutputError(
            f"{folder}: Eventdisplay's cut file cannot name a folder with a blank in its path"
        )
    if (
        folder.exists()
        and (folder.is_file() or any(folder.iterdir()))
        and not (overwrite and (folder / CUT_LINES).exists())
    ):
        raise OutputError(
            f"{folder}: is not empty. Only an earlier export is replaced, with --overwrite."
        )

    grid = model.grid
    name = next(_ENERGY.finditer(without_spaces(grid.expressions[energy])))[1]
    name = name.replace("energy_tev", "ErecS" if flavour == "cta" else "Erec")
    has_zenith = flavour == "vts" or zenith is not None
    centres = (np.arange(_HISTOGRAM_BINS) + 0.5) * 2 / _HISTOGRAM_BINS - 1
    curves = [model.thresholds(percent / 100) for percent in CURVE_PERCENTS]
    keys, files = {}, []
    folder.absolute().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(
        ".partial", f".{folder.name}.", folder.absolute().parent
    ) as staging:
        for band, weights in model.weights.items():
            position, ranges = np.unravel_index(band, grid.shape), grid.ranges(band)
            e, z = position[energy], 0 if zenith is None else position[zenith]
            keys[band] = int(10 * e + z)
            stem = Path(staging, f"BDT_{e}" + f"_{z}" * has_zenith)
            text = weights.path.read_bytes().replace(
                b'Method="BDT::BDT"', b'Method="BDT::BDT_0"', 1
            )
            Path(f"{stem}_BDT_0.weights.xml").write_bytes(text)
            performance = model.manifest.bands[band].performance
            assert performance
            gammas = _above(
                centres, [curve[band] for curve in curves], np.array(CURVE_PERCENTS) / 100
            )
            hadrons = _above(
                centres, performance.curve.threshold, performance.curve.background_efficiency
            )
            limits = np.array(
                [*ranges[energy], *((0, 90) if zenith is None else ranges[zenith])], float
            )
            files.append(_BinFile(Path(f"{stem}.root"), name, limits, np.append(gammas, hadrons)))
        # In a process of its own, since the user's may have Eventdisplay's classes of these names.
        for _, outcome in Processes(1).run(_write_bin, files):
            result_of(outcome)

        wanted: Any = model.manifest.analysis.named_cuts.get(str(cut or DEFAULT_CUT), cut)
        if isinstance(wanted, tuple) or cut in model.manifest.cut_sets:
            cells = model.manifest.cuts
            wanted = {keys[b]: cells[b].efficiency(thresholds[b]) for b in keys}
        shape = grid.shape[energy], 1 if zenith is None else grid.shape[zenith]
        cuts = {keys[band]: thresholds[band] for band in keys}
        lines = _cut_lines(flavour, epoch, folder.absolute(), shape, has_zenith, cuts, wanted)
        Path(staging, CUT_LINES).write_text(lines, encoding="utf-8")
        folder.mkdir(exist_ok=True)
        for old in (*folder.glob("BDT_*.root"), *folder.glob("BDT_*.weights.xml")):
            old.unlink()
        written = [
            Path(shutil.move(path, folder / path.name))
            for path in sorted(Path(staging).iterdir(), reverse=True)
        ]
    if flavour == "vts" and name != "Erec":
        warn(
            "the bins are in ErecS, which Eventdisplay uses only with ENERGYRECONSTRUCTIONMETHOD 1."
        )
    if len(model.weights) < len(grid):
        warn(
            f"{len(grid) - len(model.weights)} bands are untrained. Eventdisplay will use neighbours."
        )
    return written


def _axes(model: StoredModel, manifest: Manifest, flavour: str) -> tuple[int, int | None]:
    """Which axis is energy, and which zenith. Refuses all that Eventdisplay would get wrong."""
    analysis, expressions = manifest.analysis, [without_spaces(e) for e in model.grid.expressions]
    energy = [i for i, expression in enumerate(expressions) if _ENERGY.fullmatch(expression)]
    zenith = [i for i, expression in enumerate(expressions) if expression in ZENITHS]
    faults = [
        f"Eventdisplay ({flavour}) cannot bind the variable {variable}"
        for variable in analysis.variables
        if without_spaces(variable) not in BINDABLE[flavour]
    ]
    if len(energy) != 1 or len(zenith) > 1 or len(expressions) != len(energy + zenith):
        faults.append(
            "Eventdisplay's bins are in log10(ErecS) or log10(Erec), and optionally in Ze"
        )
    elif not np.isfinite([r for axis in model.grid.axes for r in axis.ranges]).all():
        faults.append("Eventdisplay's bins need finite edges")
    elif zenith and (model.grid.shape[zenith[0]] > 10 or analysis.axes[zenith[0]].bins):
        faults.append("Eventdisplay takes up to 10 zenith bins, which must not overlap")
    if analysis.cut_axes or any(axis.interpolate for axis in analysis.axes):
        faults.append("Eventdisplay does not interpolate scores, and has one cut per bin")
    if model.header.transformations:
        faults.append("Eventdisplay would take the lines of a VarTransform for further variables")
    if model.header.method != "BDT":
        faults.append(f"only a BDT can be exported, not {model.header.method}")
    if faults:
        shown = faults[:5] + ["..."] * (len(faults) > 5)
        raise ModelError("\n".join([*(f"{model.path}: {fault}" for fault in shown), _FRIEND]))
    axis = model.grid.axes[energy[0]]
    if not np.allclose(axis.edges[1:-1], (axis.centres[1:] + axis.centres[:-1]) / 2):
        warn(
            "Eventdisplay chooses the energy bin with the nearest centre, which near these unequal edges is "
            "not the bin that holds the event. To train for that, give the axis bins in place of edges."
        )
    return energy[0], next(iter(zenith), None)


def _above(centres: Array, thresholds: list[float], shares: Array | list[float]) -> Array:
    """The share above each centre, between the points of an efficiency curve."""
    return np.interp(centres, [-1, *thresholds[::-1], 1], [1, *shares[::-1], 0])


def _write_bin(file: _BinFile) -> None:
    try:
        write = runtime.cpp("EventdisplayBin.h").WriteEventdisplayBin
        with chdir(file.path.parent):  # a ROOT file records the path that it is created by
            write(file.path.name, file.energy, file.ranges, file.shares, _HISTOGRAM_BINS)
    except runtime.root().std.exception as error:
        raise OutputError(f"cannot write {file.path}") from error


def _cut_lines(
    flavour: str,
    epoch: str,
    folder: Path,
    shape: tuple[int, int],
    has_zenith: bool,
    cuts: dict[int, float],
    efficiency: object,
) -> str:
    indices = f"0 {shape[0] - 1} 0 {shape[1] - 1}"
    if flavour == "vts":
        pairs = " ".join(f"{key:02d} {cuts[key]!r}" for key in sorted(cuts))
        lines = [
            "cutselection 42",
            f"TMVAPARAMETER {epoch[:2]} BDT {indices} {folder}/ BDT",
            f"TMVA_MVACut {epoch} {pairs}",
        ]
    else:
        # Any epoch but noepoch and CTA makes that flavour look for a zenith index in the names.
        parameters = f"TMVAPARAMETER {'zenith' if has_zenith else 'noepoch'} BDT 0 {indices} -1 {folder}/ BDT"
        shares = efficiency if isinstance(efficiency, dict) else {9999: efficiency}
        pairs = " ".join(f"{key} {shares[key]}" for key in sorted(shares))
        lines = [parameters, f"TMVASignalEfficiency {pairs}"]
    note = "Put these lines in place of those with the same keywords in your gamma/hadron cut file.\n\n"
    return note + "".join(f"* {line}\n" for line in lines)
