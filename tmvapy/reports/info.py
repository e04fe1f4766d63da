"""``tmvapy.info``: a model or an output file, in words and tables."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tabulate import tabulate

from tmvapy.core.errors import InputError
from tmvapy.core.files import PathLike
from tmvapy.models import open_model
from tmvapy.mva.analysis.schema import DEFAULT_CUT
from tmvapy.mva.kinds.foreign import ForeignModel
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.trained import require_trained
from tmvapy.mva.storage.forest_records import NO_IMPORTANCE, ForestRecord
from tmvapy.mva.storage.manifest import Manifest, is_chain_folder
from tmvapy.pid.model_file import summary as pid_summary

_FOR_CLASSIFIERS = ("background_ratio", "gamma_efficiency", "cuts")
#: More variables than this do not fit beside each other.
_MAX_COLUMNS = 12
_LEADING_VARIABLES = 5


def info(path: PathLike, *, as_json: bool = False) -> str:
    """Describes a model folder, a chain, a weight XML, lookup tables, or how an output was made.

    Returns
    -------
    str
        The description, as text or as JSON.

    Examples
    --------
    >>> "MRSW" in tmvapy.info("model")
    True
    """
    path = Path(path)
    if path.suffix.lower() in (".root", ".parquet", ".h5", ".hdf5"):
        record = _provenance_of(path)
        if record is None:
            cause = "was not written by tmvapy, or is damaged" if path.exists() else "no such file"
            raise InputError(f"{path}: {cause}")
        return json.dumps(record, indent=1) if as_json else outline(record)
    if path.suffix.lower() == ".npz":
        from tmvapy.reconstruction.table_file import read_tables

        tables = read_tables(path)
        record = tables.provenance | tables.summary()
        return json.dumps(record, indent=1) if as_json else outline(record)
    if (path / "dl3.json").is_file():
        from tmvapy.observations.dl3.folder import Dl3Folder

        record = Dl3Folder(path).record().model_dump(mode="json")
        return json.dumps(record, indent=1) if as_json else outline(record)
    if path.is_file() and (record := pid_summary(path)):
        return json.dumps(record, indent=1) if as_json else outline(record)
    if is_chain_folder(path):
        return _chain_info(path, as_json)
    model = open_model(path)
    model.verify()
    named = {"fingerprint": model.fingerprint}
    if isinstance(model, ForeignModel):
        record = model.summary() | named
        return json.dumps(record, indent=1) if as_json else outline(record)
    manifest = require_trained(model).manifest
    if as_json:
        return json.dumps(json.loads(manifest.model_dump_json()) | named, indent=1)
    return f"{_describe(manifest)}\n\n{outline(named)}"


def _provenance_of(path: Path) -> dict[str, Any] | None:
    if path.suffix.lower() in (".h5", ".hdf5"):
        from tmvapy.io.ctapipe.dl2 import read_dl2_provenance

        return read_dl2_provenance(path)
    from tmvapy.io.score_tables import read_scores_provenance

    return read_scores_provenance(path)


def _chain_info(path: Path, as_json: bool) -> str:
    from tmvapy.chain.model import open_chain
    from tmvapy.reports.chain_info import overview, sections

    chain = open_chain(path)
    chain.tables()
    for model in chain.stages.values():
        model.verify()
    if as_json:
        stages = {
            name: json.loads(m.manifest.model_dump_json()) for name, m in chain.stages.items()
        }
        return json.dumps(json.loads(chain.record.model_dump_json()) | {"models": stages}, indent=1)
    last = chain.record.last_stage
    parts = [outline(overview(chain)), _titled(sections(chain))]
    for name, model in chain.stages.items():
        if name != last:
            parts.append(f"Stage {name}. For more: tmvapy info {path / name}")
            parts[-1] += f"\n{band_table(model.manifest)}"
    parts.append(f"Stage {last}, the last\n{_describe(chain.stages[last].manifest)}")
    return "\n\n".join(parts)


def training_summary(model: PathLike) -> str:
    """What ``train`` prints of a model or a chain."""
    table = band_table(require_trained(open_model(model)).manifest)
    if not is_chain_folder(model):
        return table
    from tmvapy.chain.model import open_chain
    from tmvapy.reports.chain_info import sections

    return _titled(sections(open_chain(model)) | {"The last stage": table})


def _titled(sections: dict[str, Any]) -> str:
    """Each text under its title, without the empty ones."""
    return "\n\n".join(f"{title}\n{text}" for title, text in sections.items() if text)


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
