"""Each engine reads its own keys of an analysis. A user who sets the other's must be told."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from tmvapy.core import defaults
from tmvapy.core.errors import ConfigError, warn
from tmvapy.core.settings import read_toml
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides, changes_of
from tmvapy.mva.analysis.schema import Analysis

_ENGINE_OF = {"learner": "tmva", "tmva": "tmva", "fast": "fast"}


def check_engine_keys(
    analysis: AnalysisLike, overrides: Overrides, loaded: Iterable[Analysis], engine: str
) -> None:
    """Raises ConfigError if ``engine`` would train another learner than the one asked for.

    ``loaded`` are the analyses that the two give, of which a chain has several. One file may
    serve both engines, so settings in it get a warning only if all are the other engine's.
    """
    if engine not in defaults.ENGINES:
        return  # get_engine names this fault
    stated = _stated_keys(analysis)
    if engine == "fast":
        changed = {_first_key(key) for key, _ in changes_of(overrides)}
        if "learner" in stated | changed or any(own.tmva.method != "BDT" for own in loaded):
            raise ConfigError(
                "the fast engine trains XGBoost's trees, and no learner or method of TMVA. "
                "Leave that out, or use --engine tmva."
            )
    check_overrides(overrides, [engine])
    engines = {_ENGINE_OF[key] for key in stated if key in _ENGINE_OF}
    if engines and engine not in engines:
        warn(
            f"the engine {engine} reads [{engine}], so the analysis' [{engines.pop()}] is not used"
        )


def check_overrides(overrides: Overrides, engines: Collection[str]) -> None:
    """Raises ConfigError if the overrides set up an engine, but none of those that will train."""
    engine_of = {key: _ENGINE_OF.get(_first_key(key)) for key, _ in changes_of(overrides)}
    for key, engine in engine_of.items():
        if engine and engine not in engines:
            problem = f"{key} is read only by the engine {engine}, which does not train here"
            if set(engine_of.values()).isdisjoint(engines):
                raise ConfigError(problem)
            warn(problem)


def _first_key(dotted: str) -> str:
    """The analysis' own key in an override, which in a chain may follow ``stages.NAME``."""
    path = dotted.lower().split(".")
    return path[2] if path[0] == "stages" and len(path) > 2 else path[0]


def _stated_keys(analysis: AnalysisLike) -> set[str]:
    """The keys that a user's TOML file or dictionary sets, at its top or in a stage."""
    if isinstance(analysis, Analysis):
        return set()
    if not isinstance(analysis, Mapping):
        path = Path(analysis)
        analysis = read_toml(path) if path.suffix.lower() == ".toml" and path.is_file() else {}
    return {key.lower() for table in (analysis, *analysis.get("stages", ())) for key in table}
