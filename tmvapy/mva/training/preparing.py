"""From what the user gave to a plan, with all that is wrong with it reported."""

import logging
from typing import Any

from tmvapy.core.errors import ConfigError, InputError, check_all, warn
from tmvapy.core.executors import Processes, result_of
from tmvapy.core.lineage import Setup, distinct, require_alike
from tmvapy.io.events import is_given, open_events
from tmvapy.io.pyroot.runtime import is_installed
from tmvapy.io.source import Source
from tmvapy.mva.analysis.loading import learners, load_analysis, presets
from tmvapy.mva.analysis.schema import Analysis, Role
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.tmva import factory
from tmvapy.mva.training.collecting import Formulas
from tmvapy.mva.training.failures import in_words
from tmvapy.mva.training.plan import Plan
from tmvapy.mva.training.source_place import check_source_place

log = logging.getLogger("tmvapy")


def open_classes(analysis: Analysis, signal: Any, background: Any) -> dict[Role, list[Source]]:
    """Opens every input, and lists all that are bad."""
    if is_given(background) == analysis.is_regression:
        raise ConfigError(
            "a regression learns from the signal alone, so leave out the background (-b)"
            if analysis.is_regression
            else "a classifier needs background events too (-b)"
        )
    inputs = dict(zip(analysis.roles, (signal, background), strict=False))

    def open_class(role: Role) -> list[Source]:
        columns = Formulas(analysis, role).columns
        if not columns:
            raise ConfigError("the variables use no column")
        opened = open_events(inputs[role], columns)
        for source in opened:
            source.require_each_event_once()
        return opened

    sources = dict(zip(inputs, check_all(open_class, inputs), strict=True))
    selections = analysis.signal_selection, analysis.background_selection
    if not all(selections) or selections[0] == selections[1]:
        in_signal = {source.identity for source in sources["signal"]}
        for source in sources.get("background", ()):
            if source.identity in in_signal:
                raise InputError(
                    f"{source.name}: is both signal and background. If it holds both, "
                    "set signal_selection and background_selection."
                )
    check_source_place(analysis, sources["signal"])
    return sources


def common_setups(sources: dict[Role, list[Source]], any_layout: bool) -> list[Setup]:
    """How the inputs were made. Raises LineageError if they differ, unless ``any_layout``."""
    setups: dict[str, list[Setup]] = {}
    for of_class in sources.values():
        for source in of_class:  # tables in memory share a name
            of_source = distinct(origin.setup for origin in source.lineage())
            setups.setdefault(source.name, []).extend(of_source)
    if not any_layout:
        require_alike(setups)
    return distinct(setup for of_input in setups.values() for setup in of_input)


def _report_failures(plan: Plan, role: Role) -> None:
    """Warns of the events that hold a failed input, and raises if no others are left."""
    census = plan.censuses[role]
    lines = [
        f"{in_words(read, mark)} in {count:,} of {census.events:,} {role} events"
        for read, mark, count in census.found(plan.failures)
    ]
    if not lines:
        return
    advice = "To keep such events, give the formula a stand-in, as in 'x > -99 ? x : 0'."
    if not any(record.selected for record in plan.inputs if record.role == role):
        raise InputError("\n".join([*lines, f"No {role} event is left. {advice}"]))
    warn(f"{'; '.join(lines)}. They are left out, and such events will get no score. {advice}")


def checked(plan: Plan) -> Plan:
    """Reports what is wrong with the events, and raises if they must not be trained on."""
    for role in plan.analysis.roles:
        inputs = [record for record in plan.inputs if record.role == role]
        events, selected = sum(i.events for i in inputs), sum(i.selected for i in inputs)
        outside = sum(record.outside_bands for record in inputs)
        log.info(
            f"{role}: {events:,} events, {selected:,} selected, {outside:,} of them in no band"
        )
        if in_tables := sum(record.filled_tables for record in inputs):
            message = f"{role}: {in_tables:,} events are left out, since they filled the tables"
            if in_tables == events:
                message += ". Fill those from other files, or with --fraction."
            log.info(message)
        _report_failures(plan, role)
        cuts = plan.analysis.selection, getattr(plan.analysis, f"{role}_selection")
        if events > in_tables and not selected and any(cuts):
            shown = " and ".join(f"'{' '.join(cut.split())}'" for cut in cuts if cut)
            log.info(f"{role}: no event passes {shown}")
    for axis, edges in zip(plan.analysis.axes, plan.grid.edges, strict=True):
        for inner, outer in axis.nested_bins:
            warn(
                f"{axis.expression}: the bin {list(inner)} lies wholly inside {list(outer)}. "
                "Each scores the events that are nearer to its centre."
            )
        if len(edges) - 1 < axis.size:
            fault = f"{axis.expression} has too few distinct values for {axis.size} quantiles"
            if isinstance(plan.analysis.gamma_efficiency, tuple):
                raise InputError(f"{fault}, and gamma_efficiency is set per bin")
            warn(fault)
    for band in plan.bands:
        for finding in band.findings:
            warn(f"{plan.grid.label(band.index)}: {finding}")
    skipped = [(band.index, "", band.skipped) for band in plan.bands if band.skipped]
    if skipped:
        title = f"{len(skipped)} of {len(plan.bands)} bands are skipped:"
        warn("\n  ".join([title, *plan.grid.remarks(skipped)]))
    faults = [f"{plan.grid.label(b.index)}: {fault}" for b in plan.bands for fault in b.faults]
    if faults:
        advice = (
            "Efficiencies are not defined with negative weights. "
            "Change the weight, or cut these events with signal_selection or background_selection."
        )
        raise InputError("\n".join([*faults, advice]))
    return plan


def check_options(analysis: Analysis, engine: str) -> None:
    """Raises ConfigError for an option that the engine would refuse."""
    if engine != "tmva":
        get_engine(engine).settings(analysis)
        return
    factory.settings(analysis)
    if _is_familiar(analysis):  # which saves starting ROOT
        return
    if not is_installed():
        warn("TMVA's options are not checked, since ROOT is not installed")
        return
    for _, outcome in Processes(1).run(factory.book_on_made_up_events, [analysis]):
        result_of(outcome)


def _is_familiar(analysis: Analysis) -> bool:
    """Whether our own presets and learners use each of its options, and each word among the values."""
    tmva = analysis.tmva
    ours = [load_analysis(name).tmva.model_dump() for name in presets()]
    ours += learners(is_regression=False).values()
    known = {
        _kind(name, value)
        for learner in ours
        if learner["method"] == tmva.method
        for name, value in learner["options"].items()
    }
    requested = {_kind(name, value) for name, value in tmva.options.items()}
    return bool(known) and requested <= known and not tmva.factory and not tmva.loader


def _kind(name: str, value: Any) -> tuple[str, str]:
    is_word = isinstance(value, str) and not value[:1].isdigit()
    return name.lower(), value if is_word else ""
