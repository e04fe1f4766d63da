"""The lines of an ANASUM cut file that concern one epoch's BDTs."""

import math
import re
from pathlib import Path

from tmvapy.core.errors import ConfigError
from tmvapy.mva.analysis.eventdisplay_files import starred_lines

#: The epoch of a VERITAS run, such as V6_2016_2017_ATM61.
RUN_EPOCH = re.compile(r"V\d(_[A-Za-z0-9]+)*_ATM\d+")
_ALL_BINS = 9999
_MIN_STEP = 0.001
#: The file in which an export gives the lines for the cut file.
CUT_LINES = "ANASUM.GammaHadron.BDT.dat"


def unfinished_line(epoch: str | None) -> str:
    """What an export's CUT_LINES say while it replaces the set of an epoch, or CTA's."""
    return f"The export of {epoch or 'this set'} did not finish. Run it again."


def is_unfinished(folder: Path, epoch: str | None) -> bool:
    lines = folder / CUT_LINES
    return lines.is_file() and unfinished_line(epoch).encode() in lines.read_bytes()


def energy_line(epoch: str, energy: str) -> str:
    """What an export's CUT_LINES say of the branch in which an epoch's set is binned."""
    return f"{epoch} needs ENERGYRECONSTRUCTIONMETHOD {int(energy == 'ErecS')} ({energy})."


def exported_energy(folder: Path, cut_file: Path | None) -> str | None:
    """``ErecS``, if the lines of the set's export say that its cuts hold for that branch alone."""
    folder = folder.resolve()
    line = energy_line(folder.name, "ErecS").encode()
    texts = [path for path in (folder.parent / CUT_LINES, cut_file) if path and path.is_file()]
    return "ErecS" if any(line in path.read_bytes() for path in texts) else None


class CutFile:
    """The lines of an ANASUM cut file that hold for one epoch.

    The epoch is the given one, else the one that ``folder`` is named after, else the only one.
    """

    def __init__(self, path: Path, epoch: str | None, folder: Path) -> None:
        self._path = path
        self._lines: dict[str, list[list[str]]] = {}
        for _, key, text in starred_lines(path):
            self._lines.setdefault(key, []).append(text.split() or [""])
        self._epoch = self._choose_epoch(epoch, folder.resolve().parts)
        #: The first and last index of energy, and then of zenith.
        self.indices: tuple[int, ...] | None = None
        #: The width of the sub-bins in log energy, if the bins are split.
        self.step: float | None = None
        for words in self._lines.get("TMVAPARAMETER", []):
            if words[0][:2] == self._epoch[:2]:
                self._read_parameters(words)

    def _choose_epoch(self, epoch: str | None, folders: tuple[str, ...]) -> str:
        lines = self._lines.get("TMVA_MVACUT") or self._lines.get("TMVAPARAMETER", [])
        epochs = list(dict.fromkeys(words[0] for words in lines))
        epoch = epoch or next(filter(RUN_EPOCH.fullmatch, reversed(folders)), None)
        if epoch is None:
            named = [name for name in epochs if name in folders] or epochs
            if len(named) > 1:
                raise ConfigError(
                    f"{self._path}: has cuts for {', '.join(epochs)}. Choose one with --epoch."
                )
            return next(iter(named), "")
        if epochs and epoch not in epochs and epoch[:2] not in epochs:
            raise ConfigError(
                f"{self._path}: has no cuts for the epoch {epoch}, only for {', '.join(epochs)}"
            )
        return epoch

    def _read_parameters(self, words: list[str]) -> None:
        # After epoch and method: CTA's counter, four indices, maybe a step, folder and name.
        numbers = self._numbers("TMVAPARAMETER", words[2:-2])
        if len(numbers) not in (4, 5, 6):
            raise ConfigError(
                f"{self._path}: a TMVAPARAMETER line has {len(numbers)} numbers, not 4 to 6"
            )
        if len(numbers) == 6:
            del numbers[0]
        self.indices = tuple(int(number) for number in numbers[:4])
        self.step = numbers[4] if len(numbers) == 5 and numbers[4] >= 0 else None
        if self.step is not None and self.step < _MIN_STEP:
            raise ConfigError(
                f"{self._path}: TMVAPARAMETER: the energy step must be -1, or at least {_MIN_STEP}"
            )

    def _numbers(self, key: str, words: list[str]) -> list[float]:
        try:
            numbers = [float(word) for word in words]
        except ValueError as error:
            raise ConfigError(f"{self._path}: {key}: {error}") from error
        if not all(map(math.isfinite, numbers)):
            raise ConfigError(f"{self._path}: {key}: a number is not finite")
        return numbers

    def _values(self, key: str, words: list[str], bins: list[int]) -> dict[int, float]:
        numbers = self._numbers(key, words)
        if len(numbers) % 2:
            raise ConfigError(f"{self._path}: {key} needs pairs of a bin and a value")
        by_bin = dict(zip(map(int, numbers[::2]), numbers[1::2], strict=True))
        if _ALL_BINS in by_bin:
            by_bin = dict.fromkeys(bins, by_bin[_ALL_BINS]) | by_bin
        if uncut := [f"{number:02d}" for number in bins if number not in by_bin]:
            kind = "sub-bins" if self.step else "bins"
            raise ConfigError(
                f"{self._path}: {key} has no value for the {kind} {', '.join(uncut)}. Add one for each."
            )
        return {number: by_bin[number] for number in bins}

    def efficiencies(self, bins: list[int]) -> dict[int, float] | None:
        """The gamma efficiency of each bin, if the file gives those. They win over cuts."""
        lines = self._lines.get("TMVASIGNALEFFICIENCY")
        if not lines:
            return None
        words = [word for line in lines for word in line]
        shares = self._values("TMVASignalEfficiency", words, bins)
        if not all(0 < share <= 1 for share in shares.values()):
            raise ConfigError(f"{self._path}: TMVASignalEfficiency must lie between 0 and 1")
        return shares

    def cuts(self, bins: list[int]) -> dict[int, float]:
        """The lowest score that passes in each bin."""
        lines = [words for words in self._lines.get("TMVA_MVACUT", []) if words[0] == self._epoch]
        if not lines:
            raise ConfigError(
                f"{self._path}: has no TMVA_MVACut or TMVASignalEfficiency line for the epoch "
                f"'{self._epoch}'. Give a gamma efficiency with --cut in place of the file."
            )
        return self._values("TMVA_MVACut", [word for line in lines for word in line[1:]], bins)
