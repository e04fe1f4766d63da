"""What ``dl3`` returns."""

import html
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from tmvapy.mva.notebook import html_frame
from tmvapy.observations.dl3.folder import RUNS_PAGE
from tmvapy.observations.search.record import PAGE, SourceResult

if TYPE_CHECKING:
    from tmvapy.observations.dl3.reduction import Reduction
    from tmvapy.observations.search.scoring import ScoredRuns


@dataclass(frozen=True)
class Dl3Result:
    """The result of ``dl3``. Printing it gives a row per run."""

    #: For gammapy's ``DataStore.from_dir``.
    folder: Path
    #: Per run: ``obs_id``, ``livetime_s``, the range of its zenith angle, its ``events``, those that
    #: are ``listed``, its safe energies, and whether its scores were ``reused`` from the folder.
    runs: pd.DataFrame
    #: With a source: its ``counts``, those of its ``runs``, and the ``findings`` of its page.
    source: SourceResult | None = None
    #: A sentence for each run of the page whose conditions stand out from the others'.
    outliers: tuple[str, ...] = ()

    def __str__(self) -> str:
        from tabulate import tabulate

        headers = [name.replace("_", "\n") for name in self.runs]
        rows = self.runs.astype(object).to_numpy()
        table = tabulate(rows, headers, floatfmt=".4g")
        return "\n".join(filter(None, [table, self._findings(), f"See {self.page}."]))

    @property
    def page(self) -> Path:
        """The page of the runs' conditions, and of the source if one was given."""
        return self.folder / (PAGE if self.source else RUNS_PAGE)

    def _findings(self) -> str:
        # Those of a source include the outliers.
        return str(self.source or "\n".join(self.outliers))

    def _repr_html_(self) -> str:
        table, findings = html_frame("Runs", self.runs), self._findings()
        return f"{table}<pre>{html.escape(findings)}</pre>" if findings else table


def table_of_runs(reduction: "Reduction") -> pd.DataFrame:
    return pd.DataFrame(
        {
            "obs_id": run.obs_id,
            "livetime_s": run.livetime_s,
            "low_zenith_deg": run.zenith_deg[0],
            "high_zenith_deg": run.zenith_deg[1],
            "events": run.events,
            "listed": run.listed,
            "safe_low_tev": run.safe_tev[0],
            "safe_high_tev": run.safe_tev[1],
            "reused": run.obs_id not in reduction.scored,
        }
        for run in reduction.record.runs
    )


def table_of_scored_runs(scored: "ScoredRuns") -> pd.DataFrame:
    return pd.DataFrame(
        {
            "obs_id": run.obs_id,
            "livetime_s": run.livetime_s,
            "events": scored.count_events(run.obs_id),
            "reused": run.obs_id not in scored.scored,
        }
        for run in scored.request.runs
    )
