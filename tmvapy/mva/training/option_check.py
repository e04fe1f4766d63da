"""For a dry run: whether the engine takes the analysis' options."""

from typing import Any

from tmvapy.core.errors import warn
from tmvapy.core.executors import Processes, result_of
from tmvapy.io.pyroot.runtime import is_installed
from tmvapy.mva.analysis.loading import learners, load_analysis, presets
from tmvapy.mva.analysis.schema import Analysis
from tmvapy.mva.engines import get_engine
from tmvapy.mva.engines.tmva import factory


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
