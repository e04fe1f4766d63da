"""The report's page."""

import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from tmvapy.core import provenance
from tmvapy.core.errors import ConfigError, InputError, warn
from tmvapy.core.executors import Inline, Processes, result_of
from tmvapy.figures.diagnostics import resolution_sheet, sheets
from tmvapy.io.events import is_given
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.mva.analysis.schema import DEFAULT_CUT, Role
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel
from tmvapy.mva.scoring.scorer import ScoringOptions, open_scorer
from tmvapy.mva.storage.manifest import Manifest
from tmvapy.performance import paired
from tmvapy.performance.diagnostics.tables import (
    PROBED,
    STORED,
    Diagnostics,
    diagnostics,
    suitable_kinds,
)
from tmvapy.performance.overlay import Overlay, overlay_of
from tmvapy.performance.unseen import EventReader
from tmvapy.reports.html import pictures, tables
from tmvapy.reports.html.findings import findings, of_band
from tmvapy.reports.html.tables import render
from tmvapy.reports.info import band_table, description, outdated, outline
from tmvapy.reports.stages import STAGE_HEADERS, stage_rows

log = logging.getLogger("tmvapy")

#: Beyond this many bands, the page draws only those with the most events.
MAX_DRAWN = 200
#: A worker process repays its start from this many bands on.
_BANDS_PER_PROCESS = 8


def report_page(
    opened: dict[str, StoredModel],
    given: dict[Role, Any],
    against: Sequence[str],
    cut: str | float,
    reading: ImageReading,
    any_layout: bool,
    jobs: int,
) -> str:
    """The page's HTML. ``given`` has the inputs of both classes, or None for the held-out events."""
    classifiers = {name: m for name, m in opened.items() if m.task == "classification"}
    trained = {name: m for name, m in opened.items() if isinstance(m, TrainedModel)}
    main = trained.get(next(iter(classifiers), ""))
    if len(classifiers) > 1 and not main and not is_given(given["signal"]):
        raise ConfigError("name a model folder first, or give events with -s and -b")
    if not classifiers and (against or cut != DEFAULT_CUT or is_given(given["background"])):
        raise ConfigError("--against, --cut and -b are for a classifier, and no model is one")
    is_asked_for = len(classifiers) > 1 or against or any(map(is_given, given.values()))
    page: dict[str, Any] = {"overlay": None, "parts": {}}
    page["gaps"] = [
        f"{name}: {remark}"
        for name, model in trained.items()
        for remark in filter(None, [outdated(model.manifest), *model.notes()])
    ]

    def with_events(work: Any, what: str) -> Any:
        try:
            return work()
        except (InputError, ConfigError) as error:
            if is_asked_for or cut != DEFAULT_CUT:
                raise
            page["gaps"].append(f"The page has no {what}. {error}")
            warn(page["gaps"][-1])
            return None

    # Beside a classifier, the given events are that one's.
    gammas, their_reading = (None, AS_STORED) if classifiers else (given["signal"], reading)
    with ThreadPoolExecutor(1) as beside:
        drawing = _start_drawing(main.manifest if main else None, jobs, beside)
        if classifiers:
            found = with_events(
                partial(overlay_of, classifiers, given, against, cut, reading, any_layout, jobs),
                "efficiencies against energy and zenith angle",
            )
            page["overlay"] = found and _overlay(found)
        for name, model in trained.items():
            if name in classifiers and not model.steps():
                continue
            scorer = open_scorer(model, ScoringOptions(any_layout=any_layout))
            reader = EventReader.of([scorer], jobs, their_reading)
            kinds = [k for k in suitable_kinds(model) if not (name in classifiers and k in PROBED)]
            found = with_events(partial(diagnostics, reader, kinds, gammas), f"residuals of {name}")
            page["parts"][name] = _part(model, found or diagnostics(reader, STORED), model is main)
        page["main"] = main and _classifier(main.manifest, drawing())
    return _render(
        opened, page | {"cut": cut, "gammas": "given" if is_given(gammas) else "held-out"}
    )


