"""``tmvapy.report``."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tmvapy.chain.model import Chain
from tmvapy.core import provenance
from tmvapy.core.arguments import as_list
from tmvapy.core.errors import ConfigError, InputError, OutputError, check_all, warn
from tmvapy.core.executors import Inline, Processes, count_jobs, result_of
from tmvapy.core.files import PathLike, write_text
from tmvapy.core.outputs import guard_output, marked
from tmvapy.core.provenance import PAGE_MARK
from tmvapy.figures.diagnostics import resolution_sheet, sheets, stage_tables
from tmvapy.io.events import is_given
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import Regression, TrainedModel
from tmvapy.mva.storage.manifest import Manifest
from tmvapy.performance.diagnostics.diagnose import STORED, diagnose
from tmvapy.performance.overlay import model_names, overlay
from tmvapy.reports import chain_info
from tmvapy.reports.html import pictures, tables
from tmvapy.reports.html.findings import findings, of_band
from tmvapy.reports.html.templates import render
from tmvapy.reports.info import band_table, description, outdated, outline

#: Beyond this many bands, the page draws only those with the most events.
MAX_DRAWN = 200
#: A worker process repays its start from this many bands on.
_BANDS_PER_PROCESS = 8


def report(
    models: PathLike | Sequence[PathLike],
    output: PathLike,
    *,
    signal: Any = None,
    background: Any = None,
    against: str | Sequence[str] = (),
    cut: str | float = DEFAULT_CUT,
    mapping: PathLike | None = None,
    macro: PathLike | None = None,
    any_layout: bool = False,
    jobs: int | None = None,
    overwrite: bool = False,
) -> Path:
    """Writes one HTML page, which needs no other file and no network, and returns its path.

    Parameters
    ----------
    models
        The page describes the first, and lays the other classifiers over it on the same events.
        Each regression gets its diagnostics, and each chain its resolution and a section per stage.
    signal, background
        Events for the efficiencies. By default, the held-out ones of the training. If those have
        moved, the page says so, and has all that needs no events. A chain takes files of images.
    against
        Formulas to show the efficiencies against, besides energy and zenith angle.
    mapping
        For a chain: a TOML file that describes your own tables of images, as for ``convert``.

    Returns
    -------
    pathlib.Path
        That of the page.

    Examples
    --------
    >>> tmvapy.report("model", "report.html").name
    'report.html'
    """
    paths: list[PathLike] = as_list(models)
    path, jobs = Path(output), count_jobs(jobs)
    if path.suffix.lower() not in (".html", ".htm"):
        raise OutputError(f"{path}: the output must end in .html")
    guard_output(path, "report", overwrite=overwrite, is_ours=marked(PAGE_MARK))
    opened = dict(zip(model_names(paths), check_all(open_model, paths), strict=True))
    check_all(lambda model: model.verify(), opened.values())
    classifiers = [model for model in opened.values() if model.task == "classification"]
    if (
        len(classifiers) > 1
        and not isinstance(classifiers[0], TrainedModel)
        and not is_given(signal)
    ):
        raise ConfigError("name a model folder first, or give events with -s and -b")
    if not classifiers and (against or cut != DEFAULT_CUT or is_given(background)):
        raise ConfigError("--against, --cut and -b are for a classifier, and no model is one")
    manifest = (
        classifiers[0].manifest
        if classifiers and isinstance(classifiers[0], TrainedModel)
        else None
    )
    is_asked_for = len(classifiers) > 1 or against or is_given(signal) or is_given(background)
    page: dict[str, Any] = {"overlay": None, "regressions": {}, "gaps": [], "chains": {}}
    chains = {name: model for name, model in opened.items() if isinstance(model, Chain)}
    for name, model in opened.items():
        if isinstance(model, TrainedModel) and (remark := outdated(model.manifest)):
            page["gaps"].append(f"{name}: {remark}")
    for name, chain in chains.items():
        page["gaps"] += [f"{name}: {note}" for note in chain.record.notes]

    def with_events(work: Any, what: str) -> Any:
        try:
            return work()
        except (InputError, ConfigError) as error:
            if is_asked_for or cut != DEFAULT_CUT:
                raise
            page["gaps"].append(f"The page has no {what}. {error}")
            warn(page["gaps"][-1])
            return None

    with ThreadPoolExecutor(1) as beside:
        drawing = _start_drawing(manifest, jobs, beside)
        shared = {"macro": macro, "any_layout": any_layout, "jobs": jobs, "mapping": mapping}
        if classifiers:
            listed = [model.path for model in classifiers]
            found = with_events(
                lambda: overlay(listed, signal, background, against=against, cut=cut, **shared),  # type: ignore[arg-type]
                "efficiencies against energy and zenith angle",
            )
            page["overlay"] = found and (
                tables.of_frame("", found.summary),
                pictures.overlaid(found),
            )
        for name, model in opened.items():
            if name in chains:
                # The given events are the classifiers', if there are any.
                own: Any = shared | {"signal": None if classifiers else signal}
                own["mapping"] = None if classifiers else mapping
                found = diagnose(chains[name].path, only=(*STORED, "resolution"), **own)
                is_main = model is next(iter(classifiers), None)
                page["chains"][name] = _chain(chains[name], found, is_main, is_given(own["signal"]))
            elif isinstance(model, Regression):
                # Beside a classifier, the given events are that one's.
                options: Any = shared | {"signal": None if classifiers else signal}
                options["mapping"] = None if chains else mapping
                found = with_events(
                    lambda m=model, o=options: diagnose(m.path, **o), f"residuals of {name}"
                )
                found = found or diagnose(model.path, only=STORED, macro=macro)
                page["regressions"][name] = _regression(model.manifest, found)
        page["main"] = manifest and _classifier(manifest, drawing())
    write_text(path, _render(opened, chains, page, cut))
    return path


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
            index: picture for _, found in outcomes for index, picture in result_of(found).items()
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


def _regression(manifest: Manifest, found: dict[str, Any]) -> dict[str, Any]:
    titles = {"gap": "Generalisation gap", "normality": "Residuals of the held-out events"}
    return {
        "summary": band_table(manifest),
        "tables": [
            tables.of_frame(title, found[kind]) for kind, title in titles.items() if kind in found
        ],
        "pictures": [(name, pictures.embedded(figure)) for name, figure in sheets(found, manifest)],
    }


def _chain(
    chain: Chain, found: dict[str, Any], is_main: bool, has_other_gammas: bool
) -> dict[str, Any]:
    """A chain's part of the page. The main classifier's last stage has the rest of the page."""
    stages = []
    for stage in chain.record.analysis.stages:
        model = chain.stages.get(stage.name)
        is_below = is_main and stage.name == chain.record.last_stage
        stages.append(
            {
                "stage": stage,
                "formulas": outline({"inputs": stage.inputs, "results": stage.results}),
                "is_below": is_below,
                "forests": model
                and not is_below
                and _regression(model.manifest, stage_tables(found, stage.name)),
            }
        )
    resolution = found.get("resolution")
    return {
        "table": tables.of_rows("", chain_info.STAGE_HEADERS, chain_info.stage_rows(chain)),
        "gammas": "given" if has_other_gammas else "held-out",
        "resolution": resolution is not None
        and (
            tables.of_frame("", resolution[resolution.events > 0].drop(columns="stage")),
            pictures.embedded(resolution_sheet(resolution)),
        ),
        "stages": stages,
    }


def _render(
    opened: dict[str, StoredModel],
    chains: dict[str, Chain],
    page: dict[str, Any],
    cut: str | float,
) -> str:
    models: dict[str, StoredModel] = {}
    for name, model in opened.items():
        if name not in chains:
            models[name] = model
            continue
        for stage, own in chains[name].stages.items():
            models[f"{name}: stage {stage}"] = own
    descriptions = {name: outline(chain_info.overview(chain)) for name, chain in chains.items()}
    return render(
        "page.html",
        names=list(opened),
        findings=[
            (n, m.manifest, findings(m.manifest))
            for n, m in models.items()
            if isinstance(m, TrainedModel)
        ],
        descriptions=descriptions | {name: description(model) for name, model in models.items()},
        record=provenance.record("report"),
        cut=cut,
        **page,
    )
