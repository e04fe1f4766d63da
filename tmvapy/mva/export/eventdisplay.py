"""A model as the set of files that Eventdisplay's VTMVAEvaluator loads."""

import shutil
from contextlib import chdir
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, ModelError, warn
from tmvapy.core.executors import Processes, result_of
from tmvapy.core.files import PathLike, write_text
from tmvapy.core.lineage import FLAVOURS
from tmvapy.core.locked_folders import LockedFolder, holding
from tmvapy.io.eventdisplay.setups import flavour_of_setup
from tmvapy.io.pyroot import runtime
from tmvapy.mva.analysis.eventdisplay_rules import (
    BINDABLE,
    Candidate,
    energy_branch,
    obstacles,
    trained_bins,
)
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.export import eventdisplay_cuts as cut_lines
from tmvapy.mva.kinds.eventdisplay_cuts import CUT_LINES
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.recognition import open_banded
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.storage.manifest import CURVE_PERCENTS, Manifest

_HISTOGRAM_BINS = 10_000
_FRIEND = (
    "Eventdisplay can still use it through a friend tree: tmvapy apply MODEL X.mscw.root -o FOLDER"
)


@dataclass(frozen=True)
class _Bin:
    """One forest with its cut, as Eventdisplay will see it."""

    weights: Path
    log_energy: tuple[float, float]
    zenith_deg: tuple[float, float]
    threshold: float
    efficiency: float
    #: The ends of the histograms.
    scores: tuple[float, float]
    #: effS, then effB.
    shares: Array


