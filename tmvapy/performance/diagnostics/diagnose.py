"""``tmvapy.diagnose``."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, nearest, warn
from tmvapy.core.executors import count_jobs, map_in_threads
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, write_csv, writing_results
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.mva.application.scorer import ScoringOptions, open_scorer
from tmvapy.mva.engines import fast
from tmvapy.mva.kinds.recognition import open_model
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.storage.forest_records import NO_IMPORTANCE, ForestRecord
from tmvapy.performance.diagnostics import stored
from tmvapy.performance.diagnostics.probing import Probe
from tmvapy.performance.diagnostics.resolution import before_and_after
from tmvapy.performance.diagnostics.samples import held_out_samples
from tmvapy.performance.held_out import inputs_of
from tmvapy.performance.unseen import EventReader

STORED = defaults.STORED_DIAGNOSTICS
PROBED = ("permutation", "dependence", "normality")
KINDS = defaults.DIAGNOSTICS


def diagnose(
    model: PathLike,
    output: PathLike | None = None,
    *,
    only: str | Sequence[str] = (),
    variables: str | Sequence[str] = (),
    bands: int | Sequence[int] = (),
    signal: Any = None,
    background: Any = None,
    file_type: str = defaults.FILE_TYPE,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> dict[str, pd.DataFrame]:
    """A table for each diagnostic of a model. In the folder ``output``, it saves and draws them.

    Parameters
    ----------
    only
        Some of importance, shap, gap and curves, which need no events, and of permutation,
        dependence, normality and resolution. By default, all that suit the model.
    variables
        For the partial dependence. By default, the four most important.
    bands
        By default, all trained bands. The resolution is always that of all.
    signal, background
        The inputs of the training, if they have moved, or any copy of them.
    file_type
        Of the figures: "png", "pdf" or "svg".

    Returns
    -------
    dict of pandas.DataFrame
        By the name of the diagnostic.

    Examples
    --------
    >>> tables = tmvapy.diagnose("model", only="shap")
    >>> list(tables["shap"])
    ['band', 'variable', 'mean_abs_shap']
    """
    jobs, opened = count_jobs(jobs), require_trained(open_model(model, macro))
    scorer = open_scorer(opened, ScoringOptions(any_layout=any_layout))
    is_stereo = opened.task == "stereo"
    manifest, bands = opened.manifest, as_list(bands)
    suitable = KINDS if is_stereo else KINDS[:-1]
    kinds = [_known(kind, suitable, "diagnostic") for kind in as_list(only)] or suitable
    chosen = [_known(name, opened.variables, "variable") for name in as_list(variables)]
    if untrained := set(bands) - set(opened.bands):
        raise ConfigError(
            f"{opened.path}: band {min(untrained)} is not trained. These are: {opened.bands}"
        )
    _known(file_type, defaults.FILE_TYPES, "file type")
    check_results(output, "diagnose", overwrite)
    forests = {
        key: manifest.bands[key] for band in bands or opened.bands for key in opened.forests(band)
    }

    def table(rows_of: Callable[[Any], stored.Rows], subjects: dict[int, Any]) -> pd.DataFrame:
        found = zip(forests.values(), map_in_threads(rows_of, subjects.values(), jobs), strict=True)
        return pd.DataFrame([_place(band) | row for band, rows in found for row in rows])

    tables = {kind: table(getattr(stored, kind), forests) for kind in kinds if kind in STORED}
    if set(kinds) - set(STORED):
        samples = held_out_samples(scorer, signal, background)
    if set(kinds) & set(PROBED):
        probes = {
            key: Probe(band, fast.load(opened.weights[key]), opened.variables, samples[key])
            for key, band in forests.items()
        }
        runs: dict[str, Callable[[Probe], stored.Rows]] = {
            "permutation": Probe.permutation,
            "dependence": lambda probe: probe.dependence(chosen),
            "normality": Probe.normality,
        }
        tables |= {kind: table(runs[kind], probes) for kind in kinds if kind in runs}
        if "normality" in kinds:
            tables["residuals"] = table(Probe.residuals, probes)
    if "resolution" in kinds:
        inputs = inputs_of(opened, "signal", signal)
        tables["resolution"] = before_and_after(EventReader.of([scorer], jobs), inputs)
    if "importance" in tables and tables["importance"].empty:
        del tables["importance"]
        warn(f"{opened.path}: {NO_IMPORTANCE}")
    if empty := [kind for kind, found in tables.items() if found.empty]:
        warn(f"{opened.path}: no {' or '.join(empty)}, which need a plain sum of trees")
    tables = {kind: found for kind, found in tables.items() if not found.empty}

    if output is not None:
        from tmvapy.figures.diagnostics import sheets

        record = provenance.record("diagnose", model=opened.provenance())
        with writing_results(output, record, overwrite) as folder:
            for kind, found in tables.items():
                write_csv(found, folder / f"{kind}.csv")
            for name, figure in sheets(tables, manifest):
                figure.savefig(folder / f"{name}.{file_type}")
    return tables


def _place(band: ForestRecord) -> dict[str, Any]:
    """The columns that tell which forest a row belongs to."""
    return {"band": band.index} | ({"target": band.target} if band.target else {})


def _known(word: str, known: Sequence[str], what: str) -> str:
    for name in known:
        if without_spaces(name) == without_spaces(word):
            return name
    raise ConfigError(f"there is no {what} '{word}' for this model. {nearest(word, known)}")
