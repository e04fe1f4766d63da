"""``tmvapy.diagnose``."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import pandas as pd

from tmvapy.chain.model import Chain
from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, InputError, nearest, require_all, warn
from tmvapy.core.executors import count_jobs, map_in_threads
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, write_csv, writing_results
from tmvapy.io.events import is_given
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.models import open_model
from tmvapy.mva.engines import fast
from tmvapy.mva.engines.protocol import Sample
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.scoring.scorer import Scorer, ScoringOptions, open_scorer
from tmvapy.mva.storage.forest_records import NO_IMPORTANCE, ForestRecord
from tmvapy.performance.diagnostics import stored
from tmvapy.performance.diagnostics.probing import Probe
from tmvapy.performance.diagnostics.resolution import (
    before_and_after,
    chain_resolution,
    stored_resolution,
)
from tmvapy.performance.diagnostics.samples import held_out_samples, samples_of_chain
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
    mapping: PathLike | None = None,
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
        The inputs of the training, if they have moved, or any copy of them. For a stereo model,
        ``signal`` may also give other gammas for the resolution. For a chain it always does, as
        images or as its own ROOT files.
    file_type
        Of the figures: "png", "pdf" or "svg".
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.

    Returns
    -------
    dict of pandas.DataFrame
        By the name of the diagnostic. For a chain, each has a column ``stage``. There ``variables``
        and ``bands`` are those of the last stage, which alone has the diagnostics that need events.

    Examples
    --------
    >>> tables = tmvapy.diagnose("model", only="shap")
    >>> list(tables["shap"])
    ['band', 'variable', 'mean_abs_shap']
    """
    jobs, opened = count_jobs(jobs), require_trained(open_model(model, macro))
    scorer = open_scorer(opened, ScoringOptions(any_layout=any_layout))
    chain, bands = opened if isinstance(opened, Chain) else None, as_list(bands)
    suitable = KINDS if chain or opened.task == "stereo" else KINDS[:-1]
    kinds = [_known(kind, suitable, "diagnostic") for kind in as_list(only)] or list(suitable)
    variables = as_list(variables)
    chosen = [_known(name, opened.variables, "variable") for name in variables]
    if untrained := set(bands) - set(opened.bands):
        raise ConfigError(
            f"{opened.path}: band {min(untrained)} is not trained. These are: {opened.bands}"
        )
    _known(file_type, defaults.FILE_TYPES, "file type")
    is_probed = not set(kinds).isdisjoint(PROBED)
    reads_signal = "resolution" in kinds or (is_probed and not chain)
    reads_background = is_probed and not opened.analysis.is_regression
    require_all(
        {
            "only the diagnostic dependence takes variables": not chosen or "dependence" in kinds,
            "the resolution is that of all bands": not bands or kinds != ["resolution"],
            "none of these diagnostics reads the signal": reads_signal or not is_given(signal),
            "none of these diagnostics reads a background": reads_background
            or bool(chain)
            or not is_given(background),
            "a mapping describes the files of -s": not (chain and mapping) or is_given(signal),
            "a file type needs an output": output is not None or file_type == defaults.FILE_TYPE,
        }
    )
    check_results(output, "diagnose", overwrite)
    reader = EventReader.of([scorer], jobs, mapping)
    if chain:
        if is_given(background):
            raise ConfigError("a chain keeps its held-out background, so leave out -b")
        tables = _of_chain(chain, reader, kinds, bands, chosen, signal)
    else:
        if mapping:
            raise ConfigError("only a chain takes a mapping")
        samples = _samples_to_probe(scorer, kinds, signal, background)
        own_kinds = kinds if samples else [kind for kind in kinds if kind in STORED]
        tables = _of_forests(opened, own_kinds, bands, chosen, samples, jobs)
        if "resolution" in kinds:
            tables["resolution"] = before_and_after(reader, inputs_of(opened, "signal", signal))

    if output is not None:
        from tmvapy.figures.diagnostics import chain_sheets, sheets

        record = provenance.record("diagnose", model=(chain or opened).provenance())
        with writing_results(output, record, overwrite) as folder:
            for kind, found in tables.items():
                write_csv(found, folder / f"{kind}.csv")
            drawn = chain_sheets(tables, chain) if chain else sheets(tables, opened.manifest)
            for name, figure in drawn:
                figure.savefig(folder / f"{name}.{file_type}")
    return tables


