"""``tmvapy.diagnose``."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from tmvapy.core import defaults, provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, nearest, require_all
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.core.result_folders import check_results, write_csv, writing_results
from tmvapy.io.events import is_given
from tmvapy.io.formulas.syntax import without_spaces
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.models import open_model
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.performance.diagnostics.tables import PROBED, diagnostics, suitable_kinds
from tmvapy.performance.unseen import EventReader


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
    telescopes: Telescopes | None = None,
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
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.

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
    suitable, bands = suitable_kinds(opened), as_list(bands)
    kinds = [_known(kind, suitable, "diagnostic") for kind in as_list(only)] or suitable
    chosen = [_known(name, opened.variables, "variable") for name in as_list(variables)]
    if untrained := set(bands) - set(opened.bands):
        raise ConfigError(
            f"{opened.path}: band {min(untrained)} is not trained. These are: {opened.bands}"
        )
    _known(file_type, defaults.FILE_TYPES, "file type")
    probes_inputs = not set(kinds).isdisjoint(PROBED) and not opened.keeps_held_out
    reads_signal = probes_inputs or "resolution" in kinds
    reads_background = probes_inputs and not opened.analysis.is_regression
    require_all(
        {
            "only the diagnostic dependence takes variables": not chosen or "dependence" in kinds,
            "the resolution is that of all bands": not bands or kinds != ["resolution"],
            "none of these diagnostics reads the signal": reads_signal or not is_given(signal),
            "none of these diagnostics reads a background, so leave out -b": reads_background
            or not is_given(background),
            "only a chain takes a mapping, for the gammas of its resolution (-s)": not mapping
            or (is_given(signal) and "resolution" in kinds),
            "only a chain takes --telescopes, for the gammas of its resolution (-s)": (
                telescopes is None or (is_given(signal) and "resolution" in kinds)
            ),
            "a file type needs an output": output is not None or file_type == defaults.FILE_TYPE,
        }
    )
    check_results(output, "diagnose", overwrite)
    reader = EventReader.of([scorer], jobs, ImageReading(mapping, telescopes=telescopes))
    found = diagnostics(reader, kinds, signal, background, bands, chosen)
    tables = found.tables()
    if output is not None:
        from tmvapy.figures.diagnostics import resolution_sheet, sheets

        record = provenance.record("diagnose", model=opened.provenance())
        with writing_results(output, record, overwrite) as folder:
            for kind, table in tables.items():
                write_csv(table, folder / f"{kind}.csv")
            if "resolution" in tables:
                resolution_sheet(found.resolution).savefig(folder / f"resolution.{file_type}")
            for name, stage in opened.stages.items():
                for stem, figure in sheets(found.stages[name], stage.manifest, name):
                    figure.savefig(folder / f"{stem}.{file_type}")
    return tables


def _known(word: str, known: Sequence[str], what: str) -> str:
    for name in known:
        if without_spaces(name) == without_spaces(word):
            return name
    raise ConfigError(f"there is no {what} '{word}' for this model. {nearest(word, known)}")
