"""Training of one band by ``TMVA::Factory``. macros/train_band.C does the same in C++."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, chdir
from pathlib import Path
from typing import Any

import numpy as np
import uproot

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, TrainingError
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.io.pyroot.runtime import LOCK, logged_to, root, versions
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines.protocol import Assignment, Learned, PlannedSample, Sample
from tmvapy.mva.engines.tmva.guards import check_fda_formula
from tmvapy.mva.engines.tmva.ordering import neighbours_together
from tmvapy.mva.forest.writing import quoted

#: TMVA 3, which the thesis used, never let a node have fewer events.
_MIN_NODE_EVENTS = 20
#: Events times variables times trees. TMVA trains so much in about the time that ROOT takes to start.
_WORK_PER_WORKER = 12_000_000
_WEIGHT = "tmvapy_weight"
_TARGET = "tmvapy_target"


class _PerfectTreeError(TrainingError):
    """A tree made no error, so AdaBoost gave it an infinite weight."""


class _EmptyBranchError(TrainingError):
    """A node's few events were so alike that the cut between them was rounded onto one."""


def settings(analysis: Analysis, smallest_node_percent: float = 0) -> dict[str, str]:
    """The method and the three option strings."""
    tmva = analysis.tmva
    if tmva.method == "Cuts":
        raise ConfigError("tmva.method: Cuts gives no score, so no threshold can be set on it")
    options = dict(tmva.options)
    for name, value in options.items():
        if name.lower() == "minnodesize" and value == "thesis":
            percent = max(10 / len(analysis.variables) ** 2, smallest_node_percent)
            options[name] = f"{min(percent, 49):.4g}%"
        elif name.lower() == "minnodesize" and smallest_node_percent:
            is_smaller = float(str(value).rstrip("%")) < smallest_node_percent
            options[name] = f"{min(smallest_node_percent, 49):.4g}%" if is_smaller else value
        if name.lower() == "formula":
            check_fda_formula(str(value))
    # Trees do not mind the order of the events, and are fastest if TMVA leaves it alone.
    mode = "Block" if tmva.method == "BDT" else "Random"
    loader = {
        "NormMode": "None",
        "SplitMode": mode,
        "MixMode": mode,
        "SplitSeed": analysis.seed + 1,
    }
    task = "Regression" if analysis.is_regression else "Classification"
    factory = {"AnalysisType": task, "Color": False, "DrawProgressBar": False}
    return {
        "method": tmva.method,
        "options": _option_string({}, options),
        "loader": _option_string(loader, tmva.loader),
        "factory": _option_string(factory | {"Silent": False}, tmva.factory),
    }


def prepare() -> None:
    for name in ("Factory", "DataLoader", "MethodBDT"):
        getattr(root().TMVA, name)


def max_trees(analysis: Analysis) -> int:
    options = _lower_case_options(analysis)
    can_stop = options.get("boosttype") == "Grad" and "vartransform" not in options
    return _trees(analysis) if can_stop else 0


