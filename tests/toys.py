"""Toy events, and the oracles that share no code with tmvapy."""

import gzip
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import uproot
from click.testing import CliRunner

from tmvapy.cli import main

QUIET = pytest.mark.filterwarnings("ignore::tmvapy.core.errors.TmvapyWarning")
TABLES = Path(__file__).parents[1] / "weights/tables.npz"
ANALYSIS = {
    "variables": ["width", "log10(size)", "length>0.5 ? length : 0.5", "(size>99?0:depth)+depth"],
    "selection": "size > 12",
    "cuts": {"std": 0.84, "hard": 0.83, "loose": 0.9},
    "axes": [
        {"expression": "zenith", "edges": [0, 30, 60]},
        {"expression": "log10(energy)", "edges": [-1, 0, 0.99, 1]},
    ],
    "tmva": {"options": {"BoostType": "AdaBoost", "NTrees": 12}},
}


def toy_events(size, seed, gamma, damaged=False):
    """Gammas, hadrons, or with ``gamma=None`` both."""
    rng = np.random.default_rng(seed)
    is_gamma = rng.random(size) < 0.5 if gamma is None else np.full(size, gamma)
    energy = 10 ** rng.uniform(-1.1, 1.1, size)
    shift = ~is_gamma * (1 + 0.3 * np.log10(energy))
    events = pd.DataFrame(
        {
            "runNumber": np.full(size, 64_000 + seed, np.int32),
            "eventNumber": np.arange(size, dtype=np.uint64) + 2**60,
            "width": rng.normal(1.5 * shift, 1 + 0.3 * shift).astype(np.float32),
            "length": rng.normal(1 + 0.7 * shift),
            "size": (10 ** rng.uniform(1, 3, size)).astype(np.int32),
            "depth": rng.normal(300 + 20 * shift, 50).astype(np.float32),
            "zenith": rng.uniform(0, 62, size).astype(np.float32),
            "energy": energy,
            "is_gamma": is_gamma,
        }
    )
    if damaged:
        events.loc[3::50, "width"] = np.nan
        events.loc[4::50, "depth"] = np.inf
        events.loc[5::50, "energy"] = np.nan
    return events


BLOCKS = [f"e{i}" for i in range(1, 6)]


def profiles(size, seed):
    """Electrons at two energies, and pions that do or do not shower. The blocks are correlated."""
    rng = np.random.default_rng(seed)
    is_electron, energy = rng.random(size) < 0.5, rng.choice([0.5, 2], size)
    level = np.where(is_electron, 100 * energy, np.where(rng.random(size) < 0.5, 10, 120 * energy))
    shape = np.where(is_electron[:, None], [0.5, 1, 1.2, 1, 0.6], [0.6, 0.9, 1.1, 1, 0.8])
    deposits = (
        (level * rng.lognormal(0, 0.2, size))[:, None] * shape * rng.lognormal(0, 0.1, (size, 5))
    )
    labels = {"particle": np.where(is_electron, "e-", "pi-"), "energy_gev": energy}
    return pd.DataFrame(labels | dict(zip(BLOCKS, deposits.T.round(3), strict=True)))


def write_tree(path, events, name="events"):
    with uproot.recreate(path) as file:
        tree = file.mktree(name, {column: events[column].dtype for column in events})
        for start in range(0, len(events), 1000):
            tree.extend({c: events[c].to_numpy()[start : start + 1000] for c in events})
    return path


def read_tree(path, name="Classification"):
    with uproot.open(path) as file:
        return as_returned(pd.DataFrame(file[name].arrays(library="np")))


def as_returned(stored):
    """A file's table as ``apply`` returns it: with its flags as bool, and not as bytes."""
    flags = stored.select_dtypes("u1").filter(regex="^(Is_Gamma.*|in_training|reconstructed)$")
    return stored.astype(dict.fromkeys(flags, bool))


