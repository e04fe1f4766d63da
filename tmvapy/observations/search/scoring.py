"""The scored runs that the page is made from, with a response or without."""

from dataclasses import dataclass, replace
from typing import Any

import pyarrow.parquet as pq

from tmvapy.core.errors import OutputError, check_all, warn
from tmvapy.observations.dl3 import adding
from tmvapy.observations.dl3.folder import Dl3Folder, Dl3Record, Lock
from tmvapy.observations.dl3.reduction import Dl3Request, Reduction
from tmvapy.observations.dl3.tasks import Scoring, score_runs
from tmvapy.observations.model_reach import check_track
from tmvapy.observations.trained_runs import check_untrained
from tmvapy.performance.unseen import EventReader


@dataclass(frozen=True)
class ScoredRuns:
    request: Dl3Request
    #: It holds the events of the request's runs.
    folder: Dl3Folder
    #: Reads simulated events with the same model and cut.
    reader: EventReader
    provenance: dict[str, Any]
    settings: dict[str, str]
    #: The runs that were not in the folder yet.
    scored: list[int]

    @classmethod
    def of(cls, done: Reduction) -> "ScoredRuns":
        made, settings = done.record.provenance, done.record.settings
        return cls(done.request, done.folder, done.reader, made, settings, done.scored)

    def with_others(self) -> "ScoredRuns":
        """With the runs that other jobs have added to the locked folder."""
        request, folder = self.request, self.folder
        if not request.add:
            return self
        others = []
        for listed in adding.others_in(folder, self.settings, request.runs):
            if folder.has_events(listed.obs_id, listed.stamp):
                others.append(listed)
                continue
            cause = (
                f"{folder.events_file(listed.obs_id)}: is missing, or no longer holds the events "
                "of the FITS file"
            )
            if request.source_deg is not None:
                raise OutputError(f"{cause}, so the page cannot be made. Add that run again.")
            warn(f"{cause}, so the page lacks that run")
        runs = [*request.runs, *map(adding.observed_run, others)]
        return replace(self, request=replace(request, runs=sorted(runs, key=lambda r: r.obs_id)))

    def count_events(self, obs_id: int) -> int:
        return int(pq.read_metadata(self.folder.events_file(obs_id)).num_rows)


def score_only(
    request: Dl3Request, folder: Dl3Folder, lock: Lock, jobs: int, scheduler: Any
) -> ScoredRuns:
    """Stores the runs' scored events. It makes no response, and leaves any GADF files as they are."""
    reader, runs = request.reader(jobs), request.runs
    model = reader.scorers[0].model
    check_all(lambda run: check_track(model, run), runs)
    scoring = Scoring.of(model, request.choice)
    made = request.provenance(model, has_cosmic_rays=True)
    settings = adding.scoring_settings(scoring)
    with lock():
        request.claim(folder, Dl3Record(provenance=made, settings=settings))
    scored = score_runs(runs, scoring, folder, jobs, scheduler)
    check_all(lambda run: check_untrained(run, folder.events(run.obs_id), model), runs)
    return ScoredRuns(request, folder, reader, made, settings, scored)