def _overlay(found: Overlay) -> dict[str, Any]:
    part = {"summary": tables.of_frame("", found.summary), "pictures": pictures.overlaid(found)}
    if found.differences.empty:
        return part
    log.info(paired.in_words(found.differences))
    rows, headers = paired.cells(found.differences)
    return part | {"differences": tables.of_rows("", headers, rows)}


def _start_drawing(manifest: Manifest | None, jobs: int, beside: ThreadPoolExecutor) -> Any:
    """Gives a function that returns the bands' figures. Other processes draw while this one reads."""
    if manifest is None:
        return dict
    trained = sorted(
        (b for b in manifest.bands if b.performance), key=lambda b: -b.counts.signal_train
    )
    drawn = [band.index for band in trained[:MAX_DRAWN]]
    count = max(min(jobs, len(drawn) // _BANDS_PER_PROCESS), 1)
    tasks = [(manifest, drawn[start::count]) for start in range(count)]

    def draw() -> dict[int, str]:
        outcomes = (Processes(count) if count > 1 else Inline()).run(pictures.band_sheets, tasks)
        return {
            index: picture
            for _, outcome in outcomes
            for index, picture in result_of(outcome).items()
        }

    return beside.submit(draw).result if count > 1 else draw


def _classifier(manifest: Manifest, drawn: dict[int, str]) -> dict[str, Any]:
    return {
        "manifest": manifest,
        "grid": pictures.grid(manifest),
        "importance": pictures.importance(manifest, thesis=False),
        "thesis_importance": pictures.importance(manifest, thesis=True),
        "tables": tables.thesis_tables(manifest),
        "bands": [(b, of_band(b), drawn.get(b.index)) for b in manifest.bands if b.performance],
    }


def _forests(name: str, manifest: Manifest, found: dict[str, Any]) -> dict[str, Any]:
    titles = {"gap": "Generalisation gap", "normality": "Residuals of the held-out events"}
    return {
        "summary": band_table(manifest),
        "tables": [
            tables.of_frame(title, found[kind]) for kind, title in titles.items() if kind in found
        ],
        "pictures": [
            (stem, pictures.embedded(figure)) for stem, figure in sheets(found, manifest, name)
        ],
    }


def _part(model: TrainedModel, found: Diagnostics, is_main: bool) -> dict[str, Any]:
    """A model's stages and resolution. The main classifier's last stage has the rest of the page."""
    resolution = found.resolution
    is_single = not resolution.empty and resolution.stage.nunique() == 1
    shown = resolution.drop(columns="stage") if is_single else resolution
    return {
        "table": tables.of_rows("", STAGE_HEADERS, stage_rows(model)),
        "resolution": not resolution.empty
        and (
            tables.of_frame("", shown[shown.events > 0]),
            pictures.embedded(resolution_sheet(resolution)),
        ),
        "steps": [(step, outline(step.formulas)) for step in model.steps()],
        "forests": {
            name: _forests(name, stage.manifest, found.stages[name])
            for name, stage in model.stages.items()
            if not (is_main and stage is model.last)
        },
    }


def _render(opened: dict[str, StoredModel], page: dict[str, Any]) -> str:
    descriptions, listed = {}, []
    for name, model in opened.items():
        if not isinstance(model, TrainedModel):
            descriptions[name] = description(model)
            continue
        # A stage without a name takes this place.
        descriptions[name] = outline(model.overview())
        for stage_name, stage in model.stages.items():
            title = f"{name}: stage {stage_name}" if stage_name else name
            descriptions[title] = description(stage)
            listed.append((title, stage.manifest, findings(stage.manifest)))
    return render(
        "page.html",
        names=list(opened),
        findings=listed,
        descriptions=descriptions,
        record=provenance.record("report"),
        **page,
    )
