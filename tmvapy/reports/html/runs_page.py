"""The conditions of a folder's runs: a section of a source's page, or a page of their own."""

from typing import Any

import numpy as np

from tmvapy.core.files import is_url
from tmvapy.figures.conditions import by_run
from tmvapy.figures.style import sheet
from tmvapy.io.times import as_seconds, as_text
from tmvapy.observations.quality import comparison, light_yield
from tmvapy.observations.quality.comparison import RunQuality
from tmvapy.observations.quality.run_file import cameras_in
from tmvapy.observations.run_files import RunFile
from tmvapy.observations.search.scoring import ScoredRuns
from tmvapy.reports.camera_maps import Panel, camera_maps, panels_of
from tmvapy.reports.html.pictures import embedded
from tmvapy.reports.html.tables import Table, of_rows
from tmvapy.showers.instrument import Camera

_MAX_LISTED_PIXELS, _MAX_LISTED_CAMERAS = 30, 200


def conditions_section(scored: ScoredRuns) -> dict[str, Any]:
    """What the template conditions.html shows. Its ``outliers`` are a sentence for each."""
    folder = scored.folder
    runs = [
        RunQuality.of(
            run, folder.periods(run.obs_id), folder.events(run.obs_id, ("zenith_deg", "size_pe"))
        )
        for run in sorted(scored.request.runs, key=lambda run: as_seconds(run.gti).min())
    ]
    outliers = comparison.compare_runs(runs)
    responses = {listed.obs_id: listed.response for listed in folder.record().runs}
    panels = _panels(runs, scored)
    return {
        "outliers": outliers,
        "runs": len(runs),
        "table": _table(runs, responses),
        "trends": _trends(runs) if len(runs) > 1 else None,
        "has_pixels": any(camera.pixels for own in runs for camera in own.cameras),
        "maps": embedded(camera_maps(panels)) if panels else None,
        "pixels": _pixel_table(runs),
        "tolerances": comparison.TOLERANCES,
        "sigmas": comparison.SIGMAS,
        "bright_share": light_yield.BRIGHT_SHARE,
        "light_power": light_yield.LIGHT_POWER,
    }


def _table(runs: list[RunQuality], responses: dict[int, str]) -> Table:
    def number(value: float, style: str) -> str:
        return "–" if np.isnan(value) else format(value, style)

    def cells(own: RunQuality) -> list[str]:
        is_stated = own.run.has_dead_time and not own.run.is_dead_time_measured

        def marked(name: str, text: str) -> str:
            return f"▲ {text}" if name in own.unusual else text

        return [
            str(own.run.obs_id),
            as_text(as_seconds(own.run.gti).min())[:16].replace("T", " "),
            f"{np.degrees(np.arccos(own.cos_zenith)):.1f}",
            marked("telescopes", own.telescopes or "–"),
            marked("dead", number(own.dead_fraction, ".1%") + " stated" * is_stated),
            marked("noise", number(own.noise_pe, ".2f")),
            marked("off", number(own.faulty_shares[0], ".1%")),
            number(own.faulty_shares[1], ".1%"),
            f"{own.events / own.run.livetime_s:.4g}",
            marked("rate", str(own.relative_rate)),
            marked("light", str(own.light_yield)),
            responses.get(own.run.obs_id) or "–",
        ]

    headers = ["run", "start (UTC)", "zenith (deg)", "telescopes", "dead time", "noise (p.e.)"]
    headers += ["pixels off", "noisy pixels", "rate (1/s)", "relative rate", "light yield"]
    return of_rows("", [*headers, "response"], [cells(own) for own in runs])


def _trends(runs: list[RunQuality]) -> str | None:
    """A panel for each quantity that any run has."""
    quantities = {
        ("dead", "dead time (%)"): [(100 * own.dead_fraction, 0) for own in runs],
        ("noise", "noise (p.e.)"): [(own.noise_pe, 0) for own in runs],
        ("rate", "relative rate"): [own.relative_rate for own in runs],
        ("light", "light yield"): [own.light_yield for own in runs],
    }
    columns = {key: np.transpose(np.array(rows, float)) for key, rows in quantities.items()}
    columns = {key: both for key, both in columns.items() if np.isfinite(both[0]).any()}
    if not columns:
        return None
    figure, axes = sheet(len(columns), columns=2, size=(5.5, 2.4))
    for ax, ((name, label), (values, errors)) in zip(axes, columns.items(), strict=True):
        is_unusual = np.array([name in own.unusual for own in runs])
        by_run(ax, [own.run.obs_id for own in runs], values, errors, is_unusual, label)
        if name in ("rate", "light"):
            ax.axhline(1, color="0.6", linewidth=0.8, zorder=0)
    return embedded(figure)


def _panels(runs: list[RunQuality], scored: ScoredRuns) -> list[Panel]:
    """The cameras with faults. Their pixels' places are from an image file of the same instrument."""
    faulty = [(own.run, [c for c in own.cameras if c.faulty_share]) for own in runs]
    places: dict[str, dict[int, Camera]] = {}
    for instrument in {run.instrument for run, cameras in faulty if cameras}:
        wanted = {
            c.telescope for run, cameras in faulty if run.instrument == instrument for c in cameras
        }
        known = places[instrument] = {}
        # The runs of other jobs list no files, and a remote one would have to be fetched again.
        for run in (own.run for own in runs if own.run.instrument == instrument):
            if run.files and not is_url(str(run.path)) and not wanted <= set(known):
                images = RunFile(*run.files[0], scored.request.choice.reading.mapping).images
                known |= cameras_in(images) if images else {}
    return [
        panel
        for run, cameras in faulty
        for panel in panels_of(run.obs_id, cameras, places.get(run.instrument, {}))
    ]


def _pixel_table(runs: list[RunQuality]) -> Table:
    def listed(pixels: list[int]) -> str:
        more = len(pixels) - _MAX_LISTED_PIXELS
        shown = ", ".join(map(str, pixels[:_MAX_LISTED_PIXELS])) or "–"
        return f"{shown} and {more} more" if more > 0 else shown

    faulty = [(own.run.obs_id, c) for own in runs for c in own.cameras if c.faulty_share]
    worst = sorted(faulty, key=lambda pair: -pair[1].faulty_share)[:_MAX_LISTED_CAMERAS]
    rows = [
        [str(obs_id), str(c.telescope), listed(sorted(c.off)), listed(sorted(c.noisy))]
        for obs_id, c in sorted(worst, key=lambda pair: (pair[0], pair[1].telescope))
    ]
    title = (
        f"The {len(worst)} of {len(faulty)} with most faults" if len(worst) < len(faulty) else ""
    )
    return of_rows(title, ["run", "telescope", "off", "noisy"], rows)
