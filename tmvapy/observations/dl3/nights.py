"""Gives each run the response of gammas that are seen under its own conditions."""

import logging
from dataclasses import dataclass, replace

import numpy as np

from tmvapy.chain.inputs import open_chain_inputs
from tmvapy.chain.kept_images import has_kept_images
from tmvapy.core.conditions import Period
from tmvapy.core.errors import LineageError, warn
from tmvapy.core.lineage import OVERRIDE
from tmvapy.io.events import is_given
from tmvapy.io.images.files import ImageInput
from tmvapy.io.times import as_seconds
from tmvapy.observations.dl3.response import Gammas
from tmvapy.observations.runs import ObservedRun
from tmvapy.performance.unseen import EventReader
from tmvapy.response.mismatch import (
    Mismatch,
    Mix,
    completed,
    distance,
    mismatch,
    mix_of,
    simulated_mix,
)
from tmvapy.response.simulated import Simulated, Simulations

log = logging.getLogger("tmvapy")

#: Shares of the flux: below the first no image is degraded, above the second a run draws a warning,
#: and above the third it is refused.
_NEGLIGIBLE, _NOTABLE, _TOO_FAR = 0.01, 0.03, 0.05
#: Runs share a response if that moves a flux by less than this share.
_ALIKE = 0.02
AS_SIMULATED, DEGRADED = "as simulated", "of degraded images"


@dataclass(frozen=True)
class RunResponse:
    gammas: Gammas
    #: AS_SIMULATED or DEGRADED.
    kind: str


class Nights:
    """The responses for the conditions of many runs. Like runs share one."""

    def __init__(
        self,
        reader: EventReader,
        simulations: Simulations,
        gammas: Gammas,
        point_like: bool,
        theta_deg: float | None,
    ) -> None:
        self._reader, self._simulations, self._gammas = reader, simulations, gammas
        self._region = point_like, theta_deg
        self._simulated = simulated_mix(gammas.simulated.origins)
        self._made: list[tuple[Mix, Gammas]] = []

    def response(self, run: ObservedRun, periods: list[Period]) -> RunResponse:
        """Raises LineageError if no response can be made that would give the run's flux."""
        periods = [completed(period, self._simulated) for period in periods]
        mix = mix_of(periods, [_good_time_s(run, period) for period in periods])
        if _tells_noise(mix) and not _tells_noise(self._simulated):
            warn(
                "the simulated gammas do not tell their noise, so the runs' is taken to be the same. "
                "If the sky is brighter, fluxes are too low. Train the chain again, or give the "
                "gammas' images with -s."
            )
        before = mismatch(mix, self._simulated, is_degraded=False)
        if before.size < _NEGLIGIBLE:
            return RunResponse(self._gammas, AS_SIMULATED)
        images, after = self._images(), mismatch(mix, self._simulated, is_degraded=True)
        if not images or before.size - after.size < _NEGLIGIBLE:
            self._check(run, before, helps=not images and after.size <= _TOO_FAR)
            return RunResponse(self._gammas, AS_SIMULATED)
        self._check(run, after, helps=False)
        distances = [distance(known, mix, self._simulated) for known, _ in self._made]
        if distances and min(distances) < _ALIKE:
            return RunResponse(self._made[np.argmin(distances)][1], DEGRADED)
        log.info(f"run {run.obs_id}: degrading the gammas' images for {before}")
        self._made.append((mix, Gammas(self._degraded(images, mix), *self._region)))
        return RunResponse(self._made[-1][1], DEGRADED)

    def _images(self) -> list[ImageInput]:
        """Those of the simulated gammas, if all are at hand."""
        model, given = self._reader.scorers[0].model, self._simulations.signal
        if is_given(given):
            files = open_chain_inputs(given, self._reader.images) if model.makes_events else []
        else:
            files = open_chain_inputs(path) if (path := model.held_out_images()) else []
        images = [file for file in files if isinstance(file, ImageInput)]
        return images if len(images) == len(files) else []

    def _degraded(self, images: list[ImageInput], mix: Mix) -> Simulated:
        signal = [file.degraded_to(mix) for file in images]
        (gammas,) = replace(self._simulations, signal=signal).read(self._reader, "signal")
        usual = self._gammas.simulated
        if is_given(self._simulations.signal) or usual.triggered is None:
            return gammas
        is_kept = has_kept_images(images[0].path, usual.triggered.held_out.to_numpy(bool))
        share = is_kept.sum() / usual.triggered.held_out.sum()
        runs = [run.model_copy(update={"thrown": share * run.thrown}) for run in usual.runs]
        return replace(gammas, runs=runs, triggered=usual.triggered.assign(held_out=is_kept))

    def _check(self, run: ObservedRun, left: Mismatch, helps: bool) -> None:
        """``helps`` says whether the gammas' images would mend it."""
        if left.size <= _NOTABLE:
            return
        advice = (
            "Give gammas with -s that were simulated under conditions like the run's, or better."
        )
        if helps:
            advice = (
                "The response can allow for that only with the gammas' images: use a chain that was "
                "trained on images by this version, or give it such files with -s."
            )
        fault = (
            f"{run.path}: the flux of run {run.obs_id} would be off by about {left.size:.0%}, since "
            f"it differs from the simulation in {left}. {advice}"
        )
        if left.size > _TOO_FAR and not self._reader.any_layout:
            raise LineageError(f"{fault} {OVERRIDE}")
        warn(fault)


def _tells_noise(mix: Mix) -> bool:
    return any(camera.noise_pe for _, period in mix for camera in period.cameras)


def _good_time_s(run: ObservedRun, period: Period) -> float:
    """The run's good time within a period."""
    return float(np.diff(as_seconds(run.gti).clip(*period.interval_s or (0, 0))).sum())
