"""Finds out whether a mapping or file mirrors the camera, the images' axes or the telescopes' positions.

Two facts hold for all showers. An image's axis passes near the true direction. And by parallax,
the images in two cameras lie apart in the direction opposite to that of their telescopes. Each is
scored for the mapping as given, and for every way to mirror or swap its axes.
"""

import json
from collections.abc import Iterator
from itertools import product

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import InputError
from tmvapy.io.images.mapping import ANGLES, ColumnMapping
from tmvapy.showers.batch import Batch
from tmvapy.showers.frames import camera_axes, direction, dot, separation_deg, to_camera
from tmvapy.showers.images import Hillas, preselect
from tmvapy.showers.instrument import Camera

#: The ways to mirror and swap x and y, beginning with none: the new x and y in terms of the old.
_WAYS = np.array(
    [
        *(np.diag(signs) for signs in ((1, 1), (-1, 1), (1, -1), (-1, -1))),
        *([[0, first], [second, 0]] for first, second in product((1, -1), repeat=2)),
    ]
)
#: A file is judged by this many of its first events.
_MAX_EVENTS = 2000
#: Another way must be better by this many standard deviations, so it takes over 25 events.
_SIGNIFICANCE = 5
#: It must also gain this much in the mean score, which runs from -1 to 1, and reach this score.
_MIN_GAIN, _MIN_SCORE = 0.1, 0.3
#: Ways whose scores differ by less explain the events equally well.
_TIE = 0.04
#: A true direction further from the pointing is no direction that a camera saw.
_MAX_OFFSET_DEG = 15


class _Votes:
    """Sums over events of the scores ``[way, way]``, where ``[0, 0]`` is the mapping as given."""

    def __init__(self) -> None:
        self._events = 0
        self._scores = np.zeros((len(_WAYS), len(_WAYS)))
        self._squared_gains = np.zeros_like(self._scores)

    def add(self, scores: Array, event: Array) -> None:
        """``scores`` is ``[row, way, way]``. The rows of an event count together as one."""
        _, starts, counts = np.unique(event, return_index=True, return_counts=True)
        means = np.add.reduceat(scores, starts) / counts[:, None, None]
        self._events += len(means)
        self._scores += means.sum(axis=0)
        self._squared_gains += np.square(means - means[:, :1, :1]).sum(axis=0)

    @property
    def mean(self) -> Array:
        return self._scores / max(self._events, 1)

    @property
    def refute_the_given(self) -> bool:
        is_significant = self._scores - self._scores[0, 0] > _SIGNIFICANCE * np.sqrt(
            self._squared_gains
        )
        is_good = (self.mean > _MIN_SCORE) & (self.mean > self.mean[0, 0] + _MIN_GAIN)
        return bool((is_significant & is_good).any())


class Orientation:
    """What the first events of one input tell of its camera and its ground."""

    def __init__(self) -> None:
        self.axes, self.parallax = _Votes(), _Votes()
        #: How many more events it looks at.
        self.wanted = _MAX_EVENTS

    def add(self, batch: Batch, images: Hillas, event: Array, telescope: Array) -> None:
        """``images`` are some of ``batch``, each with its row of events and index in the layout."""
        (rows,) = np.nonzero((event < self.wanted) & preselect(images, 0, np.inf))
        self.wanted = max(self.wanted - len(batch), 0)
        seen = images.take(rows), event[rows]
        self.axes.add(*_axis_scores(*seen, batch.events))
        positions = batch.layout.positions_m[telescope[rows]]
        self.parallax.add(*_parallax_scores(*seen, positions, batch.events))

    @property
    def symptom(self) -> str | None:
        """What proves a mirror or a turn, if anything does."""
        if self.axes.refute_the_given:
            return "the images' axes miss the true direction"
        if self.parallax.refute_the_given:
            return "the images of an event lie otherwise than the telescopes' positions imply"
        return None


class CameraCheck:
    """Follows a file that describes its own cameras: all of them together, and each by itself."""

    def __init__(self) -> None:
        self._whole = Orientation()
        self._by_camera: dict[Camera | None, Orientation] = {}

    def add(self, batch: Batch, images: Hillas, event: Array, telescope: Array) -> None:
        """As ``Orientation.add``. Raises InputError once the events prove a mirror or a turn."""
        if not self._whole.wanted:
            return
        self._whole.add(batch, images, event, telescope)
        _require_upright(self._whole, "its cameras are")
        members: dict[Camera | None, list[int]] = {}
        for index, own in enumerate(batch.layout.telescopes):
            members.setdefault(own.camera, []).append(index)
        for camera, indices in members.items() if len(members) > 1 else ():
            (rows,) = np.nonzero(np.isin(telescope, indices))
            orientation = self._by_camera.setdefault(camera, Orientation())
            orientation.add(batch, images.take(rows), event[rows], telescope[rows])
            _require_upright(
                orientation, f"the camera of telescope {batch.layout.ids[indices[0]]} is"
            )


def _require_upright(orientation: Orientation, subject: str) -> None:
    if orientation.symptom:
        raise InputError(
            f"{subject} mirrored or turned: {orientation.symptom}. The pixels must be in ctapipe's "
            "camera frame, where x grows with altitude and y with azimuth, and not as seen from "
            "the dish. If they are, check the telescopes' positions and the pointing's azimuth."
        )


