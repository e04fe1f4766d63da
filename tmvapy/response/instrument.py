"""The response to a point source: its FITS tables, and the resolution and sensitivity that they give.

Every number is read from the tables, at the source's offset. The events in the ring around that
offset only set the cuts, and tell which bins the simulations cover.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pandas as pd

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError, warn
from tmvapy.core.statistics.scores import ONE_SIGMA
from tmvapy.core.statistics.significance import best_cut, least_excess
from tmvapy.response.background import (
    BackgroundRate,
    NoBackgroundError,
    background_bins,
    simulated_background,
    simulated_offsets,
)
from tmvapy.response.coverage import uncovered_energies, uncovered_true_energies
from tmvapy.response.field import RADII_DEG, RATIOS, GammaField, GammaResponse, quantiles
from tmvapy.response.point_source import Observation, PointSourceEvents, around_source
from tmvapy.response.result import InstrumentResponse
from tmvapy.response.selection import on_region, passes_cuts
from tmvapy.response.simulated import ZENITH_PLAY_DEG, Simulated
from tmvapy.response.thrown import CRAB, INDEX, cone_sr

_MAX_UNSCORED = 0.03
#: A cut other than the given one must leave so many simulated background events in its bin.
_MIN_BACKGROUND = 10
#: From TeV / m² to erg / cm².
_TO_CGS = 1.602176634e-4


class PointSourceResponse:
    """The response of simulated events in one observation."""

    def __init__(self, gammas: Simulated, cosmic_rays: Simulated, observation: Observation) -> None:
        self._gammas, self._cosmic_rays, self._observation = gammas, cosmic_rays, observation
        self.source = source = around_source(gammas, cosmic_rays, observation)
        zenith_deg = observation.zenith_deg
        _check_zenith(source, zenith_deg)
        if "band" in source.signal.events:
            _warn_of_unscored(source.signal.events)
        self._ring_gammas, self._ring_cosmic_rays = (
            events[events.zenith_deg.between(*zenith_deg, inclusive="left")]
            for events in source.expected(observation)
        )
        self._passed = self._ring_gammas[passes_cuts(self._ring_gammas)]
        if self._passed.empty:
            raise InputError("no gamma passes the cuts")
        self._region = on_region(self._passed, observation.theta_deg, source.offset_deg)
        self._field = GammaField(gammas, observation.ring_deg)

    def result(self) -> InstrumentResponse:
        from tmvapy.response.gadf import response_tables, sensitivity_hdu  # needs pyirf

        whole = self._field.response(passes_cuts(self._gammas.events), self._observation.zenith_deg)
        if whole.safe_tev is None:
            warn(f"the FITS tables have no safe range of energy: a response {whole.reason}")
        point_like, background, no_background = self._point_like(self._gammas.events), None, ""
        try:
            background = self._background(self._cosmic_rays)
        except NoBackgroundError as error:
            warn(f"there is no sensitivity, and full_enclosure.fits has no background: {error}")
            no_background = "no model of the background"
        sensitivity = self._sensitivity(point_like, background, no_background)
        by_true_energy, density = self._by_true_energy(whole, point_like)
        cards = dict.fromkeys(("TELESCOP", "INSTRUME"), "simulation")
        hdus = {
            "full_enclosure": list(response_tables(whole, background, None, cards).values()),
            "point_like": list(response_tables(point_like, None, self._region, cards).values()),
            "sensitivity": [sensitivity_hdu(sensitivity)],
        }
        return InstrumentResponse(by_true_energy, sensitivity, (RATIOS, density), hdus)

    def _point_like(self, gammas: pd.DataFrame) -> GammaResponse:
        is_kept = passes_cuts(gammas) & self._region.holds(gammas)
        return self._field.response(is_kept, self._observation.zenith_deg)

    def _background(self, cosmic_rays: Simulated) -> BackgroundRate:
        gammas = self._gammas.events
        offsets_deg = simulated_offsets(cosmic_rays, self._field.offset_edges_deg)
        bins = background_bins(gammas.energy_tev.to_numpy()[passes_cuts(gammas)], offsets_deg)
        return simulated_background(cosmic_rays, bins, self._observation.zenith_deg)

    def _by_true_energy(
        self, whole: GammaResponse, point_like: GammaResponse
    ) -> tuple[pd.DataFrame, Array]:
        """The resolutions without the cut on theta, and the area and dispersion with it.

        They hold at the centres of ten bins per decade. With r = E / E_true - 1, the bias is the
        median of r, and the energy resolution is half the range of its central 68.27%.
        """
        low, high = whole.true_edges_tev[[0, -1]]
        edges = np.geomspace(low, high, max(round(10 * np.log10(high / low)), 1) + 1)
        _, migration, spread = whole.at(edges, self.source.offset_deg)
        area_m2, point_migration, _ = point_like.at(edges, self.source.offset_deg)
        lower, median, upper = (
            quantiles(migration, RATIOS, (1 + side * ONE_SIGMA) / 2) for side in (-1, 0, 1)
        )
        runs = self.source.signal.runs_within(self._observation.zenith_deg)
        reasons = uncovered_true_energies(self._passed, runs, edges)
        values = {
            "angular_resolution_deg": quantiles(spread, RADII_DEG, ONE_SIGMA),
            "energy_resolution": (upper - lower) / 2,
            "energy_bias": median - 1,
            "effective_area_m2": area_m2,
        }
        events = np.histogram(self._passed.true_energy_tev, edges)[0]
        table = pd.DataFrame(
            {"low_tev": edges[:-1], "high_tev": edges[1:], "events": events}
            | values
            | {"reason": reasons}
        )
        density = point_migration / np.diff(RATIOS)
        table.loc[reasons != "", list(values)], density[reasons != ""] = np.nan, np.nan
        # Without a gamma, the tables hold the shapes of those far away.
        table.loc[events == 0, list(values)[:3]], density[events == 0] = np.nan, np.nan
        return table, density

    def _sensitivity(
        self, point_like: GammaResponse, background: BackgroundRate | None, no_background: str
    ) -> pd.DataFrame:
        """Per bin of reconstructed energy, the expected counts and the least flux that is detected."""
        region, zenith_deg = self._region, self._observation.zenith_deg
        edges, events = region.edges_tev, self._background_events(self._ring_cosmic_rays)
        runs = [
            part.runs_within(zenith_deg) for part in (self.source.signal, self.source.background)
        ]
        gamma_reasons = uncovered_energies("gammas", self._passed, runs[0], edges)
        proton_reasons = uncovered_energies("protons", self._ring_cosmic_rays, runs[1], edges)
        has_gammas = np.histogram(self._passed.energy_tev[region.holds(self._passed)], edges)[0] > 0
        excess, counts = self._counts(point_like, background)
        excess[(gamma_reasons != "") | ~has_gammas] = np.nan
        counts[(proton_reasons != "") | (events == 0)] = np.nan
        flux = self._least_flux(excess, counts)
        is_covered = (gamma_reasons == "") & (proton_reasons == "")
        best_flux, best_events = self._optimised(flux, events, is_covered)
        reasons = np.select(
            [~is_covered, ~has_gammas, events == 0, np.isnan(counts)],
            [
                [
                    "; ".join(filter(None, both))
                    for both in zip(gamma_reasons, proton_reasons, strict=True)
                ],
                "no simulated gamma passes",
                "no simulated proton passes",
                no_background or "needs protons further from the source's offset",
            ],
            "",
        )
        return pd.DataFrame(
            {
                "low_tev": edges[:-1],
                "high_tev": edges[1:],
                "theta_deg": region.theta_deg,
                "crab_excess": excess,
                "background": counts,
                "background_events": events,
                "flux": flux,
                "optimised_background_events": best_events,
                "optimised_flux": best_flux,
                "background_hz_sr": counts
                / self._observation.livetime_s
                / cone_sr(region.theta_deg),
                "reason": reasons,
            }
        )

    def _counts(
        self, point_like: GammaResponse, background: BackgroundRate | None
    ) -> tuple[Array, Array]:
        """The Crab's gammas and the background that the On region records in each bin."""
        edges, offset_deg = self._region.edges_tev, self.source.offset_deg
        per_sr = background.per_bin(edges, offset_deg) if background else np.nan
        rates = point_like.crab_rates(edges, offset_deg), per_sr * cone_sr(self._region.theta_deg)
        return rates[0] * self._observation.livetime_s, rates[1] * self._observation.livetime_s

    def _least_flux(self, crab_excess: Array, background: Array) -> Array:
        """E² dN/dE at the centre of each bin, in erg / (cm² s), that meets CTAO's conditions.

        They are 5σ by equation 17 of Li & Ma (1983), ApJ 272, 317, ten gammas, and an excess of 5%
        of the background.
        """
        edges = self._region.edges_tev
        crabs = least_excess(background, self._observation.alpha) / crab_excess
        return crabs * CRAB * np.sqrt(edges[:-1] * edges[1:]) ** (INDEX + 2) * _TO_CGS

    def _background_events(self, cosmic_rays: pd.DataFrame) -> Array:
        """How many of them pass in each bin, counted as (Σw)² / Σw²."""
        kept = cosmic_rays[passes_cuts(cosmic_rays)]
        bins, count = self._region.bins(kept), len(self._region.theta_deg)
        sums, squares = (
            (kept.weight**power).groupby(bins).sum().reindex(range(count), fill_value=0).to_numpy()
            for power in (1, 2)
        )
        return sums**2 / np.where(squares > 0, squares, 1)

    def _optimised(self, flux: Array, events: Array, is_covered: Array) -> tuple[Array, Array]:
        """The flux and the background events in each bin, with the best flag where that is better.

        The flag is chosen on the events, as ``optimize`` would. Its flux is that of its own tables.
        """
        flux, events, levels = flux.copy(), events.copy(), self._best_levels() * is_covered
        for level in set(levels) - {0}:
            gammas, cosmic_rays, in_ring = (
                showers.assign(Is_Gamma=showers.level >= level)
                for showers in (
                    self._gammas.events,
                    self._cosmic_rays.events,
                    self._ring_cosmic_rays,
                )
            )
            with suppress(InputError):  # the flag leaves too few events for a table
                background = self._background(replace(self._cosmic_rays, events=cosmic_rays))
                flagged = self._least_flux(*self._counts(self._point_like(gammas), background))
                is_better = (levels == level) & np.isfinite(flagged) & ~(flux <= flagged)
                flux[is_better] = flagged[is_better]
                events[is_better] = self._background_events(in_ring)[is_better]
        return flux, events

    def _best_levels(self) -> Array:
        """Per bin, how many of the flags an event should pass. 0 where none can be chosen."""
        region, gammas, cosmic_rays = self._region, self._ring_gammas, self._ring_cosmic_rays
        levels = np.zeros(len(region.theta_deg), int)
        if "level" not in gammas:
            return levels
        gammas = gammas[region.holds(gammas) & (gammas.level > 0)]
        for number, share in enumerate(self.source.background_share(region.theta_deg)):
            signal, background = (
                showers[region.bins(showers) == number] for showers in (gammas, cosmic_rays)
            )
            cut = best_cut(
                "flux",
                (signal.level.to_numpy(), signal.weight.to_numpy()),
                (background.level.to_numpy(), share * background.weight.to_numpy()),
                self._observation.alpha,
                _MIN_BACKGROUND,
            )
            levels[number] = cut.threshold if cut else 0
        return levels


