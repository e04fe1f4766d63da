"""``tmvapy.apply``, for one model or a chain."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack, overload

from tmvapy.core import defaults
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.io.score_tables import DL2_ENDINGS, ENDINGS
from tmvapy.io.stored_events import open_stored
from tmvapy.models import open_model
from tmvapy.mva.application.applied import Applied
from tmvapy.mva.application.apply import ApplyOptions, apply_model
from tmvapy.mva.application.destinations import names_a_file
from tmvapy.mva.kinds.eventdisplay_set import Options
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer

if TYPE_CHECKING:
    import pandas as pd


@overload
def apply(
    model: PathLike, inputs: Any, output: None = None, **options: Unpack[ApplyOptions]
) -> "pd.DataFrame": ...
@overload
def apply(
    model: PathLike, inputs: Any, output: PathLike, **options: Unpack[ApplyOptions]
) -> list[Applied]: ...
def apply(
    model: PathLike,
    inputs: Any,
    output: PathLike | None = None,
    *,
    engine: str = defaults.ENGINE,
    jobs: int | None = None,
    scheduler: Any = None,
    cut: str | float | None = None,
    copy: str | Sequence[str] = (),
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    throughput: float | Mapping[Any, float] | None = None,
    macro: PathLike | None = None,
    cut_file: PathLike | None = None,
    epoch: str | None = None,
    energy: str | None = None,
    any_layout: bool = False,
    suffix: str | None = None,
    format: str | None = None,
    overwrite: bool = False,
    chunk_size: int | None = None,
) -> "pd.DataFrame | list[Applied]":
    """Scores every row of ``inputs``, and keeps their order.

    Parameters
    ----------
    model
        A Model, a model folder, a lone weight XML, or a folder of Eventdisplay's BDTs.
    inputs
        A path, glob, file list, DataFrame, TTree, TChain or RDataFrame, or a list of them.
        A chain takes files of images, of their parameters, or of its own events, and gives
        converted events with its results.
    output
        For one input, a file that ends in ``.root``, ``.parquet`` or ``.csv``, and for a chain
        also ``.h5``, which is ctapipe's DL2. Or a folder that receives ``NAME.suffix.format``
        for each input.
    engine
        "tmva" evaluates with TMVA::Reader, and "fast" with a numba kernel, to the same scores.
    scheduler
        The address of a Dask scheduler, or a ``distributed.Client``, to run each file there.
    cut
        The cut behind ``Is_Gamma``: one of the analysis' names, or a gamma efficiency.
    copy
        Columns to copy to the output, besides the run and event numbers.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.
    throughput
        For a chain: the optical efficiency relative to the simulation's, as for ``convert``.
    macro
        A C++ file whose functions the formulas may call. It is compiled and run.
    cut_file, epoch, energy
        For a folder of Eventdisplay's BDTs: its ANASUM cut file, the epoch in that, and the branch
        that chooses the energy bin.
    any_layout
        Also score inputs that were made otherwise than the training's, or whose bulk lies elsewhere.
    format
        Of the files in a folder: "root" by default, "parquet", "csv", or for a chain "h5".
    overwrite
        Also replace a file that ``apply`` did not write. An input is never replaced.
    chunk_size
        How many events are scored at a time. It changes the memory, and no result.

    Returns
    -------
    pandas.DataFrame or list of Applied
        Without ``output``, the scores, with the counts of events in ``attrs["counts"]``. With it,
        the ``input``, ``output`` and ``counts`` of each written file.

    Examples
    --------
    >>> scores = tmvapy.apply("model", "run.root", engine="fast")
    >>> gamma_like = scores[scores.Is_Gamma]
    >>> (written,) = tmvapy.apply("model", "run.root", "run.parquet", engine="fast")
    >>> written.counts["events"] == len(scores)
    True
    """
    jobs, options = count_jobs(jobs), ScoringOptions(engine, cut, any_layout)
    if chunk_size is not None and chunk_size < 1:
        raise ConfigError(f"the chunk size must be at least 1, not {chunk_size}")
    if output is None and scheduler is not None:
        raise ConfigError("a cluster writes files, so it needs an output")
    if suffix is not None and not _is_folder(output):
        raise ConfigError("the suffix names the files in a folder, and the output is none")
    if format is not None and not _is_folder(output):
        raise ConfigError("the format is that of the files in a folder, and the output is none")
    stored = open_model(model, macro, Options(Path(cut_file) if cut_file else None, epoch, energy))
    if epoch and not cut_file and epoch != stored.path.absolute().name:
        raise ConfigError(f"{model}: holds one set, so an epoch can only choose from a cut file")
    scorer = open_scorer(stored, options)
    if format is not None and f".{format}" not in scorer.endings:
        formats = ", ".join(ending.removeprefix(".") for ending in scorer.endings)
        raise ConfigError(f"{model}: writes the formats {formats}, and not '{format}'")
    copied = tuple(as_list(copy))
    if copied and stored.makes_events:
        raise ConfigError("a chain writes all columns, so it takes no --copy")
    sources = scorer.open(
        inputs, copied, reading=ImageReading(mapping, throughput, telescopes), jobs=jobs
    )
    files = [file for source in sources for file in source.files()]
    if mapping and all((found := open_stored(file, None)) and found[1] for file in files):
        raise ConfigError(f"{files[0]}: was written by tmvapy, so it takes no mapping")
    return apply_model(
        scorer,
        sources,
        output,
        jobs=jobs,
        scheduler=scheduler,
        copy=copied,
        suffix=suffix,
        ending=format or "root",
        overwrite=overwrite,
        chunk_size=chunk_size,
    )


def _is_folder(output: PathLike | None) -> bool:
    return output is not None and not names_a_file(output, (*ENDINGS, *DL2_ENDINGS))
