"""A folder of Eventdisplay's BDTs, used as its VTMVAEvaluator uses it."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, LineageError, ModelError, warn
from tmvapy.core.files import PathLike
from tmvapy.core.lineage import FLAVOURS, OVERRIDE
from tmvapy.io.eventdisplay.flavours import Flavour, flavour_of
from tmvapy.io.formulas.formula import Formula
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.io.root.files import open_root
from tmvapy.io.source import Source
from tmvapy.mva.analysis.bands import open_axis
from tmvapy.mva.analysis.eventdisplay_rules import Candidate, NearestBin, bin_centre, fed_formula
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.kinds.eventdisplay_cuts import CUT_LINES, CutFile, exported_energy, is_unfinished
from tmvapy.mva.kinds.foreign import ForeignModel
from tmvapy.mva.storage.manifest import FLAGS

_WEIGHTS = re.compile(
    r"(?P<stem>(?P<name>.+?)_(?:Ebin)?(?P<e>\d+)(?:_(?P<z>\d))?)_(?P<title>[A-Za-z]+_0)\.weights\.xml(\.gz)?"
)
_ZENITH = "bin_zenith_deg"
#: The version of VTMVARunDataZenithCut in CTA's flavour. VERITAS' is 2.
_CTA_ZENITH_CLASS = 3


@dataclass(frozen=True)
class Options:
    """What Eventdisplay takes from its own run parameters."""

    cut_file: Path | None = None
    epoch: str | None = None
    #: The branch that chooses the energy bin.
    energy: str | None = None

    def refuse(self, model: PathLike) -> None:
        """Raises ConfigError if any is given, for a model that is no set of Eventdisplay's."""
        if self != Options():
            raise ConfigError(
                f"{model}: a cut file, epoch or energy is only for a folder of Eventdisplay's BDTs"
            )


@dataclass(frozen=True)
class Bin:
    file: WeightFile
    energy: tuple[float, float]
    zenith: tuple[float, float]
    #: The centres of the histogram effS, and the share of gammas above each.
    efficiency: tuple[Array, Array]
    #: The flavour that it was made for.
    flavour: Flavour


class EventdisplaySet(ForeignModel):
    """A folder of Eventdisplay's BDTs.

    A band's number is Eventdisplay's key: ten times the energy index plus the zenith index.
    """

    task = "classification"

    def __init__(
        self,
        folder: Path,
        macro: UserMacro | None,
        bins: dict[int, Bin],
        cut_file: CutFile | None,
        energy_branch: str | None,
    ) -> None:
        super().__init__(folder, macro)
        inputs = {bin_.file.header.inputs for bin_ in bins.values()}
        if len(inputs) > 1:
            raise ModelError(f"{folder}: its bins take different variables")
        self.bins, self.variables = bins, inputs.pop()
        self.weights = {key: bin_.file for key, bin_ in bins.items()}

        step = cut_file.step if cut_file else None
        candidates = tuple(
            Candidate(key, centre, *bin_.zenith)
            for key, bin_ in bins.items()
            for centre in _centres(*bin_.energy, step)
        )
        energy = f"TMath::Log10({energy_branch or 'energy_tev'})"
        axes = open_axis(energy, ()), open_axis(_ZENITH, ())
        self.grid = NearestBin(axes, candidates)
        #: The bin that each threshold is for, by key or by sub-bin.
        self.cut_bins = bins
        if step:  # thresholds then belong to sub-bins, which are numbered from 0
            sub_bins = tuple(c._replace(number=i) for i, c in enumerate(candidates))
            self.cut_grid = NearestBin(axes, sub_bins)
            self.cut_bins = {i: bins[candidate.number] for i, candidate in enumerate(candidates)}
        self.default_cuts = _cuts(cut_file, self.cut_bins) if cut_file else None
        self.has_cuts = self.default_cuts is not None

    def check_setup(self, source: Source) -> None:
        own, other = next(iter(self.bins.values())).flavour, flavour_of(source)
        if other and other != own:
            raise LineageError(
                f"{source.name}: was made by {FLAVOURS[other]}, and {self.path} is a set for "
                f"{FLAVOURS[own]}. {OVERRIDE}"
            )

    def input_formulas(self) -> list[Formula]:
        return [self.formula(fed_formula(variable)) for variable in self.variables]

    def summary(self) -> dict[str, Any]:
        bins = {
            f"{key:02d}": f"log10(E / TeV) {list(bin_.energy)}, zenith {list(bin_.zenith)}"
            for key, bin_ in self.bins.items()
        }
        return super().summary() | {"bins": bins}

    def thresholds(self, cut: str | float) -> dict[int, float]:
        if cut == DEFAULT_CUT and self.default_cuts is not None:
            return self.default_cuts
        try:
            efficiency = FLAGS[str(cut)] / 100 if cut in FLAGS else float(cut)
        except ValueError:
            efficiency = 0
        if not 0 < efficiency < 1:
            raise ConfigError(
                f"{self.path}: has no cut '{cut}'. Give a gamma efficiency, or --cut-file."
            )
        return {key: _threshold(bin_, efficiency) for key, bin_ in self.cut_bins.items()}


