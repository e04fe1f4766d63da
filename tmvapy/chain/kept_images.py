"""The images of held-out gammas, which a chain keeps so that a run can get a response of its own."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np

from tmvapy.chain.definition import ChainAnalysis
from tmvapy.chain.folds import HELD_OUT, Folds
from tmvapy.chain.inputs import ChainInput
from tmvapy.chain.showers import Showers
from tmvapy.chain.storage import images_file
from tmvapy.core import provenance
from tmvapy.core.arrays import Array
from tmvapy.core.hashing import hash_columns
from tmvapy.io.images.files import ImageInput
from tmvapy.io.images.simulated import write_images
from tmvapy.io.root.writing import read_provenance
from tmvapy.io.source import SHOWER_KEY
from tmvapy.showers.batch import Batch
from tmvapy.showers.images import Pixels
from tmvapy.showers.instrument import Layout, Telescope

#: So many images are scored in a few seconds, and take about 100 MB with 1,000 pixels each.
_MAX_IMAGES = 40_000
#: Charges and times are rounded to these steps, which halves the file.
_STEP_PE, _STEP_NS = 1 / 32, 1 / 16
#: In the provenance: a bit for each held-out gamma, which is set if its images are kept.
_CHOSEN = "kept"


def keep_images(
    folder: Path, files: Sequence[ChainInput], chain: ChainAnalysis, gammas: Showers, folds: Folds
) -> None:
    """Reads the gammas' ``files`` again, and stores all held-out events or a random share of them.

    It stores nothing of files that ``convert`` has written, nor of files that differ in kind.
    """
    path, table = images_file(folder), gammas.table
    path.unlink(missing_ok=True)
    inputs = [file for file in files if isinstance(file, ImageInput)]
    if len(inputs) < len(files):
        return
    is_held_out = folds.of_events(table) == HELD_OUT
    keys = np.asarray(table.columns[SHOWER_KEY]).astype(np.uint64)
    periods = [period for origin in gammas.origins for period in origin.periods]
    images = sum(camera.images for period in periods for camera in period.cameras)
    share = _MAX_IMAGES / max(images * is_held_out.mean(), 1)
    is_chosen = is_held_out & (hash_columns([keys, keys]) / 2.0**64 < share)
    stored_parameters = chain.images.cuts.stored_parameters
    layouts: list[Layout] = []
    telescopes: dict[int, Telescope] = {}

    def chosen() -> Iterator[Batch]:
        start, kinds = 0, set()
        for batch in (batch for file in inputs for batch in file.batches(stored_parameters)):
            kinds.add((type(batch.content), batch.has_times, batch.turns is None, *batch.events))
            if not layouts or batch.layout is not layouts[0]:
                layouts[:] = [batch.layout]
                _add_telescopes(telescopes, batch.layout)
            if len(kinds) > 1:
                raise _UnlikeError
            yield _rounded(batch.with_events(is_chosen[start : start + len(batch)]))
            start += len(batch)

    def layout() -> Layout:
        return replace(layouts[0], telescopes=tuple(telescopes.values()))

    record = provenance.record("train") | {_CHOSEN: np.packbits(is_chosen[is_held_out]).data.hex()}
    with suppress(_UnlikeError):
        write_images(path, layout, chosen(), record, lambda: gammas.origins_of(is_chosen))


def has_kept_images(path: Path, is_held_out: Array) -> Array:
    """For all gammas of a training, whether they are in this file of its held-out images."""
    bits = np.frombuffer(bytes.fromhex((read_provenance(path) or {})[_CHOSEN]), np.uint8)
    is_kept = is_held_out.copy()
    is_kept[is_held_out] = np.unpackbits(bits, count=int(is_held_out.sum()))
    return is_kept


class _UnlikeError(Exception):
    """The inputs differ too much to share a file."""


def _add_telescopes(telescopes: dict[int, Telescope], layout: Layout) -> None:
    for own in layout.telescopes:
        known = telescopes.setdefault(own.id, own)
        is_elsewhere = (abs(np.subtract(known.position_m, own.position_m)) > 1).any()
        if known.type != own.type or is_elsewhere:
            raise _UnlikeError


def _rounded(batch: Batch) -> Batch:
    pixels = batch.content
    if not isinstance(pixels, Pixels):
        return batch
    charge_pe = np.rint(pixels.charge_pe / _STEP_PE) * _STEP_PE
    time_ns = None if pixels.time_ns is None else np.rint(pixels.time_ns / _STEP_NS) * _STEP_NS
    return replace(batch, content=replace(pixels, charge_pe=charge_pe, time_ns=time_ns))
