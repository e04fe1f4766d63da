"""What ``dl3`` finds at a source, as it is returned, printed and stored."""

from typing import Any, Literal

from tmvapy.core.records import Record
from tmvapy.observations.search.regions import OnOff

RECORD, PAGE = "source.json", "source.html"
FORMAT = "tmvapy-source"


class Counts(Record):
    """The gamma-like events in the On region and in all Off regions."""

    n_on: int
    n_off: int
    #: The background in the On region over ``n_off``.
    alpha: float
    excess: float
    excess_error: float
    #: Li & Ma's, in standard deviations.
    significance: float

    @classmethod
    def of(cls, counts: OnOff) -> "Counts":
        """At least one event must have been counted."""
        has_off = counts.n_off > 0
        alpha = counts.background / counts.n_off if has_off else counts.mean_alpha
        return cls(
            n_on=int(counts.n_on),
            n_off=int(counts.n_off),
            alpha=float(alpha),
            excess=float(counts.excess),
            excess_error=float(counts.excess_error),
            significance=float(counts.significance),
        )

    def __str__(self) -> str:
        return (
            f"On {self.n_on:,}, Off {self.n_off:,}, alpha {self.alpha:.4g}, excess "
            f"{self.excess:,.1f} ± {self.excess_error:.1f}, significance {self.significance:.1f}σ"
        )


class SourceRun(Record):
    obs_id: int
    #: In UTC.
    start: str
    livetime_s: float
    #: The mean of its pointing.
    zenith_deg: float
    #: Of the source from the pointing.
    offset_deg: float
    off_regions: int
    #: None if no Off region fits, or if no region holds an event.
    counts: Counts | None
    #: All events, and the gamma-like ones beyond the exclusion.
    events: int
    gamma_like: int


class Peak(Record):
    """The most significant place of the sky map. Its significance allows for no trials."""

    ra_deg: float
    dec_deg: float
    significance: float


class SourceResult(Record):
    """What ``dl3`` has found at a source. The folder keeps it as ``source.json``."""

    format: Literal["tmvapy-source"] = "tmvapy-source"
    format_version: int = 1
    provenance: dict[str, Any]
    ra_deg: float
    dec_deg: float
    #: The radius of the On region, and that within which no background is measured.
    theta_deg: float
    exclusion_deg: float
    #: The sum over the runs that have counts. None if none has, and the ``findings`` say why.
    counts: Counts | None
    runs: list[SourceRun]
    peak: Peak | None
    #: For "off" and "excess": the variables that disagree with the simulation, the worst first.
    #: None if they could not be compared.
    disagreeing: dict[str, list[str] | None]
    #: The rate of the Off events over the simulated one, before the cut.
    rate_ratio: float | None
    #: By simulation, the share of the excess that is lost to gammas which stray into Off regions.
    stray_share: float | None
    #: What needs attention, in words.
    findings: list[str]

    def __str__(self) -> str:
        place = f"Within {self.theta_deg:.3f}° of RA {self.ra_deg:.3f}°, Dec {self.dec_deg:.3f}°"
        return "\n".join([f"{place}: {self.counts or 'no significance.'}", *self.findings])
