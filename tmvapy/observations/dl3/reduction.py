"""From observed runs and simulations to a folder of event lists and response functions."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tmvapy.core import provenance
from tmvapy.core.errors import ConfigError, InputError, check_all, warn
from tmvapy.core.files import PathLike, digest, is_url, remove_partials
from tmvapy.core.locked_folders import LockedFolder
from tmvapy.io.events import is_given
from tmvapy.io.inputs import find_files
from tmvapy.io.same_files import Content
from tmvapy.mva.analysis.cuts import EventCuts
from tmvapy.mva.analysis.schema import Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.observations.dl3 import adding, files, response
from tmvapy.observations.dl3.folder import (
    HDU_INDEX,
    OBS_INDEX,
    RECORD,
    Dl3Folder,
    Dl3Record,
    Lock,
    RunRecord,
    stamp_of,
)
from tmvapy.observations.dl3.nights import Nights, RunResponse
from tmvapy.observations.dl3.tasks import Scoring, score_runs
from tmvapy.observations.model_reach import check_simulations, check_track
from tmvapy.observations.runs import ObservedRun
from tmvapy.observations.trained_runs import check_untrained
from tmvapy.performance.unseen import EventReader
from tmvapy.performance.unseen_filter import inputs_of
from tmvapy.response.gadf import header_text, response_tables, versions
from tmvapy.response.selection import EventChoice
from tmvapy.response.simulated import Simulations


@dataclass(frozen=True, kw_only=True)
class Dl3Request:
    """What to reduce, and how. The fields are those of ``tmvapy.dl3``."""

    choice: EventChoice
    runs: list[ObservedRun]
    off_runs: list[ObservedRun]
    simulations: Simulations
    #: Right ascension and declination.
    source_deg: tuple[float, float] | None
    point_like: bool
    theta_deg: float | None
    add: bool

    def reader(self, jobs: int) -> EventReader:
        """Reads simulated events with the model and its cut. Refuses one that does not suit."""
        reader = self.choice.reader(jobs)
        if self.source_deg and any(analysis.source_dependent for analysis in reader.analyses):
            raise ConfigError(
                f"{self.choice.model}: is source_dependent, so it treats Off regions otherwise "
                "than the On region, and they give no significance. Leave out --source."
            )
        return reader

    def provenance(
        self, model: StoredModel, has_cosmic_rays: bool, **details: Any
    ) -> dict[str, Any]:
        """The record of the model, the cut and the simulations, with cosmic rays if any are used."""
        inputs: dict[Role, Any] = {"signal": self.simulations.signal}
        if has_cosmic_rays:
            inputs["background"] = self.simulations.background
        return provenance.record(
            "dl3",
            versions(),
            model=model.provenance(),
            cut=self.choice.cut_of(model),
            simulations=simulations_record(model, inputs, self.simulations.thrown),
            telescopes=self.runs[0].subarray and str(self.runs[0].subarray),
            **details,
        )

    def claim(self, folder: Dl3Folder, record: Dl3Record) -> None:
        """Readies the locked folder for the runs. The first of several jobs sets its settings."""
        every = _on_and_off(self)
        inputs = [path for run in every for path in run.paths]
        paths = folder.claim([run.obs_id for run in every], inputs, record)
        if self.add:
            adding.others_in(folder, record.settings, self.runs)
            # Other jobs may be writing the events of the same Off runs.
            paths = list(set(paths) - {folder.events_file(run.obs_id) for run in self.off_runs})
        remove_partials(paths)


@dataclass(frozen=True)
class Reduction:
    """A finished folder, and what it was made with."""

    request: Dl3Request
    #: ``folder.events(obs_id)`` gives all scored events of a run.
    folder: Dl3Folder
    #: With only the runs of the request.
    record: Dl3Record
    #: Reads simulated events with the same model and cut. It has kept those that a chain has made.
    reader: EventReader
    gammas: response.Gammas
    #: The runs that were not in the folder yet.
    scored: list[int]


def reduce_runs(
    request: Dl3Request, folder: Dl3Folder, lock: Lock, jobs: int, scheduler: Any
) -> Reduction:
    """Writes the folder. All that can be checked without the runs' events is checked first."""
    reader, runs = request.reader(jobs), request.runs
    model = reader.scorers[0].model
    scoring = Scoring.of(model, request.choice)
    every, event_cuts = _on_and_off(request), request.choice.event_cuts(model)
    if request.theta_deg is None:
        request = replace(request, theta_deg=event_cuts.theta_deg)
    check_all(lambda run: check_track(model, run), every)
    simulated = response.read_gammas(reader, request.simulations)
    gammas = response.Gammas(simulated, request.point_like, request.theta_deg)
    check_all(lambda run: _check_run(run, request, model, gammas), runs)
    if gammas.field.offset_deg is not None:
        low, high = gammas.field.offset_edges_deg[[0, -1]]
        warn(
            f"the gammas come from one offset, so the response holds only from {low:.2f}° to "
            f"{high:.2f}° from the pointing, and is 0 elsewhere. Diffuse gammas cover the field."
        )
    background = None
    if not request.off_runs and not request.point_like:
        background = response.background_of_simulations(reader, request.simulations, gammas, runs)

    made = request.provenance(
        model,
        has_cosmic_rays=background is not None or request.source_deg is not None,
        point_like=request.point_like,
        theta_deg=request.theta_deg,
        source_deg=request.source_deg,
        signal=[run.model_dump() for run in gammas.simulated.runs],
        off_runs=[run.obs_id for run in request.off_runs],
        off_inputs=[str(path) for run in request.off_runs for path in run.paths],
    )
    if request.add:
        adding.require_files(made)
    settings = adding.scoring_settings(scoring) | adding.response_settings(made, request.off_runs)
    record = Dl3Record(provenance=made, settings=settings)
    with lock():
        request.claim(folder, record)
    scored = score_runs(every, scoring, folder, jobs, scheduler)
    check_all(lambda run: check_untrained(run, folder.events(run.obs_id), model), runs)

    if off_runs := request.off_runs:
        off = [
            response.off_events(run, folder.events(run.obs_id), model, request.source_deg)
            for run in off_runs
        ]
        background = response.background_of_off_runs(off_runs, off, gammas)
    cards = _analysis_cards(request, made, event_cuts)
    nights = Nights(reader, request.simulations, gammas, request.point_like, request.theta_deg)
    responses = check_all(lambda run: nights.response(run, folder.periods(run.obs_id)), runs)
    of_runs = (
        _tables_of(run, folder, own, background, cards)
        for run, own in zip(runs, responses, strict=True)
    )
    with lock() as locked:
        others = adding.others_in(folder, settings, runs) if request.add else []
        record = _publish(of_runs, others, record, locked)
    return Reduction(request, folder, record, reader, gammas, scored)