def export_set(
    location: PathLike,
    folder: Path,
    flavour: str,
    cut: str | float | None,
    epochs: list[str],
    overwrite: bool,
) -> list[Path]:
    """Writes the set and the lines for the cut file. Returns the files, that of the lines first."""
    if flavour not in BINDABLE:
        raise ConfigError(f"unknown flavour '{flavour}'. Choose {' or '.join(BINDABLE)}.")
    model = open_banded(location)
    manifest = _check_model(model, flavour)
    cut_lines.check_epochs(flavour, epochs)
    cut_lines.check_folder(flavour, folder, epochs, overwrite)
    cut = DEFAULT_CUT if cut is None else cut
    thresholds, event_cuts = model.thresholds(cut), model.event_cuts(cut)
    if model.image_cut(cut):
        raise ConfigError(
            f"{model.path}: the cut '{cut}' needs {event_cuts.demand}, which an export does not "
            "carry. Export a cut on the score alone, and cut on the images in Eventdisplay."
        )
    model.verify()
    runtime.require()

    bins = {
        candidate.number: _make_bin(model, manifest, candidate, thresholds[candidate.number])
        for candidate in trained_bins(model.grid, model.weights)
    }
    energy = str(energy_branch(manifest.analysis))
    if energy == "energy_tev":
        energy = "Erec" if flavour == "vts" else "ErecS"
    if flavour == "vts":
        zeniths = len(model.grid) // model.grid.shape[0]
        by_key = {10 * (band // zeniths) + band % zeniths: bin_ for band, bin_ in bins.items()}
        stems = {f"BDT_{key // 10}_{key % 10}": bin_ for key, bin_ in by_key.items()}
        cuts = {key: bin_.threshold for key, bin_ in by_key.items()}
        lines = partial(cut_lines.for_vts, folder, epochs, cuts, energy, event_cuts.theta2_deg2)
    else:
        # Without an epoch CTA's file names have no zenith index. It still heeds the zenith range
        # in each file, so all bands are numbered as bins of energy.
        epoch = epochs[0] if epochs else "noepoch"
        ending = "" if epoch in ("noepoch", "CTA") else "_0"
        stems = {f"BDT_{band}{ending}": bin_ for band, bin_ in bins.items()}
        shares = {10 * band: bin_.efficiency for band, bin_ in bins.items()}
        lines = partial(cut_lines.for_cta, folder, epoch, shares, event_cuts.theta2_deg2)
    # Exports of several epochs may run side by side. Each adds its lines to those that it finds.
    with holding(folder, wait=True) as locked:
        names = _write(locked, epochs if flavour == "vts" else [], stems, energy, lines())
    if flavour == "vts" and energy != "Erec":
        warn(
            "the bins are in ErecS, which Eventdisplay uses only with ENERGYRECONSTRUCTIONMETHOD 1. "
            "That makes ErecS the energy of the whole analysis. VERITAS' own analyses use Erec: "
            "for those, train with the axis log10(Erec) and the selection Erec > 0."
        )
    return [folder / name for name in names]


def _check_model(model: StoredModel, flavour: str) -> Manifest:
    """Refuses a model whose flags Eventdisplay would not give."""
    if not isinstance(model, TrainedModel):
        raise ModelError(
            f"{model.path}: is not a model that tmvapy trained, so it has no bins and cuts"
        )
    if model.task == "stereo":
        raise ModelError(f"{model.path}: only a classifier can be exported.\n{_FRIEND}")
    trained_on = set(map(flavour_of_setup, model.lineage.setups))
    if len(trained_on) == 1 and (other := trained_on.pop()) and other != flavour:
        raise ModelError(
            f"{model.path}: was trained on events of {FLAVOURS[other]}, whose variables differ from "
            f"those of {FLAVOURS[flavour]}. Export it with --to {other}, or train on the other's files."
        )
    faults = obstacles(model.manifest.analysis, flavour)
    if model.header.transformations:
        faults.append("Eventdisplay would take the lines of a VarTransform for further variables")
    if model.header.method != "BDT":
        faults.append(f"only a BDT can be exported, not {model.header.method}")
    if flavour == "cta" and energy_branch(model.manifest.analysis) == "Erec":
        faults.append("Eventdisplay (cta) has no Erec")
    if model.analysis.scoring != "eventdisplay":
        faults.append(
            f'has scoring = "{model.analysis.scoring}", so it leaves out events that Eventdisplay '
            "would score: those with failed inputs, and those of untrained bands. Train it again "
            "with --set scoring=eventdisplay."
        )
    if faults:
        shown = faults if len(faults) <= 5 else [*faults[:5], "..."]
        raise ModelError("\n".join([*(f"{model.path}: {fault}" for fault in shown), _FRIEND]))
    return model.manifest


def _make_bin(model: StoredModel, manifest: Manifest, place: Candidate, threshold: float) -> _Bin:
    """One band as a bin of Eventdisplay.

    Its histograms are laid so that the cut's efficiency leads Eventdisplay to ``threshold``.

    Eventdisplay cuts at the centre of the last bin of effS that lies above the efficiency.
    """
    band, width = place.number, 2 / _HISTOGRAM_BINS
    cell, performance = manifest.cuts[band], manifest.bands[band].performance
    assert performance
    last = int(np.clip((threshold + 1) // width, 0, _HISTOGRAM_BINS - 1))
    # A little lower, so that a score equal to the threshold passes however the centre is rounded.
    low = threshold - 1e-14 - (last + 0.5) * width
    centres = low + (np.arange(_HISTOGRAM_BINS) + 0.5) * width
    efficiency = min(cell.efficiency(threshold), 0.9999)
    gammas = _above(centres, cell.curve, np.array(CURVE_PERCENTS) / 100)
    gammas[: last + 1] = np.maximum(gammas[: last + 1], efficiency + 1e-6)
    gammas[last + 1 :] = np.minimum(gammas[last + 1 :], efficiency - 1e-6)
    hadrons = _above(centres, performance.curve.threshold, performance.curve.background_efficiency)
    return _Bin(
        weights=model.weights[band].path,
        log_energy=model.grid.ranges(band)[0],
        zenith_deg=(max(place.zenith_low_deg, -1e-9), min(place.zenith_high_deg, 90)),
        threshold=threshold,
        efficiency=efficiency,
        scores=(low, low + 2),
        shares=np.append(gammas, hadrons),
    )


def _write(
    folder: LockedFolder, epochs: list[str], bins: dict[str, _Bin], energy: str, lines: str
) -> list[str]:
    """Replaces the set of each epoch, or without any that of the folder. Returns the files' names."""
    places, made = list(dict.fromkeys(epochs)) or ["."], folder.staging / "set"
    made.mkdir()
    for stem, bin_ in bins.items():
        text = bin_.weights.read_bytes().replace(b'"BDT::BDT"', b'"BDT::BDT_0"', 1)
        (made / f"{stem}_BDT_0.weights.xml").write_bytes(text)
    tasks = [(made / f"{stem}.root", energy, bin_) for stem, bin_ in bins.items()]
    # In a process of its own, since the user's may have Eventdisplay's classes of these names.
    for _, outcome in Processes(1).run(_write_bin, tasks):
        result_of(outcome)
    names = [str(Path(place, path.name)) for place in places for path in sorted(made.iterdir())]
    for name in names:
        (folder.staging / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(made / Path(name).name, folder.staging / name)
    write_text(folder.staging / CUT_LINES, lines)
    write_text(folder.staging / "meanwhile", cut_lines.while_unfinished(folder.path, epochs))

    # Until the last file is in, the text marks the set as unfinished, and has no cuts for it.
    folder.publish({CUT_LINES: folder.staging / "meanwhile"})
    patterns = [f"{place}/BDT_*{end}" for place in places for end in (".root", ".weights.xml")]
    earlier = [str(p.relative_to(folder.path)) for at in patterns for p in folder.path.glob(at)]
    folder.publish({name: folder.staging / name for name in (*names, CUT_LINES)}, earlier)
    return [CUT_LINES, *names]


def _above(centres: Array, thresholds: list[float], shares: Array | list[float]) -> Array:
    """The share above each centre, between the points of an efficiency curve."""
    return np.interp(centres, [-1, *thresholds[::-1], 1], [1, *shares[::-1], 0])


def _write_bin(task: tuple[Path, str, _Bin]) -> None:
    path, energy, bin_ = task
    ranges = np.array([*bin_.log_energy, *bin_.zenith_deg, *bin_.scores], float)
    try:
        write = runtime.cpp("EventdisplayBin.h").WriteEventdisplayBin
        with chdir(path.parent):  # a ROOT file records the path that it is created by
            write(path.name, energy, ranges, bin_.shares, _HISTOGRAM_BINS)
    except runtime.root().std.exception as error:
        raise OSError(f"ROOT could not write {path.name}. Is the disk full?") from error