def _warn_of_unscored(gammas: pd.DataFrame) -> None:
    is_unscored = gammas.band < 0
    if (share := float(is_unscored.mean())) > _MAX_UNSCORED:
        low, high = gammas.energy_tev[is_unscored].quantile([0.05, 0.95])
        warn(
            f"{share:.0%} of the reconstructed gammas, most from {low:.2g} to {high:.2g} TeV, get no score "
            "and count as rejected. tmvapy apply says why, such as untrained bands."
        )


def _check_zenith(source: PointSourceEvents, zenith: tuple[float, float]) -> None:
    """Raises InputError unless gammas and protons were thrown at the same pointings in that range."""
    spans = [
        {tuple(np.clip(run.zenith_deg or (), *zenith).tolist()) for run in part.runs_within(zenith)}
        for part in (source.signal, source.background)
    ]
    if not all(spans):
        raise InputError(
            f"gammas and protons were not both thrown at {zenith[0]:g}° to {zenith[1]:g}°"
        )
    if np.ptp(pointings := sorted(spans[0] | spans[1]), axis=0).max() > ZENITH_PLAY_DEG:
        listed = ", ".join(
            dict.fromkeys(
                f"{low:.0f}°" if low == high else f"{low:.0f}° to {high:.0f}°"
                for low, high in pointings
            )
        )
        raise InputError(
            f"the simulations point at {listed}. Choose what they share with --zenith."
        )
