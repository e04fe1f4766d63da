"""What an input fills of the columns that only some inputs have, and whether the training's did too.

A chain puts stand-ins where a value is missing. So it would give worse results without a word for
a telescope whose pixel times are absent, or in another unit. Each telescope of each file is
therefore compared with the training's telescopes of its type.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from tmvapy.chain.event_table import EventTable
from tmvapy.chain.operations import PER_IMAGE
from tmvapy.core.arrays import Array
from tmvapy.core.records import Record
from tmvapy.mva.analysis.schema import Role
from tmvapy.reconstruction.columns import STEREO_COLUMNS

#: The type of telescope under which a chain of format 1 has the shares of all.
ANY_TYPE_CODE = -1
#: A telescope must fill this much of the training's share. How many events the stereo
#: reconstruction and the tables lose depends on the showers, so those columns get more room.
_LEAST_OF_SHARE, _LEAST_OF_STEREO_SHARE = 0.9, 0.5
_SIGMAS = 4
#: A column of times below this is empty: equal times give a slope of 0, but for rounding.
_NO_TIME = 1e-4
#: These grow with the unit of the times. Their typical value is a geometric mean in which faint
#: images count most, since those differ least between gammas and protons. The slope also grows as
#: 1/cos(zenith), which is divided out. The deviation follows the sky's noise, so only a change of
#: both tells a unit.
_SLOPE, _DEVIATION = "image_time_slope_ns_deg", "image_time_deviation_ns"
_TIME_SCALES = (_SLOPE, _DEVIATION)
_OTHER_UNIT, _OTHER_UNIT_BY_ONE_COLUMN = 1.35, 1.7
#: The error of the logarithm of that mean, times the root of the number of images.
_SCATTER_OF_LOG = 1.5


class Filling(Record):
    """What the training's telescopes of one type have filled."""

    #: By column, the share of the images that had a value.
    shares: dict[str, float]
    #: By column of times, the least and the greatest typical value of the training's classes.
    time_scales: dict[str, tuple[float, float]] = {}


class Census:
    """Counts the values that the telescopes of one file give to some columns."""

    def __init__(self, name: str, columns: Iterable[str]) -> None:
        self.name, self._needed = name, list(columns)
        self._reads_times = any(map(_is_of_times, self._needed))
        self.types: dict[int, int] = {}
        #: By telescope and column: the images, those with a value, and the sums for their typical one.
        self.sums: defaultdict[tuple[int, str], Array] = defaultdict(lambda: np.zeros(4))

    def add(self, table: EventTable) -> None:
        numbers, first, telescope = np.unique(
            table.values("image_telescope"), return_index=True, return_inverse=True
        )
        types = table.values("image_type")[first].astype(int)
        self.types.update(zip(numbers.tolist(), types.tolist(), strict=True))
        is_stereo = (table.n_images > 1)[table.event]
        cos_zenith = np.cos(np.radians(table.values("zenith_deg")))[table.event]
        for column in {*self._needed, *(_TIME_SCALES if self._reads_times else ())}:
            values = np.full(len(table.event), np.nan)
            if column in table.columns:
                values = table.values(column)
                values = abs(values if column.startswith(PER_IMAGE) else values[table.event])
            counts = is_stereo if column in STEREO_COLUMNS else np.ones_like(is_stereo)
            is_filled = counts & (values >= (_NO_TIME if _is_of_times(column) else 0))
            sums = np.zeros((4, len(numbers)))
            sums[0] = np.bincount(telescope[counts], minlength=len(numbers))
            sums[1] = np.bincount(telescope[is_filled], minlength=len(numbers))
            if column in _TIME_SCALES:
                is_filled &= cos_zenith > 0
                logs = np.log((values * cos_zenith if column == _SLOPE else values)[is_filled])
                weights = 1 / table.values("image_size_pe")[is_filled]
                sums[2] = np.bincount(telescope[is_filled], weights, len(numbers))
                sums[3] = np.bincount(telescope[is_filled], weights * logs, len(numbers))
            for number, own in zip(numbers.tolist(), np.transpose(sums), strict=True):
                self.sums[number, column] += own

    def faults(self, trained: dict[int, Filling], reference: str) -> Iterator[str]:
        """A sentence for each telescope that fills less than ``trained``, or in another unit."""
        for telescope, code in sorted(self.types.items()):
            if filling := trained.get(code) or trained.get(ANY_TYPE_CODE):
                fault = self._lacks(telescope, filling) or self._other_unit(telescope, filling)
                if fault:
                    yield f"{self.name}: telescope {telescope} {fault.format(reference)}"

    def _lacks(self, telescope: int, filling: Filling) -> str:
        for column in self._needed:
            images, filled, _, _ = self.sums[telescope, column]
            usual = filling.shares.get(column, 0)
            least = usual * (
                _LEAST_OF_STEREO_SHARE if column in STEREO_COLUMNS else _LEAST_OF_SHARE
            )
            if filled < images * least - _SIGMAS * np.sqrt(images * least * (1 - least)):
                cause = " Its pixels' times are absent or all equal." * _is_of_times(column)
                return (
                    f"gives no {column} for {1 - filled / images:.0%} of its {images:,.0f} images, "
                    f"which {{}} have.{cause}"
                )
        return ""

    def _other_unit(self, telescope: int, filling: Filling) -> str:
        logs, fewest = [], np.inf
        for column, (low, high) in filling.time_scales.items():
            _, filled, weight, total = self.sums[telescope, column]
            if weight:
                logs.append(total / weight - np.clip(total / weight, np.log(low), np.log(high)))
                fewest = min(fewest, filled)
        if not logs or min(logs) * max(logs) <= 0:
            return ""
        nearest = min(logs, key=abs)
        limit = np.log(_OTHER_UNIT if len(logs) > 1 else _OTHER_UNIT_BY_ONE_COLUMN)
        if abs(nearest) < limit + _SIGMAS * _SCATTER_OF_LOG / np.sqrt(fewest * len(logs)):
            return ""
        return (
            f"has pixel times that spread {np.exp(np.mean(logs)):.2g} times as far as in {{}}. "
            "They must be in ns, and not in samples."
        )


def filling_of(groups: Sequence[Sequence[Census]]) -> dict[int, Filling]:
    """By type of telescope: the least share that a group of files has, and their scales of time."""
    shares: defaultdict[int, dict[str, float]] = defaultdict(dict)
    scales: defaultdict[int, dict[str, tuple[float, float]]] = defaultdict(dict)
    for group in groups:
        pooled: defaultdict[tuple[int, str], Array] = defaultdict(lambda: np.zeros(4))
        for census in group:
            for (telescope, column), sums in census.sums.items():
                pooled[census.types[telescope], column] += sums
        for (code, column), (images, filled, weight, total) in sorted(pooled.items()):
            if images:
                shares[code][column] = min(filled / images, shares[code].get(column, 1))
            if weight:
                typical = float(np.exp(total / weight))
                low, high = scales[code].get(column, (typical, typical))
                scales[code][column] = min(low, typical), max(high, typical)
    return {code: Filling(shares=shares[code], time_scales=scales[code]) for code in shares}


def unequal_fillings(classes: Mapping[Role, list[Census]]) -> Iterator[str]:
    """Where the inputs of a training differ, so that a forest could tell them apart by that."""
    for role, censuses in classes.items():
        usual = filling_of([censuses])
        for census in (census for own in classes.values() for census in own):
            yield from census.faults(usual, f"the {role} events")


def _is_of_times(column: str) -> bool:
    return column.startswith(("image_time_", "image_fit_time_"))