def refusing_mirrors(batches: Iterator[Batch], mapping: ColumnMapping) -> Iterator[Batch]:
    """Passes on ``batches``. Raises InputError, with the remedy, once they prove a mirror."""
    orientation = Orientation()
    for batch in batches:
        if orientation.wanted and len(batch):
            assert isinstance(batch.content, Hillas)
            orientation.add(batch, batch.content, batch.event, batch.telescope)
            if orientation.symptom:
                raise InputError(_diagnosis(orientation, mapping))
        yield batch


def _in_every_way(x: Array, y: Array) -> Array:
    """``[row, way, xy]``."""
    return np.einsum("wij,jn->nwi", _WAYS, [x, y])


def _cosines(one: Array, other: Array) -> Array:
    """``[row, way of one, way of other]``, from vectors ``[row, way, xy]``. 0 for a null vector."""
    one, other = (v / np.maximum(np.sqrt(dot(v, v)), 1e-12)[..., None] for v in (one, other))
    return one @ other.transpose(0, 2, 1)


def _axis_scores(images: Hillas, event: Array, events: dict[str, Array]) -> tuple[Array, Array]:
    """cos 2α ``[image, way of the centroid, way of the axis]``, and each image's event.

    α is the angle between the axis and the line from the true direction to the centroid.
    """
    frame = camera_axes(events["pointing_alt_deg"][event], events["pointing_az_deg"][event])
    truth = direction(events["true_alt_deg"][event], events["true_az_deg"][event])
    (rows,) = np.nonzero(separation_deg(truth, frame[2]) < _MAX_OFFSET_DEG)
    images = images.take(rows)
    source = np.stack(to_camera(truth[rows], (frame[0][rows], frame[1][rows], frame[2][rows])), 1)
    from_source = _in_every_way(images.x_deg, images.y_deg) - source[:, None]
    axis = _in_every_way(np.cos(images.psi_rad), np.sin(images.psi_rad))
    return 2 * np.square(_cosines(from_source, axis)) - 1, event[rows]


def _parallax_scores(
    images: Hillas, event: Array, position_m: Array, events: dict[str, Array]
) -> tuple[Array, Array]:
    """``[pair, way of the centroids, way of the positions]``, and each pair's event.

    It is the cosine between the shift of two images and the shift that their telescopes imply.
    """
    baseline = position_m[:-1] - position_m[1:]
    is_known = np.isfinite(events["pointing_alt_deg"] + events["pointing_az_deg"])[event[1:]]
    (pairs,) = np.nonzero((np.diff(event) == 0) & np.isfinite(baseline).all(axis=1) & is_known)
    event, baseline = event[pairs], baseline[pairs]
    frame = camera_axes(events["pointing_alt_deg"][event], events["pointing_az_deg"][event])
    on_ground = _in_every_way(baseline[:, 0], baseline[:, 1])
    implied = [
        dot(on_ground, axis[:, None, :2]) + (baseline[:, 2] * axis[:, 2])[:, None]
        for axis in frame[:2]
    ]
    shift = _in_every_way(np.diff(images.x_deg)[pairs], np.diff(images.y_deg)[pairs])
    return _cosines(shift, np.stack(implied, axis=-1)), event


def _diagnosis(orientation: Orientation, mapping: ColumnMapping) -> str:
    """What is wrong, and the simplest changes that explain the events best."""
    scores = orientation.axes.mean[:, :, None] + orientation.parallax.mean[:, None, :]
    best = [tuple(ways) for ways in np.argwhere(scores > scores.max() - _TIE).tolist()]
    # Where it cannot be told, an axis is mirrored together with its centroid.
    best.sort(key=lambda ways: (ways[2] != 0, ways[0], ways[1] != ways[0], ways[1]))
    in_camera = [ways for ways in best if ways[2] == 0]
    on_ground = [ways for ways in best if ways[:2] == (0, 0)]
    remedies = [_remedy(ways, mapping) for ways in (in_camera[:1] + on_ground[:1] or best[:1])]
    symptom = orientation.symptom
    advice = "\nor, which these events cannot tell from that,\n".join(filter(None, remedies))
    return (
        f"its mapping is mirrored: {symptom}. Camera x must grow with altitude and y with azimuth, "
        "psi run from x towards y, and on the ground x be north and y west. If the azimuths are "
        f"right, from north through east, write in [columns]\n{advice}"
    )


def _remedy(ways: tuple[int, ...], mapping: ColumnMapping) -> str:
    """The lines of the mapping that these ways change."""
    centroid, axis, ground = ways
    given, changed = mapping.formulas, {}
    for names, way in ((("x", "y"), centroid), (("position_x", "position_y"), ground)):
        for name, factors in zip(names, _WAYS[way], strict=True):
            source = names[int(np.abs(factors).argmax())]
            if factors.sum() < 0:
                changed[name] = f"-({given[source]})"
            elif source != name:
                changed[name] = given[source]
    if axis:
        (xx, xy), (yx, yy) = _WAYS[axis]
        start = np.degrees(np.arctan2(yx, xx)) / ANGLES[mapping.units.psi]
        sign = "+" if xx * yy - xy * yx > 0 else "-"
        changed["psi"] = f"{start:.7g} {sign} ({given['psi']})" if start else f"-({given['psi']})"
    return "\n".join(f"  {name} = {json.dumps(formula)}" for name, formula in changed.items())
