"""A folder of Eventdisplay's BDTs, used as its VTMVAEvaluator uses it."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tmvapy.analysis.bands import NO_BAND, Coordinates, Grid, open_axis
from tmvapy.analysis.eventdisplay import starred_lines
from tmvapy.analysis.schema import DEFAULT_CUT
from tmvapy.errors import ConfigError, ModelError, warn
from tmvapy.events.columns import Array
from tmvapy.events.root_files import open_root
from tmvapy.forest.weight_file import WeightFile
from tmvapy.model.manifest import FLAGS
from tmvapy.model.stored import StoredModel

#: What Eventdisplay feeds a forest where a logarithm has no positive argument.
_LOGARITHMS = {
    "log10(EChi2S)": "raw.EChi2S>0 ? log10(raw.EChi2S) : 0",
    "log10(EmissionHeightChi2)": "raw.EmissionHeightChi2>0 ? log10(raw.EmissionHeightChi2) : -10",
    "log10(SizeSecondMax)": "raw.SizeSecondMax>0 ? log10(raw.SizeSecondMax) : 0",
    "log10(DispDiff)": "raw.DispDiff>0 ? log10(raw.DispDiff) : 100*is_cta",
}
_BOTH = (
    *("MSCW", "MSCL", "EmissionHeight", "NImages", "EChi2S", "dES", "dE", "DispAbsSumWeigth"),
    *("sqrt(Xcore*Xcore+Ycore*Ycore)", *_LOGARITHMS),
)
_ONLY_CTA = {
    **{text: text for text in ("EChi2", "log10(EChi2)", "(Xoff*Xoff+Yoff*Yoff)")},
    **{f"NImages_Ttype[{i}]": f"Alt$(NImages_Ttype[{i}],0)" for i in range(3)},
    "(EChi2S<=0)": "raw.EChi2S<=0",
    "(DispDiff<=0)": "raw.DispDiff<=0",
    "log10((EChi2S<0)+(EChi2S>0)*EChi2S)": "raw.EChi2S>0 ? log10(raw.EChi2S) : 1",
    "log10((DispDiff<=0)+(DispDiff>0.)*DispDiff)": "raw.DispDiff>0 ? log10(raw.DispDiff) : 1",
}
#: The only expressions that each flavour can bind.
BINDABLE = {"vts": (*_BOTH, "DispDiff"), "cta": (*_BOTH, *_ONLY_CTA)}
_FED = {**_LOGARITHMS, **_ONLY_CTA, "dE": "dES"}
_WEIGHTS = re.compile(
    r"(?P<stem>(?P<name>.+?)_(?:Ebin)?(?P<e>\d+)(?:_(?P<z>\d))?)_(?P<title>[A-Za-z]+_0)\.weights\.xml(\.gz)?"
)
_ZENITH = "bin_zenith_deg"


@dataclass(frozen=True)
class Options:
    """What Eventdisplay takes from its own run parameters."""

    cut_file: Path | None = None
    epoch: str | None = None
    #: The branch that chooses the energy bin.
    energy: str | None = None


@dataclass(frozen=True)
class Bin:
    file: WeightFile
    energy: tuple[float, float]
    zenith: tuple[float, float]
    #: The centres of the histogram effS, and the share of gammas above each.
    efficiency: tuple[Array, Array]


@dataclass(frozen=True)
class NearestBin(Grid):
    """Among the bins that hold the zenith angle, that with the nearest centre in log10(energy).

    A band's number is Eventdisplay's key: ten times the energy index plus the zenith index.
    """

    #: The key, centre and zenith range of each candidate.
    candidates: tuple[tuple[int, float, float, float], ...] = ()

    def __len__(self) -> int:
        return max(key for key, *_ in self.candidates) + 1

    def locate(self, coordinates: Coordinates, size: int) -> Array:
        energy, zenith = (coordinates[expression] for expression in self.expressions)
        band, nearest = np.full(size, NO_BAND, np.int16), np.full(size, np.inf)
        for key, centre, low, high in self.candidates:
            distance = np.abs(energy - centre)
            better = (zenith > low) & (zenith <= high) & (distance < nearest)
            band[better], nearest[better] = key, distance[better]
        return band


@dataclass(frozen=True)
class EventdisplaySet(StoredModel):
    bins: dict[int, Bin]
    #: From the cut file, if there is one.
    default_cuts: dict[int, float] | None

    @property
    def has_cuts(self) -> bool:
        return self.default_cuts is not None

    def files(self) -> list[Path]:
        return [path for path in self.path.iterdir() if path.is_file()]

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
        return {key: _threshold(found, efficiency) for key, found in self.bins.items()}


def _threshold(found: Bin, efficiency: float) -> float:
    """The centre of the last bin of effS that lies above the efficiency."""
    centres, shares = found.efficiency
    return float(centres[np.flatnonzero(shares > efficiency).max(initial=0)])


def is_set(folder: Path) -> bool:
    return any(_WEIGHTS.fullmatch(path.name) for path in folder.iterdir())


def open_set(folder: Path, options: Options) -> EventdisplaySet:
    lines = _CutFile(options.cut_file, options.epoch, folder) if options.cut_file else None
    bins = _read_bins(folder, lines)
    inputs = {found.file.header.inputs for found in bins.values()}
    if len(inputs) > 1:
        raise ModelError(f"{folder}: its bins take different variables")
    candidates = []
    for key, found in bins.items():
        low, high = found.energy
        step = lines.step if lines and lines.step > 0 else high - low
        for start in low + step * np.arange(math.ceil((high - low) / step - 1e-9)):
            candidates.append((key, start + step / 2, *found.zenith))
    energy = f"TMath::Log10({options.energy or 'energy_tev'})"
    return EventdisplaySet(
        path=folder,
        variables=tuple(_FED.get(variable, variable) for variable in inputs.pop()),
        selection="",
        grid=NearestBin((open_axis(energy, ()), open_axis(_ZENITH, ())), tuple(candidates)),
        weights={key: found.file for key, found in bins.items()},
        manifest=None,
        bins=bins,
        default_cuts=lines.thresholds(bins) if lines else None,
    )


def _read_bins(folder: Path, lines: "_CutFile | None") -> dict[int, Bin]:
    """Eventdisplay passes over a bin without a whole .root file, so its neighbours take its events."""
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
            if found := match and _read_bin(folder.absolute(), match):
                bins[10 * e + z] = found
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
    except Exception:  # whatever is wrong with the file, Eventdisplay would not use the bin
        return None
    return (
        Bin(WeightFile(folder / match[0]), (low, high), zenith, efficiency) if low < high else None
    )


class _CutFile:
    """The lines of an ANASUM cut file that concern one epoch's BDTs."""

    def __init__(self, path: Path, epoch: str | None, folder: Path) -> None:
        self._path = path
        self._lines: dict[str, list[list[str]]] = {}
        for _, key, text in starred_lines(path):
            self._lines.setdefault(key, []).append(text.split() or [""])
        epochs = [
            words[0]
            for words in self._lines.get("TMVA_MVACUT") or self._lines.get("TMVAPARAMETER", [])
        ]
        named = [e for e in epochs if e in folder.resolve().parts] or epochs
        if epoch is None and len(set(named)) > 1:
            raise ConfigError(f"{path}: has cuts for {', '.join(epochs)}. Choose one with --epoch.")
        if epoch is not None and epochs and epoch not in epochs:
            raise ConfigError(
                f"{path}: has no cuts for the epoch {epoch}, only for {', '.join(epochs)}"
            )
        self._epoch = epoch or next(iter(named), "")
        self.indices: tuple[int, ...] | None = None
        self.step = -1.0
        for words in self._lines.get("TMVAPARAMETER", []):
            if words[0][:2] == self._epoch[:2]:
                # After epoch and method: CTA's counter, four indices, maybe a step, folder and name.
                numbers = self._numbers("TMVAPARAMETER", words[2:-2])
                if len(numbers) not in (4, 5, 6):
                    raise ConfigError(
                        f"{path}: a TMVAPARAMETER line has {len(numbers)} numbers, not 4 to 6"
                    )
                self.indices = tuple(int(n) for n in numbers[len(numbers) == 6 :][:4])
                self.step = numbers[-1] if len(numbers) > 4 else -1

    def _numbers(self, key: str, words: list[str]) -> list[float]:
        try:
            numbers = [float(word) for word in words]
        except ValueError as error:
            raise ConfigError(f"{self._path}: {key}: {error}") from error
        if not all(map(math.isfinite, numbers)):
            raise ConfigError(f"{self._path}: {key}: a number is not finite")
        return numbers

    def _pairs(self, key: str, words: list[str]) -> dict[int, float]:
        numbers = self._numbers(key, words)
        if len(numbers) % 2:
            raise ConfigError(f"{self._path}: {key} needs pairs of a bin and a value")
        return dict(zip(map(int, numbers[::2]), numbers[1::2], strict=True))

    def thresholds(self, bins: dict[int, Bin]) -> dict[int, float]:
        if lines := self._lines.get("TMVASIGNALEFFICIENCY"):
            wanted = self._pairs(
                "TMVASignalEfficiency", [word for words in lines for word in words]
            )
            by_bin = {key: wanted.get(key, wanted.get(9999)) for key in bins}
            cuts = {key: _threshold(bins[key], e) for key, e in by_bin.items() if e is not None}
        elif lines := [w for w in self._lines.get("TMVA_MVACUT", []) if w[0] == self._epoch]:
            cuts = self._pairs("TMVA_MVACut", [word for words in lines for word in words[1:]])
        else:
            raise ConfigError(
                f"{self._path}: has no TMVA_MVACut or TMVASignalEfficiency line. "
                "Eventdisplay would optimise the cuts: give a gamma efficiency with --cut instead."
            )
        if uncut := [f"{key:02d}" for key in bins if key not in cuts]:
            warn(
                f"{self._path}: has no cut for the bins {', '.join(uncut)}, so all their events pass"
            )
        return {key: cuts.get(key, -1.0) for key in bins}