def _threshold(bin_: Bin, efficiency: float) -> float:
    """The centre of the last bin of effS that lies above the efficiency."""
    centres, shares = bin_.efficiency
    return float(centres[np.flatnonzero(shares > efficiency).max(initial=0)])


def is_set(folder: Path) -> bool:
    """Whether it holds a set, or one per epoch."""
    return _has_weights(folder) or bool(_epochs(folder))


def _has_weights(folder: Path) -> bool:
    return any(_WEIGHTS.fullmatch(path.name) for path in folder.iterdir())


def _epochs(folder: Path) -> list[str]:
    return [p.name for p in sorted(folder.glob("V[0-9]*")) if p.is_dir() and _has_weights(p)]


def _folder_of_epoch(folder: Path, epoch: str | None) -> Path:
    if _has_weights(folder):
        return folder
    epochs = _epochs(folder)
    if epoch in epochs or (epoch is None and len(epochs) == 1):
        return folder / (epoch or epochs[0])
    raise ConfigError(f"{folder}: has sets for {', '.join(epochs)}. Choose one with --epoch.")


def _centres(low: float, high: float, step: float | None) -> list[float]:
    """The centre of a bin, or those of its sub-bins. The edges add up as Eventdisplay's do."""
    if step is None:
        return [bin_centre(low, high)]
    centres: list[float] = []
    while not centres or low < high - 1e-4:
        centres.append(bin_centre(low, low + step))
        low += step
    return centres


def open_set(folder: Path, macro: UserMacro | None, options: Options) -> EventdisplaySet:
    folder = _folder_of_epoch(folder, options.epoch)
    if is_unfinished(folder, None) or is_unfinished(folder.absolute().parent, folder.name):
        raise ModelError(f"{folder}: its export did not finish. Run the same export again.")
    lines = CutFile(options.cut_file, options.epoch, folder) if options.cut_file else None
    bins = _read_bins(folder, lines)
    energy = options.energy or exported_energy(folder, options.cut_file)
    return EventdisplaySet(folder, macro, bins, lines, energy)


def _cuts(lines: CutFile, bins: dict[int, Bin]) -> dict[int, float]:
    if shares := lines.efficiencies(list(bins)):
        return {number: _threshold(bins[number], share) for number, share in shares.items()}
    return lines.cuts(list(bins))


def _read_bins(folder: Path, lines: CutFile | None) -> dict[int, Bin]:
    """Reads the bins that Eventdisplay would use.

    Eventdisplay passes over a bin without a whole .root file, so its neighbours take its events.
    """
    matches = [m for path in sorted(folder.iterdir()) if (m := _WEIGHTS.fullmatch(path.name))]
    if len({(m["name"], m["title"]) for m in matches}) > 1:
        raise ModelError(f"{folder}: holds several sets. Give each a folder of its own.")
    by_key = {10 * int(m["e"]) + int(m["z"] or 0): m for m in matches}
    if max(by_key) > 9999:
        raise ModelError(f"{folder}: its files are not numbered as bins of energy and zenith")
    indices = (
        lines.indices
        if lines and lines.indices
        else (0, max(by_key) // 10, 0, max(k % 10 for k in by_key))
    )
    bins, missing = {}, []
    for e in range(indices[0], min(indices[1], 999) + 1):
        for z in range(indices[2], min(indices[3], 9) + 1):
            match = by_key.get(10 * e + z)
            if bin_ := match and _read_bin(folder.absolute(), match):
                bins[10 * e + z] = bin_
            else:
                missing.append(f"{e}_{z}")
    if not bins:
        raise ModelError(f"{folder}: no weight file has a whole .root file with its bin beside it")
    if missing:
        warn(
            f"{folder}: the bins {', '.join(missing)} (energy_zenith) are missing or incomplete. "
            "As in Eventdisplay, their events go to the nearest energy bin of their zenith, if any."
        )
    return bins


def _read_bin(folder: Path, match: re.Match[str]) -> Bin | None:
    title = match["title"]
    try:
        with open_root(folder / f"{match['stem']}.root") as file:
            energy, zenith = file["fDataEnergyCut"], (-math.inf, math.inf)
            if "fDataZenithCut" in file or match["z"]:
                zenith = tuple(
                    file["fDataZenithCut"].member(f"fZenithCut_{end}") for end in ("min", "max")
                )
            places = (f"Method_{name}/{title}/MVA_{title}_effS" for name in (title[:-2], title))
            histogram = file[next(place for place in places if place in file)]
            low, high = (energy.member(f"fEnergyCut_Log10TeV_{end}") for end in ("min", "max"))
            efficiency = histogram.axis().centers(), histogram.values()
            # CTA names its files without a zenith index, unless it has epochs. Its class for the
            # zenith cut then tells, or the cut lines of our export.
            is_cta = not match["z"] or file["fDataZenithCut"].class_version == _CTA_ZENITH_CLASS
    except Exception:  # whatever is wrong with the file, Eventdisplay would not use the bin
        return None
    if not low < high:
        return None
    flavour: Flavour = "cta" if is_cta or _is_export_for_cta(folder) else "vts"
    return Bin(WeightFile(folder / match[0]), (low, high), zenith, efficiency, flavour)


def _is_export_for_cta(folder: Path) -> bool:
    lines = folder / CUT_LINES
    return lines.is_file() and b"\n* TMVASignalEfficiency" in lines.read_bytes()
