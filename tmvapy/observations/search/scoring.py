"""The scored runs that the page of a source is made from, with a response or without."""

from dataclasses import dataclass
from typing import Any

import pyarrow.parquet as pq

from tmvapy.core.errors import check_all
from tmvapy.observations.dl3.folder import Dl3Folder, Dl3Record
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
    #: The runs that were not in the folder yet.
    scored: list[int]

    @classmethod
    def of(cls, done: Reduction) -> "ScoredRuns":
        return cls(done.request, done.folder, done.reader, done.record.provenance, done.scored)

    def count_events(self, obs_id: int) -> int:
        return int(pq.read_metadata(self.folder.events_file(obs_id)).num_rows)


def score_only(request: Dl3Request, folder: Dl3Folder, jobs: int, scheduler: Any) -> ScoredRuns:
    """Stores the runs' scored events. It makes no response, and leaves any GADF files as they are."""
    reader, runs = request.reader(jobs), request.runs
    model = reader.scorers[0].model
    check_all(lambda run: check_track(model, run), runs)
    scoring = Scoring.of(model, request.choice)
    made = request.provenance(model, has_cosmic_rays=True)
    inputs = [path for run in runs for path in run.paths]
    folder.claim([run.obs_id for run in runs], inputs, Dl3Record(provenance=made))
    scored = score_runs(runs, scoring, folder, jobs, scheduler)
    check_all(lambda run: check_untrained(run, folder.events(run.obs_id), model), runs)
    return ScoredRuns(request, folder, reader, made, scored)
