"""``tmvapy.demo``: the whole chain on the built-in simulation."""

import logging
from contextlib import chdir
from pathlib import Path

from tmvapy.core import defaults
from tmvapy.core.errors import OutputError
from tmvapy.core.files import PathLike, write_text
from tmvapy.mva.engines import get_engine
from tmvapy.mva.model import Model
from tmvapy.reconstruction.apply import apply
from tmvapy.reconstruction.convert import convert
from tmvapy.reconstruction.tables import tables
from tmvapy.reconstruction.train import train
from tmvapy.reports.html.report import report
from tmvapy.simulation.simulate import simulate

log = logging.getLogger("tmvapy")

_ANALYSIS_FILE = "demo.toml"
_ANALYSIS = """\
# The analysis of `tmvapy demo`: the thesis' on a reduced grid, with forests that suit few events.
preset = "tuned"
test_fraction = 0.3

[[axes]]
expression = "zenith_deg"
edges = [10, 25, 40]

[[axes]]
expression = "energy_tev"
edges = [0.1, 0.4, 1, 100]

[tmva.options]
NTrees = 60
"""
#: The name of each sample, its particle and its triggered events.
_SAMPLES = (("gamma", "gamma", 60_000), ("off", "proton", 80_000), ("run", "proton", 3_000))


def demo(
    folder: PathLike = defaults.DEMO_FOLDER,
    *,
    engine: str = defaults.ENGINE,
    jobs: int | None = None,
    progress: bool = False,
) -> Model:
    """Simulates a H.E.S.S.-like array, fills tables, converts, trains, applies and reports, in ``folder``.

    The log shows each step as the command that does the same.

    Returns
    -------
    Model
        The trained classifier.

    Examples
    --------
    >>> model = tmvapy.demo("demo", engine="fast")  # doctest: +SKIP
    """
    folder = Path(folder)
    analysis = folder / _ANALYSIS_FILE
    if folder.exists() and not analysis.is_file() and (folder.is_file() or any(folder.iterdir())):
        raise OutputError(f"{folder}: is neither empty nor that of an earlier demo. Name another.")
    get_engine(engine)
    if not analysis.exists():  # the user may have edited it since
        write_text(analysis, _ANALYSIS)
    with chdir(folder):
        log.info(f"$ cd {folder}")
        for seed, (name, particle, events) in enumerate(_SAMPLES, 1):
            options = f"--particle {particle} --events {events} --zenith 10:40 --seed {seed}"
            log.info(f"$ tmvapy simulate {options} -o {name}.images.root")
            simulate(
                f"{name}.images.root",
                particle=particle,
                events=events,
                zenith_deg=(10, 40),
                seed=seed,
                jobs=jobs,
            )
        log.info(
            "$ tmvapy tables -s gamma.images.root -b off.images.root --fraction 0.3 -o tables.npz"
        )
        tables("gamma.images.root", "off.images.root", "tables.npz", fraction=0.3, jobs=jobs)
        for name, _, _ in _SAMPLES:
            log.info(f"$ tmvapy convert {name}.images.root --tables tables.npz -o {name}.root")
            convert(f"{name}.images.root", f"{name}.root", tables="tables.npz", jobs=jobs)
        log.info(
            f"$ tmvapy train {_ANALYSIS_FILE} -s gamma.root -b off.root -o model --engine {engine}"
        )
        train(
            _ANALYSIS_FILE,
            "gamma.root",
            "off.root",
            "model",
            engine=engine,
            jobs=jobs,
            progress=progress,
        )
        log.info(f"$ tmvapy apply model run.root -o run.zeta.root --engine {engine}")
        log.info(apply("model", "run.root", "run.zeta.root", engine=engine, jobs=jobs)[0])
        log.info("$ tmvapy report model -o report.html")
        report("model", "report.html", jobs=jobs)
        return Model("model")