def shorten_pack(pack, output, events):
    """Writes the first events of a pack of geant4-array, as a run that threw only their showers."""
    stored = dict(np.load(pack))
    stored["header"][2] = stored["event_id"][:events].max() // 100
    images = np.searchsorted(stored["event"], events)
    count = stored["count"][:images]
    ends = dict.fromkeys(("event_id", "truth"), events)
    ends |= dict.fromkeys(("event", "tel", "count"), images)
    ends |= {"large": (count == 255).sum(), "time": (count > 1).sum()}
    np.savez(output, **{name: values[: ends.get(name)] for name, values in stored.items()})


def cli(*arguments):
    """Runs the command line in this process. An uncaught exception fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def fresh_cli(*arguments, cwd=None):
    """Runs the command line as a user does: in a new process, which has imported nothing yet."""
    command = [sys.executable, "-m", "tmvapy", *map(str, arguments)]
    result = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, timeout=300, check=False
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


class HandBooked:
    """A TMVA::Reader, booked the way that TMVA's tutorials do."""

    def __init__(self, ROOT, path):
        text = Path(path).read_bytes()
        text = (gzip.decompress(text) if str(path).endswith(".gz") else text).lstrip()
        self.xml = ElementTree.fromstring(text)
        self.task = self.xml.find("GeneralInfo/Info[@name='AnalysisType']").get("value")
        self.variables = [v.get("Expression") for v in self.xml.findall("Variables/Variable")]
        spectators = self.xml.findall("Spectators/Spectator")
        self.reader = ROOT.TMVA.Reader("!Color:Silent")
        self.buffer = np.zeros(len(self.variables) + len(spectators), np.float32)
        for i, element in enumerate([*self.xml.findall("Variables/Variable"), *spectators]):
            add = self.reader.AddSpectator if element in spectators else self.reader.AddVariable
            expression, label = element.get("Expression"), element.get("Label")
            add(f"{label}:={expression}" if label else expression, self.buffer[i:])
        with tempfile.NamedTemporaryFile(suffix=".xml") as plain:
            plain.write(text)
            plain.flush()
            self.reader.BookMVA("tag", plain.name if str(path).endswith(".gz") else str(path))

    def __call__(self, rows, aux=0.0):
        """One row of outputs per row of values: the variables, then the spectators if any matter."""
        outputs = []
        for row in rows:
            self.buffer[: len(row)] = row
            if self.task == "Regression":
                outputs.append(list(self.reader.EvaluateRegression("tag")))
            elif self.task == "Multiclass":
                outputs.append(list(self.reader.EvaluateMulticlass("tag")))
            else:
                outputs.append([self.reader.EvaluateMVA("tag", aux)])
        return np.array(outputs)

    def raw_events(self, size, seed):
        """The columns that the variables' formulas need, spread over the trained ranges."""
        rng, columns = np.random.default_rng(seed), {}
        for variable in self.xml.findall("Variables/Variable"):
            low, high = float(variable.get("Min")), float(variable.get("Max"))
            names = re.findall(r"\b[A-Za-z_]\w*\b(?![(\w])", variable.get("Expression"))
            for name in names:
                values = low + (high - low or 30) * rng.random(size) ** 3
                columns.setdefault(name, rng.integers(0, 2, size) if "Id" in name else values)
        return pd.DataFrame(columns)


def tree_formula(ROOT, path, formulas, name="events"):
    """``[event, formula]`` by TTreeFormula, with NaN where that gives no value."""
    with ROOT.TFile(str(path)) as file:
        tree = file[name]
        compiled = [ROOT.TTreeFormula("oracle", formula, tree) for formula in formulas]
        assert all(formula.GetNdim() for formula in compiled)
        rows = []
        for entry in range(tree.GetEntries()):
            tree.GetEntry(entry)  # after ?:, TTreeFormula can fail to load a branch itself
            rows.append([f.EvalInstance() if f.GetNdata() else np.nan for f in compiled])
        del compiled
    return np.array(rows)