def _samples_to_probe(
    scorer: Scorer, kinds: list[str], signal: Any, background: Any
) -> dict[int, Sample]:
    """The training's held-out events, if a diagnostic needs them. Other gammas are for the resolution."""
    if not set(kinds) & set(PROBED):
        return {}
    if "resolution" not in kinds or not is_given(signal):
        return held_out_samples(scorer, signal, background)
    for inputs in (None, signal):
        with suppress(InputError):
            return held_out_samples(scorer, inputs, background)
    warn(f"{scorer.model.path}: no {', '.join(PROBED)}, which need the inputs of its training")
    return {}


def _of_chain(
    chain: Chain,
    reader: EventReader,
    kinds: list[str],
    bands: list[int],
    variables: list[str],
    signal: Any,
) -> dict[str, pd.DataFrame]:
    """The tables of all stages, and the resolution. Only the last stage's inputs are kept to probe."""
    parts: dict[str, list[pd.DataFrame]] = {}
    from_manifest = [kind for kind in kinds if kind in STORED]
    for name, model in chain.stages.items():
        is_last = name == chain.record.last_stage
        own_kinds, samples = from_manifest, {}
        if is_last and set(kinds) & set(PROBED):
            if replaced := chain.replaced_inputs():
                warn(
                    f"the stage {name} cannot be probed, since it replaces its input {replaced[0]}"
                )
            else:
                own_kinds, samples = kinds, samples_of_chain(chain, chain.last)
        own_bands = bands if is_last else []
        found = _of_forests(model, own_kinds, own_bands, variables, samples, reader.jobs)
        for kind, table in found.items():
            parts.setdefault(kind, []).append(table.assign(stage=name))
    tables = {}
    for kind, frames in parts.items():
        table = pd.concat(frames, ignore_index=True)
        if "target" in table:
            table["target"] = table.target.fillna("")
        tables[kind] = table[["stage", *table.columns.drop("stage")]]
    if "resolution" in kinds:
        table = chain_resolution(reader, signal) if is_given(signal) else stored_resolution(chain)
        if not table.empty:
            tables["resolution"] = table
    return tables


def _of_forests(
    model: TrainedModel,
    kinds: list[str],
    bands: list[int],
    variables: list[str],
    samples: dict[int, Sample],
    jobs: int,
) -> dict[str, pd.DataFrame]:
    """The tables with rows per forest. Those of ``PROBED`` are for the forests with a sample."""
    forests = {
        key: model.manifest.bands[key]
        for band in bands or model.bands
        for key in model.forests(band)
    }

    def table(rows_of: Callable[[Any], stored.Rows], subjects: dict[int, Any]) -> pd.DataFrame:
        found = zip(subjects, map_in_threads(rows_of, subjects.values(), jobs), strict=True)
        return pd.DataFrame([_place(forests[key]) | row for key, rows in found for row in rows])

    tables = {kind: table(getattr(stored, kind), forests) for kind in kinds if kind in STORED}
    if set(kinds) & set(PROBED):
        probes = {
            key: Probe(band, fast.load(model.weights[key]), model.variables, samples[key])
            for key, band in forests.items()
            if key in samples
        }
        runs: dict[str, Callable[[Probe], stored.Rows]] = {
            "permutation": Probe.permutation,
            "dependence": lambda probe: probe.dependence(variables),
            "normality": Probe.normality,
        }
        tables |= {kind: table(runs[kind], probes) for kind in kinds if kind in runs}
        if "normality" in kinds:
            tables["residuals"] = table(Probe.residuals, probes)
    if "importance" in tables and tables["importance"].empty:
        del tables["importance"]
        warn(f"{model.path}: {NO_IMPORTANCE}")
    if empty := [kind for kind, found in tables.items() if found.empty]:
        warn(f"{model.path}: no {' or '.join(empty)}, which need a plain sum of trees")
    return {kind: found for kind, found in tables.items() if not found.empty}


def _place(band: ForestRecord) -> dict[str, Any]:
    """The columns that tell which forest a row belongs to."""
    return {"band": band.index} | ({"target": band.target} if band.target else {})


def _known(word: str, known: Sequence[str], what: str) -> str:
    for name in known:
        if without_spaces(name) == without_spaces(word):
            return name
    raise ConfigError(f"there is no {what} '{word}' for this model. {nearest(word, known)}")
