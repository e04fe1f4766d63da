"""``tmvapy.train``."""

from typing import Any, Literal, TypedDict, Unpack, overload

from tmvapy.api.model import Model
from tmvapy.core import defaults
from tmvapy.core.executors import count_jobs
from tmvapy.core.files import PathLike
from tmvapy.io.images.reading import ImageReading
from tmvapy.io.images.subarray import Telescopes
from tmvapy.mva.analysis.engine_keys import check_engine_keys
from tmvapy.mva.analysis.loading import AnalysisLike, Overrides
from tmvapy.mva.training.plan import Plan
from tmvapy.mva.training.train import TrainingOptions
from tmvapy.recipes import recipe_for


class TrainOptions(TypedDict, total=False):
    """The keywords of ``train`` but for ``dry_run``, for editors and type checkers."""

    overrides: Overrides
    engine: str
    jobs: int | None
    scheduler: Any
    mapping: PathLike | None
    telescopes: Telescopes | None
    macro: PathLike | None
    any_layout: bool
    keep_factory_file: bool
    keep_events: bool
    progress: bool


@overload
def train(
    analysis: AnalysisLike,
    signal: Any,
    background: Any = None,
    output: PathLike | None = None,
    *,
    dry_run: Literal[False] = False,
    **options: Unpack[TrainOptions],
) -> Model: ...
@overload
def train(
    analysis: AnalysisLike,
    signal: Any,
    background: Any = None,
    output: PathLike | None = None,
    *,
    dry_run: Literal[True],
    **options: Unpack[TrainOptions],
) -> Plan | str: ...
@overload
def train(
    analysis: AnalysisLike,
    signal: Any,
    background: Any = None,
    output: PathLike | None = None,
    *,
    dry_run: bool,
    **options: Unpack[TrainOptions],
) -> Model | Plan | str: ...
def train(
    analysis: AnalysisLike,
    signal: Any,
    background: Any = None,
    output: PathLike | None = None,
    *,
    overrides: Overrides = (),
    engine: str = defaults.ENGINE,
    jobs: int | None = None,
    scheduler: Any = None,
    dry_run: bool = False,
    mapping: PathLike | None = None,
    telescopes: Telescopes | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    keep_factory_file: bool = False,
    keep_events: bool = False,
    progress: bool = False,
) -> Model | Plan | str:
    """Trains one forest per band into the folder ``output``, and returns the model.

    Bands that an earlier run finished with the same events and settings are not trained again.

    Parameters
    ----------
    analysis
        A TOML file, a preset's name, a dictionary, or a parameter file of Eventdisplay(-ML).
    signal, background
        A path, glob, file list, DataFrame, TTree, TChain or RDataFrame, or a list of them.
        A regression takes no background. A chain, such as the preset ``full``, takes files of
        images, or of the parameters that ``convert`` has stored with ``like``.
    overrides
        Keys of the analysis to replace, such as ``{"tmva.options.NTrees": 50}``.
    engine
        "tmva" trains with TMVA::Factory, and "fast" with XGBoost. Both write TMVA weight XMLs.
    jobs
        How many cores to use. The default is all.
    scheduler
        The address of a Dask scheduler, or a ``distributed.Client``, to read and train there.
    dry_run
        Only count the events, and return the Plan.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.
    telescopes
        For a chain on images: the sub-array to read, as for ``convert``.
    macro
        A C++ file whose functions the formulas may call. It is compiled and run.
    any_layout
        Also take inputs that differ in their array, cleaning, image cuts, tables or atmosphere.
    keep_factory_file, keep_events
        Keep for each band the Factory's file, for TMVAGui, or its events, for train_band.C.

    Returns
    -------
    Model or Plan
        The model in ``output``. For a dry run, the plan, which prints as the events per band.

    Raises
    ------
    TrainingError
        If a band fails, once all others have finished.

    Examples
    --------
    >>> analysis = {"variables": ["MRSW", "MRSL"]}
    >>> tmvapy.train(analysis, "gamma.root", "off.root", dry_run=True)
    <Plan: 1 of 1 bands to train>
    >>> model = tmvapy.train(analysis, "gamma.root", "off.root", "shape", engine="fast")
    >>> model.variables
    ['MRSW', 'MRSL']
    """
    options = TrainingOptions(
        engine=engine,
        jobs=count_jobs(jobs),
        scheduler=scheduler,
        reading=ImageReading(mapping, telescopes=telescopes),
        macro=macro,
        any_layout=any_layout,
        keep_factory_file=keep_factory_file,
        keep_events=keep_events,
        progress=progress,
    )
    recipe = recipe_for(analysis)(analysis, overrides, signal, background, options)
    check_engine_keys(analysis, overrides, recipe.stages.values(), engine)
    plan = recipe.train(output, dry_run)
    return plan if dry_run or output is None else Model(output)
