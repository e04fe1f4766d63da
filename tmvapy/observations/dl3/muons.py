"""A run's throughput from muon rings: their efficiency in the run over that in the simulation."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tmvapy.core.conditions import CameraConditions, Period, counterpart
from tmvapy.core.errors import InputError, warn
from tmvapy.core.files import PathLike
from tmvapy.io.images.files import image_files
from tmvapy.io.stored_events import open_stored
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.observations.run_files import RunFile
from tmvapy.observations.runs import ObservedRun
from tmvapy.performance.unseen_filter import inputs_of
from tmvapy.response.simulated import Simulations

log = logging.getLogger("tmvapy")

#: A throughput may differ from that of the muons by this share.
_PLAY = 0.05


class SimulatedMuons:
    """The efficiencies that the model's held-out events record, or else the user's stored ones."""

    def __init__(self, model: StoredModel, simulations: Simulations) -> None:
        self._cameras: list[CameraConditions] = []
        for role in ("background", "signal"):
            with suppress(InputError):  # whoever needs these events reports what is wrong with them
                given = inputs_of(model, role, getattr(simulations, role))
                names = given if isinstance(given, list | tuple) else [given]
                # All files of a simulation have the same optics.
                for file in image_files([n for n in names if isinstance(n, str | os.PathLike)])[:1]:
                    stored = open_stored(*file)
                    for origin in stored[0].lineage() if stored else ():
                        self._cameras += _with_muons(origin.periods)

    def corrected(self, run: ObservedRun, mapping: PathLike | None) -> ObservedRun:
        """The run with the throughput of its rings, if it is one of images that was given none."""
        if run.throughput or not self._cameras:
            return run
        for path, part in run.files:
            if not (images := RunFile(path, part, mapping).images):
                break
            batches = images.read_with(None, run.subarray).batches()
            first = next((own for own in batches if run.obs_id in own.events["runNumber"]), None)
            if first and (factors := self._factors(list(first.conditions.values()))):
                found = ", ".join(f"{n}={factor:.2f}" for n, factor in factors.items())
                log.info(f"run {run.obs_id}: its muon rings give the throughputs {found}")
                throughput = {str(number): factor for number, factor in factors.items()}
                return replace(run, throughput=throughput, is_throughput_of_muons=True)
        return run

    def check(self, run: ObservedRun, periods: Sequence[Period]) -> None:
        """Warns of the telescopes whose rings ask for another throughput than they got."""
        cameras = _with_muons(periods)
        used = {camera.telescope: camera.throughput for camera in cameras}
        if found := [
            f"{factor:.2f} for telescope {number} in place of {used[number]:.2f}"
            for number, factor in self._factors(cameras).items()
            if abs(factor / used[number] - 1) > _PLAY
        ]:
            warn(
                f"{run.path}: the muon rings of run {run.obs_id} give a throughput of "
                f"{', '.join(found)}. Unless the air explains that, its energies and flux are off. "
                "Give that throughput to the command that reads its images."
            )

    def _factors(self, cameras: Sequence[CameraConditions]) -> dict[int, float]:
        factors: dict[int, float] = {}
        for camera in cameras:
            other = counterpart(camera, self._cameras)
            if camera.muon_efficiency and other and other.muon_efficiency:
                factor = camera.muon_efficiency / other.muon_efficiency * other.throughput
                factors.setdefault(camera.telescope, round(factor, 3))
        return factors


def _with_muons(periods: Sequence[Period]) -> list[CameraConditions]:
    return [camera for period in periods for camera in period.cameras if camera.muon_efficiency]