def useful_workers(analysis: Analysis, events: int, jobs: int) -> int:
    """How many of ``jobs`` workers the training events repay. Each holds 0.9 GB, mostly ROOT's."""
    if not (trees := _trees(analysis)):
        return jobs
    return min(jobs, 1 + events * len(analysis.variables) * trees // _WORK_PER_WORKER)


def _trees(analysis: Analysis) -> int:
    """The size of a forest, or 0 if the method is no BDT or the option no number."""
    count = _lower_case_options(analysis).get("ntrees", "800")
    return int(count) if analysis.tmva.method == "BDT" and count.isdecimal() else 0


def _lower_case_options(analysis: Analysis) -> dict[str, str]:
    return {name.lower(): str(value) for name, value in analysis.tmva.options.items()}


def _option_string(defaults: Mapping[str, object], requested: Mapping[str, object]) -> str:
    options = {
        name.lower(): f"{name}={value}" for name, value in (*defaults.items(), *requested.items())
    }
    return ":".join(options.values())


def train(assignment: Assignment) -> Learned:
    if not root().gSystem.GetUserInfo():
        raise TrainingError(
            f"TMVA crashes for user {os.getuid()}, who has no account on this system. "
            "In a container, install libnss-unknown or mount /etc/passwd."
        )
    analysis, notes = assignment.analysis, []
    branches = _branch_names(analysis.variables)
    _write_events(assignment, branches)
    used = settings(analysis)
    if assignment.trees:
        others = [
            option for option in used["options"].split(":") if option[:7].lower() != "ntrees="
        ]
        used["options"] = ":".join([f"NTrees={assignment.trees}", *others])
    try:
        gains = _run_factory(assignment, branches, used)
    except (_PerfectTreeError, _EmptyBranchError):
        floored = settings(analysis, 100 * _MIN_NODE_EVENTS / len(assignment.train))
        if floored == used:
            raise
        used, gains = floored, _run_factory(assignment, branches, floored)
        notes.append(
            f"node size raised to {_MIN_NODE_EVENTS} events: with smaller nodes, "
            "a tree learnt this small sample by heart"
        )
    weights = assignment.file(f"_{used['method']}.weights.xml")
    _tidy(
        weights, dict(zip(branches, analysis.variables, strict=True)) | {_TARGET: assignment.target}
    )
    if ".events.root" not in assignment.keep:
        assignment.file(".events.root").unlink()
    return Learned(weights, used, gains, versions(), notes)


def book_on_made_up_events(analysis: Analysis) -> None:
    """Raises ConfigError with TMVA's own words if that refuses an option. It trains nothing."""
    rng, size = np.random.default_rng(0), 200
    target = next(iter(analysis.targets), "")
    sample = Sample(
        inputs=rng.normal(size=(len(analysis.variables), size)).astype(np.float32),
        weights=np.ones(size, np.float32),
        is_signal=np.arange(size) < (size if target else size // 2),
        draw=rng.random(size),
        target=rng.normal(size=size) if target else None,
    )
    branches = _branch_names(analysis.variables)
    with tempfile.TemporaryDirectory() as folder:
        planned = PlannedSample.of(sample)
        assignment = Assignment(analysis, planned, planned, Path(folder), "check", target=target)
        _write_events(assignment, branches)
        try:
            _run_factory(assignment, branches, settings(analysis), trains=False)
        except TrainingError as error:
            raise ConfigError(f"[tmva] of the analysis: {error}") from error


def _branch_names(variables: tuple[str, ...]) -> list[str]:
    """A plain name for each variable, since TMVA gets finished columns and no formula."""
    return [
        variable
        if re.fullmatch(r"[A-Za-z]\w*", variable, re.ASCII)
        and variable not in ("pi", "weight", "classID")
        else f"v{index}_" + re.sub(r"\W+", "_", variable, flags=re.ASCII)[:40]
        for index, variable in enumerate(variables)
    ]


def _write_events(assignment: Assignment, branches: list[str]) -> None:
    names = [*branches, _WEIGHT]
    if assignment.analysis.is_regression:
        names.append(_TARGET)
    compression = uproot.ZSTD(1) if ".events.root" in assignment.keep else None
    with (
        assignment.file(".events.root").open("w+b") as stream,
        uproot.recreate(stream, compression=compression) as file,
    ):
        for part, sample in (("train", assignment.train.load()), ("test", assignment.test.load())):
            rows = [
                sample.inputs,
                sample.weights,
                *([] if sample.target is None else [sample.target]),
            ]
            for kind in assignment.analysis.roles:
                table = np.vstack(
                    [row[..., sample.is_signal == (kind == "signal")] for row in rows]
                )
                if assignment.analysis.tmva.method == "BDT":
                    table = table[:, neighbours_together(table[: len(branches)])]
                tree = file.mktree(f"{kind}_{part}", dict.fromkeys(names, np.float32))
                tree.extend(dict(zip(names, np.ascontiguousarray(table, "f4"), strict=True)))


def _run_factory(
    assignment: Assignment, branches: list[str], used: dict[str, str], trains: bool = True
) -> Array | None:
    log, ROOT = assignment.file(".log"), root()
    with LOCK, chdir(assignment.folder), logged_to(log):
        # An earlier task of this worker may have muted TMVA, and the log tells why a training fails.
        ROOT.TMVA.MsgLogger.EnableOutput()
        try:
            return _book_and_train(assignment, branches, used, trains)
        except (TypeError, ROOT.std.exception) as error:  # cppyy wraps overloads in a TypeError
            failure = error
        finally:
            shutil.rmtree("dataset", ignore_errors=True)
            assignment.file(f"_{used['method']}.class.C").unlink(missing_ok=True)
    is_empty_branch = "all events went to the same branch" in log.read_text(errors="replace")
    fault = _EmptyBranchError if is_empty_branch else TrainingError
    raise fault(f"TMVA stopped: {_last_words(log) or failure}")


def _book_and_train(
    assignment: Assignment, branches: list[str], used: dict[str, str], trains: bool
) -> Any:
    ROOT = root()
    TMVA = ROOT.TMVA
    for slow in ("TrainAllMethods", "TestAllMethods", "EvaluateAllMethods"):
        getattr(TMVA.Factory, slow).__release_gil__ = True
    with ExitStack() as stack:

        def owned(instance: Any) -> Any:
            """Keeps an object until it is destroyed, in reverse order. Any other corrupts the heap."""
            stack.callback(instance.__destruct__)
            return instance

        events = stack.enter_context(ROOT.TFile(f"{assignment.stem}.events.root"))
        output = []
        if ".factory.root" in assignment.keep:
            output = [
                stack.enter_context(ROOT.TFile(f"{assignment.stem}.factory.root", "RECREATE"))
            ]
        ROOT.gROOT.cd()
        loader = owned(TMVA.DataLoader("dataset"))
        # With ModelPersistence, TMVA would reload the trees from XML and forget their gains.
        options = used["factory"] + ":ModelPersistence=False"
        factory = owned(TMVA.Factory(assignment.stem, *output, options))

        for branch, formula in zip(branches, assignment.analysis.variables, strict=True):
            loader.AddVariable(branch, without_spaces(formula), "", "F")
        if assignment.analysis.is_regression:
            loader.AddTarget(_TARGET, assignment.target)
        for role in assignment.analysis.roles:
            name = "Regression" if assignment.analysis.is_regression else role.capitalize()
            for part, use in (("train", TMVA.Types.kTraining), ("test", TMVA.Types.kTesting)):
                loader.AddTree(events.Get(f"{role}_{part}"), name, 1.0, ROOT.TCut(""), use)
            loader.SetWeightExpression(_WEIGHT, name)
        loader.PrepareTrainingAndTestTree(ROOT.TCut(""), used["loader"])

        method = factory.BookMethod(loader, used["method"], used["method"], used["options"])
        if not method:
            task = "a regression" if assignment.analysis.is_regression else "two classes"
            raise TrainingError(f"TMVA cannot use the method {used['method']} for {task}")
        if not trains:
            loader.GetDataSetInfo().GetDataSet()  # only this reads the loader's options
            return None
        factory.TrainAllMethods()
        gains = None
        if used["method"] == "BDT":
            if not np.isfinite(list(method.GetBoostWeights())).all():
                raise _PerfectTreeError(
                    "one tree separates the training events without error, which AdaBoost cannot "
                    "weight. Check that no variable gives away the class, or raise MinNodeSize."
                )
            gains = np.array([list(tree.GetVariableImportance()) for tree in method.GetForest()])
            # A gradient tree has no finite gain where all of a node's residuals are equal.
            gains[~np.isfinite(gains).all(axis=1)] = 0
        method.WriteStateToFile()
        if output:
            factory.TestAllMethods()
            factory.EvaluateAllMethods()
            _name_weight_file(method.BaseDir(), assignment, used["method"])
        return gains


def _name_weight_file(directory: Any, assignment: Assignment, method: str) -> None:
    """Tells TMVAGui's viewers of trees and networks where the weight file will be."""
    places = {
        "TrainingPath": str(assignment.home or assignment.folder),
        "WeightFileName": assignment.file(f"_{method}.weights.xml").name,
    }
    for key, text in places.items():
        directory.WriteTObject(root().TObjString(text), key, "Overwrite")


def _last_words(log: Path) -> str:
    """TMVA's last fatal message."""
    messages = re.findall(r"<FATAL>[^:\n]*:(.*?)\*\*\*>", log.read_text(errors="replace"), re.S)
    return " ".join(re.sub(r"<FATAL>[^:\n]*:", " ", messages[-1]).split()) if messages else ""


def _tidy(weights: Path, formulas: dict[str, str]) -> None:
    """Puts the formulas in place of the branch names, and drops who trained where and when.

    So the same events give the same bytes, and a published model names no account or folder.
    """
    head, tag, rest = weights.read_bytes().partition(b"<Weights")
    text = head.decode("latin-1")
    text = re.sub(r' *<Info name="(Date|Host|Dir|TrainingTime)".*\n', "", text)
    text = re.sub(r'(<Info name="Creator" value=")[^"]*', r"\1tmvapy", text)

    def restore(match: re.Match[str]) -> str:
        formula = without_spaces(formulas.get(match[2], match[2]))
        return f'{match[1]}="{quoted(formula).encode().decode("latin-1")}"'

    text = re.sub(r'( Expression| Label)="(\w+)"', restore, text)
    weights.write_bytes(text.encode("latin-1", "replace") + tag + rest)
