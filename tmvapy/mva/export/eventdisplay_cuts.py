"""The lines of Eventdisplay's cut file that load an export, and the folders that they can name."""

import re
from pathlib import Path

from tmvapy.core.errors import ConfigError, OutputError
from tmvapy.core.files import read_text
from tmvapy.core.locked_folders import is_unused
from tmvapy.mva.kinds.eventdisplay_cuts import (
    CUT_LINES,
    RUN_EPOCH,
    energy_line,
    is_unfinished,
    unfinished_line,
)

_THETA2 = "* theta2cut"
_OWN_DIRECTION = "To keep your cut on direction, keep the second number of your own cutselection."
_AREAS = "A new BDT needs new effective areas: make them with that cut file before you analyse."


def check_epochs(flavour: str, epochs: list[str]) -> None:
    """Raises ConfigError unless the epochs can be those of real runs."""
    if flavour == "cta":
        if len(epochs) > 1 or not all(re.fullmatch(r"\w+", epoch) for epoch in epochs):
            raise ConfigError("CTA takes one epoch, of one word: that of its data files")
        return
    wanted = "the full epoch of your runs with its atmosphere, as in --epoch V6_2016_2017_ATM61"
    if not epochs:
        raise ConfigError(f"VERITAS finds a BDT by the epoch. Give {wanted}")
    for epoch in epochs:
        if not RUN_EPOCH.fullmatch(epoch):
            raise ConfigError(f"no run has the epoch '{epoch}'. Give {wanted}")


def check_folder(flavour: str, folder: Path, epochs: list[str], overwrite: bool) -> None:
    """Raises OutputError if Eventdisplay would not find the folder, or something would be lost."""
    path = folder.absolute()
    if special := re.search(r"[\s$~*?\[\]{}]", str(path)):
        raise OutputError(
            f"{path}: Eventdisplay's cut file cannot name a folder with {special[0]!r} in its path"
        )
    if flavour == "vts" and "V" in str(path):
        raise OutputError(
            f"{path}: Eventdisplay puts the epoch at the first 'V' of the path. "
            "Choose a folder with no capital V in its path, or a link to this one."
        )
    if not folder.exists() or (folder.is_dir() and is_unused(folder)):
        return
    if not (folder / CUT_LINES).is_file():
        raise OutputError(f"{folder}: is not empty, and is not an earlier export")
    present = [path.name for path in folder.iterdir() if RUN_EPOCH.fullmatch(path.name)]
    if flavour == "cta" and present:
        raise OutputError(f"{folder}: holds an export for VERITAS")
    replaced = [e for e in epochs if e in present and not is_unfinished(folder, e)]
    has_set = any(folder.glob("BDT_*")) and not is_unfinished(folder, None)
    if not overwrite and (replaced or has_set):
        raise OutputError(
            f"{folder}: already holds {', '.join(replaced) or 'a set'}. --overwrite replaces it."
        )


def while_unfinished(folder: Path, epochs: list[str]) -> str:
    """The text while the sets of these epochs, or CTA's, are replaced. It has no cuts for them."""
    kept = []
    if epochs and (folder / CUT_LINES).exists():
        earlier = read_text(folder / CUT_LINES).splitlines()
        kept = [line for line in earlier if set(epochs).isdisjoint(line.split())]
    marks = [unfinished_line(epoch) for epoch in epochs] or [unfinished_line(None)]
    return "\n".join([*kept, *marks, ""])


def for_vts(
    folder: Path, epochs: list[str], cuts: dict[int, float], energy: str, theta2_deg2: float | None
) -> str:
    """The text for these epochs, and for the others that ``folder`` already holds."""
    by_epoch: dict[str, list[str]] = {}
    if (folder / CUT_LINES).exists():
        earlier = read_text(folder / CUT_LINES).splitlines()
        for line in earlier:
            for epoch in filter(RUN_EPOCH.fullmatch, line.split()):
                if (folder / epoch).is_dir():
                    by_epoch.setdefault(epoch, []).append(line)
        earlier_theta = [line for line in earlier if line.startswith(_THETA2)]
        if set(by_epoch) - set(epochs) and earlier_theta != _theta_lines(theta2_deg2):
            raise OutputError(
                f"{folder}: its other epochs have another cut on theta², and a cut file has one for "
                "all. Choose another folder, or give optimize the same --theta for each epoch."
            )
    pairs = " ".join(f"{key:02d} {cuts[key]!r}" for key in sorted(cuts))
    for epoch in epochs:
        by_epoch[epoch] = [
            energy_line(epoch, energy),
            f"* TMVA_MVACut {epoch} {pairs}",
        ]

    # One line serves all epochs that begin alike, so its indices must cover each of their sets.
    keys: dict[str, list[int]] = {}
    of_epochs = [line for epoch in sorted(by_epoch) for line in by_epoch[epoch]]
    for words in map(str.split, of_epochs):
        if words[:2] == ["*", "TMVA_MVACut"]:
            keys.setdefault(words[2][:2], []).extend(map(int, filter(str.isdigit, words[3::2])))
    parameters = [
        f"* TMVAPARAMETER {major} BDT 0 {max(used) // 10} 0 {max(key % 10 for key in used)} "
        f"{folder.absolute()}/{major}/ BDT"
        for major, used in keys.items()
        if used
    ]
    lines = ["* cutselection 42", *_theta_lines(theta2_deg2), *parameters, *of_epochs]
    return _text("TMVASignalEfficiency", lines)


def for_cta(
    folder: Path, epoch: str, efficiencies: dict[int, float], theta2_deg2: float | None
) -> str:
    """The text for CTA's cut file. ``efficiencies`` is by Eventdisplay's key."""
    first, last = min(efficiencies) // 10, max(efficiencies) // 10
    pairs = " ".join(f"{key} {efficiencies[key]!r}" for key in sorted(efficiencies))
    lines = [
        # Without the 4x the BDT is not run, and theta2cut holds only with the direction selector 0.
        "* cutselection 42 0",
        f"* TMVAPARAMETER {epoch} BDT 0 {first} {last} 0 0 -1 {folder.absolute()}/ BDT",
        f"* TMVASignalEfficiency {pairs}",
    ]
    text = _text("TMVA_MVACut", lines + _theta_lines(theta2_deg2))
    return text if theta2_deg2 else f"{text}\n{_OWN_DIRECTION}\n"


def _theta_lines(theta2_deg2: float | None) -> list[str]:
    """Eventdisplay's line for a fixed range of θ², if the cut has one."""
    return [] if theta2_deg2 is None else [f"{_THETA2} -1 {theta2_deg2:.6g}"]


def _text(rival: str, lines: list[str]) -> str:
    advice = (
        f"Put the starred lines of {CUT_LINES} into your gamma/hadron cut file, in place of\n"
        f"those with the same keywords, and remove any {rival} and TMVACUTS line."
    )
    return "\n".join([advice, _AREAS, "", *lines, ""])
