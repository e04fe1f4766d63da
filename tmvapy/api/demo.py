"""``tmvapy.demo``: from camera images to a spectrum, on the built-in simulation."""

import logging
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path

from tmvapy.api.apply import apply
from tmvapy.api.model import Model
from tmvapy.api.report import report
from tmvapy.api.simulate import simulate, simulate_run
from tmvapy.api.train import train
from tmvapy.core import defaults
from tmvapy.core.errors import OutputError
from tmvapy.core.files import PathLike, write_text
from tmvapy.mva.engines import get_engine

log = logging.getLogger("tmvapy")

_CHAIN_FILE = "chain.toml"
#: The triggered events of each sample.
_GAMMAS, _PROTONS, _PROTONS_IN_RUN = 40_000, 20_000, 8_000
_MINUTES = 25


def demo(
    folder: PathLike = defaults.DEMO_FOLDER,
    *,
    engine: str = defaults.ENGINE,
    jobs: int | None = None,
    progress: bool = False,
) -> Model:
    """Simulates a H.E.S.S.-like array, trains a chain, and finds a source in a run, in ``folder``.

    The log shows each step as the command that does the same. Where gammapy is installed, it
    ends with the source's spectrum.

    Returns
    -------
    Model
        The trained chain.

    Examples
    --------
    >>> model = tmvapy.demo("demo", engine="fast")  # doctest: +SKIP
    """
    folder = Path(folder)
    chain = folder / _CHAIN_FILE
    is_used = folder.is_file() or any(path.suffix != ".partial" for path in folder.glob("*"))
    if is_used and not chain.is_file():
        raise OutputError(f"{folder}: is neither empty nor that of this demo. Name another.")
    get_engine(engine)
    if not chain.exists():  # the user may have edited it since
        write_text(chain, Path(__file__).with_suffix(".toml").read_text())
    with chdir(folder):
        log.info(f"$ cd {folder}")
        _train(engine, jobs, progress)
        _observe(engine, jobs)
        return Model("model")


def _train(engine: str, jobs: int | None, progress: bool) -> None:
    gamma, proton = "gamma.images.root", "proton.images.root"
    log.info(f"$ tmvapy simulate -n {_GAMMAS} --view-cone 1.5 --offset 0 -o {gamma}")
    simulate(gamma, events=_GAMMAS, view_cone_deg=1.5, offset_deg=0, jobs=jobs)
    log.info(f"$ tmvapy simulate -n {_PROTONS} --particle proton --seed 2 -o {proton}")
    simulate(proton, particle="proton", events=_PROTONS, seed=2, jobs=jobs)
    log.info(f"$ tmvapy train {_CHAIN_FILE} -s {gamma} -b {proton} -o model --engine {engine}")
    train(_CHAIN_FILE, gamma, proton, "model", engine=engine, jobs=jobs, progress=progress)
    log.info("$ tmvapy report model -o report.html")
    report("model", "report.html", jobs=jobs)


def _observe(engine: str, jobs: int | None) -> None:
    run = "run.images.root"
    log.info(f"$ tmvapy simulate-run --minutes {_MINUTES} --protons {_PROTONS_IN_RUN} -o {run}")
    source = simulate_run(run, minutes=_MINUTES, protons=_PROTONS_IN_RUN, jobs=jobs)
    log.info(f"$ tmvapy apply model {run} -o run.zeta.root --engine {engine}")
    log.info(apply("model", run, "run.zeta.root", engine=engine, jobs=jobs)[0])
    if not (find_spec("pyirf") and find_spec("gammapy")):
        log.info("For the source and its spectrum, install tmvapy[gammapy] and run the demo again.")
        return

    from tmvapy.api.dl3 import dl3
    from tmvapy.reports.spectrum import fit_spectrum

    place = round(source["ra_deg"], 3), round(source["dec_deg"], 3)
    write_text(Path("runs.csv"), "obs_id,dead_fraction\n1,0\n")
    log.info(f"$ tmvapy dl3 model {run} --run-list runs.csv --source {place[0]},{place[1]} -o dl3")
    log.info(dl3("model", run, "dl3", run_list="runs.csv", source=place, jobs=jobs))
    log.info("To be quick, this run has far fewer protons than nature's. Hence its low Off rate.")
    log.info(fit_spectrum(Path("dl3"), source, Path("spectrum.png")))
