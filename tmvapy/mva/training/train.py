"""Trains one banded model into its folder."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tmvapy.core import provenance
from tmvapy.core.cluster import connect
from tmvapy.core.errors import ConfigError, TmvapyError, TrainingError, warn
from tmvapy.core.executors import Executor, Processes, share_cores
from tmvapy.core.files import PathLike, is_url
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.pyroot.user_macro import UserMacro
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.tmva.factory import useful_workers
from tmvapy.mva.forest.weight_file import WeightFile
from tmvapy.mva.storage.domain import TrainingDomain
from tmvapy.mva.storage.forest_records import ForestRecord
from tmvapy.mva.storage.manifest import Input, Manifest
from tmvapy.mva.training.calibration import calibrate
from tmvapy.mva.training.forest_task import ForestTask, fingerprint, run_forest
from tmvapy.mva.training.plan import Plan, axes_without_skipped_bins, make_plan
from tmvapy.mva.training.preparing import check_options, checked, common_setups, open_classes
from tmvapy.mva.training.workspace import Workspace, check_folder, open_workspace

log = logging.getLogger("tmvapy")

#: XGBoost trains on fewer events than this in seconds, so their bands just take turns.
_WORTH_WORKERS = 100_000
#: Up to this many take turns, each with all cores. Workers would leave some idle at the end.
_FEW_BANDS = 3
#: The inputs of a large band, over all its events and variables.
_MANY_VALUES = 5_000_000


@dataclass(frozen=True)
class TrainingOptions:
    """The keywords of ``train`` that do not change the analysis."""

    engine: str
    jobs: int
    scheduler: Any = None
    reading: ImageReading = AS_STORED
    macro: PathLike | None = None
    any_layout: bool = False
    keep_factory_file: bool = False
    keep_events: bool = False
    progress: bool = False


def train_model(
    settings: Analysis,
    signal: Any,
    background: Any,
    output: PathLike | None,
    options: TrainingOptions,
    dry_run: bool = False,
) -> Plan:
    """``tmvapy.train`` for one banded model. Returns what it has trained, or in a dry run would."""
    engine, jobs, scheduler = options.engine, options.jobs, options.scheduler
    is_kept = {".factory.root": options.keep_factory_file, ".events.root": options.keep_events}
    keep = frozenset(ending for ending in is_kept if is_kept[ending])
    if keep and engine != "tmva":
        raise ConfigError("only the tmva engine has a Factory's file and events to keep")
    user_macro = UserMacro(options.macro) if options.macro else None
    with_functions = settings.with_macro(user_macro)
    sources = open_classes(with_functions, signal, background)
    setups = common_setups(sources, options.any_layout)

    def read(cluster: Executor | None) -> Plan:
        plan = make_plan(with_functions, sources, jobs, cluster)
        if axes := axes_without_skipped_bins(plan):
            reduced = with_functions.model_copy(update={"axes": axes})
            plan = make_plan(reduced, sources, jobs, cluster)
        return checked(plan)

    if dry_run:
        check_options(settings, engine)
        if output is not None:
            check_folder(Path(output))
        with connect(scheduler) as cluster:
            return read(cluster)
    if output is None:
        raise ConfigError("train needs an output folder")

    get_engine(engine).settings(settings)
    with connect(scheduler, output) as cluster, open_workspace(Path(output)) as workspace:
        plan = read(cluster)
        tasks = _tasks(plan, workspace, engine, keep)
        finished = _run(plan, tasks, cluster or _local_executor(tasks, jobs), options.progress)
        manifest = Manifest(
            provenance=provenance.record("train"),
            engine=engine,
            analysis=settings.model_copy(
                update={"cuts": plan.analysis.cuts, "axes": plan.analysis.axes}
            ),
            unset_cuts=plan.unset_cuts,
            edges=list(plan.grid.edges),
            inputs=[_from_folder(record, workspace.folder) for record in plan.inputs],
            lineage=TrainingDomain(
                setups=setups,
                spreads=plan.lineage.spreads(),
                learnt_sha256=workspace.stage(plan.lineage.learnt()),
            ),
            failures=dict(plan.failures),
            macro=user_macro.record if user_macro else None,
            bands=[finished.get(forest.stem, forest) for forest in _as_planned(plan)],
        )
        places = {task.forest.stem: task.earlier_folder or task.folder for task in tasks}
        files = {
            forest.index: WeightFile(places[forest.stem] / forest.learner.weights)
            for forest in finished.values()
            if forest.learner
        }
        if manifest.cut_grid and files:
            manifest = manifest.model_copy(
                update={"cells": calibrate(plan, manifest.cut_grid, files, jobs)}
            )
        _conclude(manifest, places, workspace)
    return plan


def _from_folder(record: Input, folder: Path) -> Input:
    """``record`` with its path from ``folder``, which holds if model and inputs move together."""
    if record.path is None or is_url(record.path):
        return record
    path = os.path.relpath(record.path, folder.resolve())
    return record.model_copy(update={"path": path})


def _as_planned(plan: Plan) -> list[ForestRecord]:
    """A record for each forest, before its training."""
    return [
        ForestRecord(
            index=band.index,
            target=target,
            ranges=plan.grid.ranges(band.index),
            status="skipped" if band.skipped else "trained",
            counts=band.counts,
            notes=[band.skipped, *band.findings] if band.skipped else band.findings,
            standardisation=band.standardisations.get(target),
        )
        for band in plan.bands
        for target in plan.analysis.targets or [""]
    ]


def _from_here(folder: Path) -> Path:
    """The way down to ``folder``, or "." if it lies elsewhere: a model's files name no user's home."""
    folder = folder.absolute()
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else Path()


def _tasks(plan: Plan, workspace: Workspace, engine: str, keep: frozenset[str]) -> list[ForestTask]:
    """A task for each forest with enough events, the largest first."""
    analysis, tasks = plan.analysis.with_macro(None), []
    settings = [engine, analysis.variables, get_engine(engine).settings(analysis)]
    for forest in _as_planned(plan):
        if samples := plan.bands[forest.index].planned.get(forest.target):
            key = fingerprint([*settings, forest.target], samples[0].load())
            folder = workspace.forest_folder(forest, key)
            home = _from_here(workspace.folder)
            tasks.append(ForestTask(engine, analysis, *samples, folder, keep, forest, key, home))
            workspace.reuse(tasks[-1])
    if not tasks:
        raise TrainingError(
            "no band has enough events. Check the selection and the edges with --dry-run."
        )
    return sorted(tasks, key=lambda task: -len(task.train))


def _local_executor(tasks: list[ForestTask], jobs: int) -> Executor:
    """Chooses where the tasks run on this machine, and gives each its threads."""
    to_do, analysis = [task for task in tasks if not task.is_done], tasks[0].analysis
    events = sum(len(task.train) for task in to_do)
    if tasks[0].engine == "tmva":
        # TMVA may crash. And in a used process, its networks differ in the seventh digit.
        return Processes(
            useful_workers(analysis, events, jobs), fresh=analysis.tmva.method != "BDT"
        )
    # Two targets of one band take about equally long, and use the cores better side by side.
    are_twins = len(to_do) == 2 and to_do[0].forest.index == to_do[1].forest.index
    takes_turns = (len(to_do) <= _FEW_BANDS or events < _WORTH_WORKERS) and not are_twins
    # A small band spends a quarter of its time in Python, so fewer of those fit into one process.
    max_threads = 4 if events * len(analysis.variables) > _MANY_VALUES * len(to_do) else 2
    executor, cores = share_cores(len(to_do), jobs, 1 if takes_turns else jobs, max_threads)
    for task, threads in zip(to_do, cores, strict=True):
        task.threads = threads
    return executor


def _run(
    plan: Plan, tasks: list[ForestTask], executor: Executor, progress: bool
) -> dict[str, ForestRecord]:
    """Runs the tasks that are not done, and returns the record of every forest by its stem."""
    forests = {task.forest.stem: task.forest for task in tasks if task.is_done}
    to_do = [task for task in tasks if not task.is_done]
    kept = sum(task.forest.learner is not None for task in tasks)
    unit = "forests" if plan.analysis.is_regression else "bands"
    message = f"{unit} to train: {len(tasks) - kept}"
    if kept:
        message += f", kept from before: {kept}"
    log.info(message)
    with tqdm(
        total=sum(len(task.train) for task in to_do),
        bar_format="{desc}{percentage:3.0f}%|{bar}| {elapsed}<{remaining}",
        smoothing=0,
        disable=None if progress and to_do else True,  # None: on a terminal only
    ) as bar:
        for task, outcome in executor.run(run_forest, to_do):
            forest = _failed(task, outcome) if isinstance(outcome, TmvapyError) else outcome
            forests[forest.stem] = forest
            bar.set_description(f"{len(forests)}/{len(tasks)} {unit}", refresh=False)
            bar.update(len(task.train))
    notes = [
        (forest.index, forest.target, note)
        for _, forest in sorted(forests.items())
        if forest.learner
        for note in forest.learner.notes
    ]
    for line in plan.grid.remarks(notes):
        warn(line)
    return forests


def _failed(task: ForestTask, error: TmvapyError) -> ForestRecord:
    task.earlier_folder = None
    forest_log = task.folder / f"{task.forest.stem}.log"
    return ForestRecord(
        **task.forest.model_dump(include={"index", "target", "ranges", "counts"}),
        status="failed",
        notes=[str(error), *task.forest.notes],
        files=[forest_log.name] if forest_log.exists() else [],
    )


def _what_cuts_depend_on(manifest: Manifest) -> list[object]:
    """The forests, and the events that each scores."""
    checksums = [forest.learner and forest.learner.sha256 for forest in manifest.bands]
    analysis = manifest.analysis
    return [manifest.grid, manifest.cut_grid, analysis.selection, analysis.scoring, checksums]


def _with_cut_sets(manifest: Manifest, previous: Manifest | None) -> Manifest:
    """``manifest`` with those of the earlier model's cuts from optimize that still hold."""
    if previous is None or not previous.cut_sets:
        return manifest
    old, new = _what_cuts_depend_on(previous), _what_cuts_depend_on(manifest)
    names = manifest.analysis.named_cuts
    kept = {
        name: cuts for name, cuts in previous.cut_sets.items() if old == new and name not in names
    }
    if dropped := [name for name in previous.cut_sets if name not in kept]:
        warn(f"the cuts {', '.join(dropped)} were those of the earlier model. Run optimize again.")
    return manifest.model_copy(update={"cut_sets": kept})


def _conclude(manifest: Manifest, places: dict[str, Path], workspace: Workspace) -> None:
    """Publishes the model, unless that would put a broken one in the place of a whole one."""
    failed = [forest for forest in manifest.bands if forest.status == "failed"]
    previous = workspace.previous
    is_whole = previous is not None and all(forest.status != "failed" for forest in previous.bands)
    if not failed or (len(failed) < len(places) and not is_whole):
        workspace.publish(_with_cut_sets(manifest, previous), places)
        places = dict.fromkeys(places, workspace.folder)
        outcome = "The others are kept."
    else:
        outcome = (
            "The earlier model in the folder is unchanged." if previous else "No model was written."
        )
    if failed:
        lines = [
            f"{manifest.label(forest)} failed: {forest.notes[0]}"
            + "".join(f"\n  log: {places[forest.stem] / name}" for name in forest.files)
            for forest in failed
        ]
        summary = (
            f"{len(failed)} of {len(places)} bands failed. {outcome} A rerun trains only these."
        )
        raise TrainingError("\n".join([*lines, summary]))