def _publish(
    of_runs: Iterable[tuple[dict[str, Any], RunRecord]],
    others: list[RunRecord],
    record: Dl3Record,
    locked: LockedFolder,
) -> Dl3Record:
    """Writes the runs' tables, and lists them with the ``others``. Returns the record of the new."""
    folder, changed, written, summaries = Dl3Folder(locked.path), [], [], []
    for tables, summary in of_runs:
        path, content = folder.fits_file(summary.obs_id), files.content_of(tables)
        if not files.holds(path, content):
            files.write_tables(locked.staging / path.name, list(tables.values()), content)
            changed.append(path.name)
        names = {kind: table.name for kind, table in tables.items()}
        written.append(files.WrittenRun(path, tables["events"].header, names, summary.safe_tev))
        summaries.append(summary)
    files.write_indices(locked.staging, written, folder.path if others else None)
    listed = sorted([*others, *summaries], key=lambda run: run.obs_id) if others else summaries
    record.model_copy(update={"runs": listed}).write(locked.staging)
    # gammapy opens a folder by the index of its tables, so that goes first and comes last.
    entries = {name: locked.staging / name for name in (*changed, RECORD, OBS_INDEX, HDU_INDEX)}
    locked.publish(entries, [HDU_INDEX, OBS_INDEX, *(folder.source_files() if changed else [])])
    return record.model_copy(update={"runs": summaries})


