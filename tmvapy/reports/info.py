"""A model in words and tables."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from tabulate import tabulate

from tmvapy.core.files import PathLike
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.foreign import ForeignModel
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import TrainedModel, require_trained
from tmvapy.mva.storage.forest_records import NO_IMPORTANCE, ForestRecord
from tmvapy.mva.storage.manifest import Manifest
from tmvapy.reports.stages import RESOLUTION_HEADERS, STAGE_HEADERS, resolution_rows, stage_rows

_FOR_CLASSIFIERS = ("background_ratio", "gamma_efficiency", "cuts")
#: More variables than this do not fit beside each other.
_MAX_COLUMNS = 12
_LEADING_VARIABLES = 5


def model_in_full(model: TrainedModel) -> str:
    """What ``info`` prints: the earlier stages in short, and all about the last one."""
    sections = _of_the_whole(model)
    for name, stage in model.stages.items():
        if stage is model.last:
            sections[name and f"Stage {name}, the last"] = _describe(stage.manifest)
        else:
            title = f"Stage {name}. For more: tmvapy info {stage.path}"
            sections[title] = band_table(stage.manifest)
    return f"{_titled(sections)}\n\n{outline(model.overview())}"


def training_summary(path: PathLike) -> str:
    """What ``train`` prints."""
    model = require_trained(open_model(path))
    title = "The last stage" if model.steps() else ""
    return _titled(_of_the_whole(model) | {title: band_table(model.manifest)})


def _of_the_whole(model: TrainedModel) -> dict[str, str]:
    """By title, what belongs to no single stage. A text is empty if there is none."""
    stages, resolution = stage_rows(model), resolution_rows(model)
    stage_table = tabulate(stages, STAGE_HEADERS, disable_numparse=True)
    table = tabulate(resolution, RESOLUTION_HEADERS, disable_numparse=True, stralign="right")
    return {
        "Stages": stage_table if stages else "",
        "Resolution of the held-out gammas, before any cut": table if resolution else "",
        "Notes on the chain": "\n".join(model.notes()),
    }


def _titled(sections: dict[str, Any]) -> str:
    """Each text under its title, without the empty ones."""
    return "\n\n".join(
        f"{title}\n{text}" if title else text for title, text in sections.items() if text
    )


def description(model: StoredModel) -> str:
    """How a model was made, with the checksums of its weight files."""
    if isinstance(model, ForeignModel):
        record = model.summary()
    else:
        record = _overview(require_trained(model).manifest)
    return outline(
        record | {"fingerprint": model.fingerprint, "sha256": model.provenance()["sha256"]}
    )


def band_table(manifest: Manifest) -> str:
    """Per trained band, how it does on the held-out events, and then the leading variables."""
    table = _target_table(manifest) if manifest.analysis.is_regression else _cut_table(manifest)
    return f"{table}\n{outdated(manifest) or _leading_variables(manifest)}"


def outdated(manifest: Manifest) -> str | None:
    """What the figures of a model from an earlier version lack. None for an up-to-date one."""
    if any(band.importance for band in manifest.bands):
        return None
    if manifest.analysis.is_regression:
        return NO_IMPORTANCE
    remark = f"{NO_IMPORTANCE} Until then, its stored errors count reused showers as independent"
    if manifest.analysis.balance:
        remark += ", and its bands' own cuts hold for the balanced weights, and not for yours"
    return f"{remark}."


def _leading_variables(manifest: Manifest) -> str:
    """A line per target, with the mean importance over the bands that have any."""
    lines = []
    for target in manifest.analysis.targets or [""]:
        totals: Counter[str] = Counter()
        for band in manifest.bands:
            if band.importance and band.target == target:
                totals.update(band.importance.shares)
        leading = [
            f"{variable} {total / totals.total():.0%}"
            for variable, total in totals.most_common(_LEADING_VARIABLES)
            if total > 0.005 * totals.total()
        ]
        title = f"Held-out importance for {target}" if target else "Held-out importance"
        if len(manifest.grid) > 1:
            title += ", mean over the bands"
        lines.append(f"{title}: {', '.join(leading) or 'no variable helps measurably'}")
    return "\n".join(lines)


def _cut_table(manifest: Manifest) -> str:
    """Per trained band: its events, its cut, and what that keeps of the held-out events."""

    def cells(band: ForestRecord) -> list[str]:
        assert band.performance
        cut, counts = band.performance.cuts[DEFAULT_CUT], band.counts
        return [
            str(counts.signal_train + counts.signal_test),
            str(counts.background_train + counts.background_test),
            f"{cut.threshold:+.4f}",
            f"{cut.gamma_efficiency:.3f} ± {cut.gamma_efficiency_error:.3f}",
            f"{cut.background_efficiency:.4f}",
            "-" if cut.q is None else f"{cut.q:.2f}",
            f"{band.performance.test.auc:.4f}",
        ]

    headers = ["signal", "background", "zeta cut", "gamma eff.", "bkg. eff.", "Q", "AUC"]
    table = _table(manifest, headers, cells, with_ranges=True)
    if manifest.cells:
        table += "\nThese are each forest's own cuts. "
        table += (
            f"apply uses those of {len(manifest.cells)} cells, set on the scores that it gives."
        )
    return table


def _target_table(manifest: Manifest) -> str:
    def cells(band: ForestRecord) -> list[str]:
        assert band.accuracy
        results = band.accuracy.before, band.accuracy.test, band.accuracy.train
        events = band.counts.signal_train + band.counts.signal_test
        return [str(events), *(f"{r.median:+.4f} ± {r.half_width:.4f}" for r in results)]

    headers = ["events", "before", "after", "after, in training"]
    note = (
        "Errors of the held-out events, with the weights of training: median ± half the 68% range."
    )
    return f"{_table(manifest, headers, cells, with_ranges=True)}\n{note}"


def _overview(manifest: Manifest) -> dict[str, Any]:
    analysis = manifest.analysis
    trained = [band for band in manifest.bands if band.learner]
    assert trained[0].learner
    left_out = {"axes", "tmva", "fast"}
    if analysis.is_regression:
        left_out.update(_FOR_CLASSIFIERS)
    return {
        "format": f"{manifest.format} {manifest.format_version}",
        "created": manifest.provenance.get("created"),
        "versions": manifest.provenance.get("versions", {}) | trained[0].learner.versions,
        "engine": manifest.engine,
        "settings": trained[0].learner.settings,
        **analysis.model_dump(exclude=left_out),
        "cuts from optimize": {name: s.provenance["goal"] for name, s in manifest.cut_sets.items()},
        "macro": manifest.macro,
        "inputs": [
            f"{i.role} {i.name}: {i.events} events, {i.selected} selected" for i in manifest.inputs
        ],
    }


def _describe(manifest: Manifest) -> str:
    analysis, trained = manifest.analysis, [band for band in manifest.bands if band.learner]

    def cuts(band: ForestRecord) -> list[str]:
        assert band.performance
        return [f"{cut.threshold:+.4f}" for cut in band.performance.cuts.values()]

    def checks(band: ForestRecord) -> list[str]:
        assert band.performance
        samples, test = (
            (band.performance.train, band.performance.test),
            band.performance.overtraining,
        )
        per_tree = [s.tree_errors and sum(s.tree_errors) / len(s.tree_errors) for s in samples]
        return [
            " / ".join("-" if error is None else f"{error:.3f}" for error in per_tree),
            " / ".join(f"{sample.forest_error:.3f}" for sample in samples),
            " / ".join(f"{sample.auc:.4f}" for sample in samples),
            f"{test.signal_p_value:.2g} / {test.background_p_value:.2g}",
            "suspected" if test.suspected else "",
        ]

    check_headers = [
        *(f"{name}\ntrain / test" for name in ("mean tree error", "forest error", "AUC")),
        "KS p-value\nsignal / bkg.",
        "overtraining",
    ]
    cut_headers = [
        f"{name}\n{'per bin' if isinstance(wanted, tuple) else wanted}"
        for name, wanted in analysis.named_cuts.items()
    ]
    notes = [
        f"{manifest.label(band)}: {note}"
        if band.status == "trained"
        else f"{manifest.label(band)} {band.status}: {note}"
        for band in manifest.bands
        for note in band.notes + (band.learner.notes if band.learner else [])
    ]
    title = f"Trained bands ({len(trained)} of {len(manifest.bands)}), on held-out events"
    sections = {title: band_table(manifest)}
    if not analysis.is_regression:
        sections["Thresholds by cut and gamma efficiency"] = _table(manifest, cut_headers, cuts)
        sections["Misclassification and overtraining"] = _table(manifest, check_headers, checks)
    sections |= {
        "Importance in percent, from shuffling each variable among held-out events": (
            _importance_table(manifest, lambda b: b.importance and b.importance.shares)
        ),
        "Importance in percent by the thesis' definition, from the splits in training": (
            _importance_table(manifest, lambda b: b.learner and b.learner.importance)
        ),
        "Notes": "\n".join(notes),
        "How it was made": outline(_overview(manifest)),
    }
    return _titled(sections)


def _importance_table(manifest: Manifest, shares_of: Callable[[ForestRecord], Any]) -> str:
    """Empty if no band has such shares. Of many variables, it names the leading three."""
    variables = manifest.analysis.variables
    if not any(map(shares_of, manifest.bands)):
        return ""
    is_wide = len(variables) > _MAX_COLUMNS
    headers = ["first", "second", "third"] if is_wide else list(variables)

    def cells(band: ForestRecord) -> list[str]:
        shares = shares_of(band)
        if not shares or not any(shares.values()):
            return ["-"] * len(headers)
        if not is_wide:
            return [f"{100 * share:.1f}" for share in shares.values()]
        return [f"{v} {100 * shares[v]:.0f}" for v in sorted(shares, key=lambda v: -shares[v])[:3]]

    return _table(manifest, headers, cells)


def _table(manifest: Manifest, headers: list[str], cells: Any, with_ranges: bool = False) -> str:
    grid = manifest.grid
    rows = [
        [
            band.index,
            *(grid.intervals(band.index) if with_ranges else ()),
            *filter(None, [band.target]),
            *cells(band),
        ]
        for band in manifest.bands
        if band.result
    ]
    target = ["target"] if manifest.analysis.is_regression else []
    headers = ["band", *(grid.expressions if with_ranges else ()), *target, *headers]
    return tabulate(rows, headers, disable_numparse=True, stralign="right")


def outline(record: dict[str, Any], indent: str = "") -> str:
    """Nested data as indented ``key: value`` lines, without the empty values."""
    lines = []
    for key, value in record.items():
        if value is None or value in ("", [], (), {}):
            continue
        if isinstance(value, dict):
            lines += [f"{indent}{key}:", outline(value, indent + "  ")]
        elif isinstance(value, list | tuple):
            items = [json.dumps(item) if isinstance(item, dict) else str(item) for item in value]
            joined = ", ".join(items)
            short = [f"{indent}{key}: {joined}"]
            lines += (
                short
                if len(joined) < 80
                else [f"{indent}{key}:", *(f"{indent}  {i}" for i in items)]
            )
        else:
            lines.append(f"{indent}{key}: {value}")
    return "\n".join(lines)
