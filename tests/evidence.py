"""Evidence that an option matters: the same call is made with it and without it.

A ``Subject`` is a function with the kinds of use that it has, and a value for each option. With
every kind, that value must change what comes out, or be refused. Records of provenance repeat an
option whether it was used or not, so they do not count as coming out.
"""

import dataclasses
import hashlib
import re
import shutil
import tempfile
import warnings
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
import uproot
from astropy.io import fits
from matplotlib.axes import Axes
from matplotlib.figure import Figure

import tmvapy

#: As an output's stem: another program's file or folder is there already.
TAKEN = "taken"


class With:
    """An option's value, with the other arguments that both calls need, and its kinds if not all."""

    def __init__(self, value, given=None, only=None):
        self.value, self.given, self.only = value, given or {}, only


class Refused(With):
    """A value that every kind must refuse, with the ``reason``.

    It shows that an option is read, where that must leave the result alone, as the jobs must.
    """

    def __init__(self, value, reason, given=None, only=None):
        super().__init__(value, given, only)
        self.reason = reason


class Several(list):
    """Trials of one option."""


@dataclass
class Subject:
    function: Callable
    kinds: dict[str, dict]
    options: dict[str, object]
    #: Arguments that all kinds share.
    common: dict = field(default_factory=dict)
    _outcomes: dict = field(default_factory=dict)

    def check(self, option, inputs):
        """Fails if a kind ignores the option, or if it works with none."""
        trials = self.options[option]
        for trial in trials if isinstance(trials, Several) else [trials]:
            self._check(option, trial, inputs)

    def _check(self, option, trial, inputs):
        trial = trial if isinstance(trial, With) else With(trial)
        refusals, kinds = {}, trial.only or list(self.kinds)
        for kind in kinds:
            arguments = self.common | self.kinds[kind] | trial.given
            changed = self._outcome(arguments | {option: trial.value}, inputs)
            if isinstance(changed, tmvapy.TmvapyError):
                refusals[kind] = str(changed)
            else:
                assert changed != self._outcome(arguments, inputs), f"{kind} ignores {option}"
        if isinstance(trial, Refused):
            assert list(refusals) == list(kinds)
            assert all(trial.reason in reason for reason in refusals.values()), refusals
        else:
            assert len(refusals) < len(kinds), f"{option} works with no kind: {refusals}"

    def check_kinds(self, inputs):
        """Each kind must work. The first runs twice: what varies by itself would pass for an effect."""
        calls = [self.common | own for own in self.kinds.values()]
        for arguments in calls:
            if isinstance(error := self._outcome(arguments, inputs), Exception):
                raise error
        assert run(self.function, calls[0], inputs) == self._outcome(calls[0], inputs)

    def _outcome(self, arguments, inputs):
        key = repr(sorted(arguments.items()))
        if key not in self._outcomes:
            self._outcomes[key] = run(self.function, arguments, inputs)
        return self._outcomes[key]


def run(function, arguments, inputs):
    """A hash of what the call returns and writes in a folder with the ``inputs``, or its refusal."""
    # Beside the inputs, so that the relative paths in a copied model hold.
    with tempfile.TemporaryDirectory(dir=inputs.parent) as folder, chdir(folder):
        for path in inputs.iterdir():
            Path(path.name).symlink_to(path)
        if (output := Path(arguments.get("output") or "")).stem == TAKEN:
            foreign = output if output.suffix else output / "notes.txt"
            foreign.parent.mkdir(exist_ok=True)
            foreign.write_text("another program's")
        if "macro" in arguments:  # a session compiles a function once, from one path
            arguments = arguments | {"macro": inputs / arguments["macro"]}
        try:
            with warnings.catch_warnings(action="ignore", category=tmvapy.TmvapyWarning):
                result = function(**arguments)
        except tmvapy.TmvapyError as error:
            return error
        written = sorted(p for p in Path().rglob("*") if p.is_file() and not p.is_symlink())
        found = _plain([result, {str(path): _content(path) for path in written}])
        return hashlib.sha256(repr(found).encode()).hexdigest()


def own_copy(name):
    """Replaces the link to an input folder by a copy, for a call that writes into it."""
    original = Path(name).resolve()
    Path(name).unlink()
    return shutil.copytree(original, name)


def _content(path):
    if path.suffix == ".root" and path.read_bytes().startswith(b"root"):
        with uproot.open(path) as file:
            trees = [file[key] for key in file.keys(filter_classname="TTree")]
            return [
                [
                    (branch.name, branch.basket(0).data)
                    for branch in tree.branches
                    if branch.num_baskets
                ]
                for tree in trees
                if tree.num_entries
            ]
    if ".fits" in path.suffixes:
        with fits.open(path) as tables:
            cards = ("LIVETIME", "GEOLON", "GEOLAT", "ALTITUDE", "INSTRUME")
            return [[t.data.tobytes(), *map(t.header.get, cards)] for t in tables[1:]]
    if path.suffix == ".html":
        return re.findall(r"<td[^>]*>[-\d.%]+</td>|<img", path.read_text())
    return path.read_bytes() if path.suffix in (".png", ".toml") else None


def _plain(value):
    """``value`` as nested lists of numbers and text, without times, paths and provenance."""
    if isinstance(value, pd.DataFrame):
        return value.drop(columns=["train_s", "apply_us"], errors="ignore").to_csv()
    if isinstance(value, np.ndarray):
        return value.tobytes()
    if isinstance(value, Axes):
        drawn = [line.get_xydata() for line in value.lines]
        drawn += [patch.get_verts() for patch in value.patches]
        drawn += [part.get_array() for part in (*value.collections, *value.images)]
        legend = value.get_legend_handles_labels()[1]
        labels = [value.get_label(), value.get_title(), value.get_xlabel(), value.get_ylabel()]
        return _plain([drawn, legend, labels])
    if isinstance(value, Figure):
        return _plain(value.axes)
    if isinstance(value, Path | tmvapy.Model):
        return None
    if dataclasses.is_dataclass(value) or hasattr(value, "model_dump"):
        value = vars(value)
    if isinstance(value, dict):
        left_out = ("provenance", "hdus", "input")
        return [(key, _plain(item)) for key, item in value.items() if key not in left_out]
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | bytes | int | float | np.generic) else None