def _on_and_off(request: Dl3Request) -> list[ObservedRun]:
    """Each run once. One may be both, if its source is left out of the background."""
    runs = {run.obs_id: run for run in request.runs}
    for off in request.off_runs:
        if (same := runs.setdefault(off.obs_id, off)) is off:
            continue
        if set(map(Content, same.paths)) != set(map(Content, off.paths)):
            raise InputError(
                f"{off.path}: its run has the number {off.obs_id}, as has that of {same.path}"
            )
        if request.source_deg is None:
            raise ConfigError(
                f"{off.path}: is also given as an Off run. Give --source, so that its gammas are "
                "left out of the background."
            )
    return list(runs.values())


def _check_run(
    run: ObservedRun, request: Dl3Request, model: StoredModel, gammas: response.Gammas
) -> None:
    gammas.of(run)
    check_simulations(model, run, gammas.zenith_behind_deg(run))
    if request.source_deg is not None:
        gammas.check_source(run, request.source_deg)
    if request.off_runs:
        response.check_off_runs(request.off_runs, run)


def _analysis_cards(
    request: Dl3Request, made: dict[str, Any], event_cuts: EventCuts
) -> dict[str, Any]:
    cut = header_text("none" if made["cut"] is None else made["cut"])
    cards: dict[str, Any] = {
        "MODEL": header_text(Path(made["model"]["name"]).resolve().name),
        "MODELSUM": made["model"]["fingerprint"],
        "SIMSUM": made["simulations"]["checksum"],
        "EV_CLASS": cut,
        "MINIMAGE": event_cuts.min_images,
        "MINSIZE": event_cuts.min_size_pe,
    }
    if request.source_deg is not None:
        cards |= dict(zip(("RA_OBJ", "DEC_OBJ"), request.source_deg, strict=True))
    return cards


def _tables_of(
    run: ObservedRun,
    folder: Dl3Folder,
    made: RunResponse,
    background: response.Background | None,
    cards: dict[str, Any],
) -> tuple[dict[str, Any], RunRecord]:
    """The tables of the run's FITS file, by their kind, and its row in the folder's record."""
    gammas = made.gammas
    cards, own, track = files.instrument_cards(run) | cards, gammas.of(run), response.track_deg(run)
    events = folder.events(run.obs_id)
    rate = background.of(run) if background else None
    tables = files.event_tables(run, events, cards)
    cards["ZENITH"] = float(track.mean())
    tables |= response_tables(own, rate, gammas.region, cards, run.livetime_s / run.ontime_s)
    assert own.safe_tev
    summary = RunRecord(
        obs_id=run.obs_id,
        inputs=[str(path) for path in run.paths],
        livetime_s=run.livetime_s,
        zenith_deg=(track.min(), track.max()),
        throughput=run.throughput,
        events=len(events),
        listed=len(tables["events"].data),
        safe_tev=own.safe_tev,
        observation=adding.observation_of(run),
        stamp=folder.stamps[run.obs_id],
        response=made.kind,
    )
    return tables, summary


def simulations_record(
    model: StoredModel, inputs: dict[Role, Any], thrown: PathLike | None
) -> dict[str, Any]:
    """The files of each class, whether given or the model's own, and a ``checksum`` of them all."""
    record: dict[str, list[dict[str, Any]]] = {}
    for role, given in inputs.items():
        with suppress(InputError):  # nothing is given or held out, which their reader reports
            record[role] = _files(inputs_of(model, role, given))
            if not is_given(given):
                record[role][0]["held_out_of"] = require_trained(model).trained_on(role)
    if thrown:
        record["thrown"] = [_file(Path(thrown), None)]
    checksums = {kind: [file["sha256"] for file in files] for kind, files in record.items()}
    return {"checksum": stamp_of(checksums), **record}


def _files(inputs: Any) -> list[dict[str, Any]]:
    files = []
    for item in inputs if isinstance(inputs, list | tuple) else [inputs]:
        if isinstance(item, str | os.PathLike):
            files += [_file(path, part) for path, part in find_files(os.fspath(item))]
        else:
            files.append({"name": f"{type(item).__name__} in memory", "sha256": None})
    return files


def _file(path: Path, part: str | None) -> dict[str, Any]:
    name = str(path if is_url(str(path)) else path.absolute())
    return {"name": f"{name}:{part}" if part else name, "sha256": digest(path)}
