"""Image parameters that a user computes from the pixels. docs/own-parameters.md shows how."""

import re
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from tmvapy.core.arrays import Array
from tmvapy.core.errors import ConfigError, InputError
from tmvapy.core.function_checksum import checksum_of
from tmvapy.io.columns import Column, Ragged
from tmvapy.reconstruction.columns import OPTIONAL_COLUMNS, may_be_unfilled
from tmvapy.reconstruction.measuring import ImageCuts, MeasuredImages, clean
from tmvapy.showers.images import Hillas, Pixels

#: A block has at most this many pixels, so that each of its arrays takes at most 4 MB.
_PIXELS_AT_ONCE = 2**19
_NAME = re.compile(r"image_[A-Za-z0-9_]+")


@dataclass(frozen=True)
class ImageBlock:
    """Some images of one telescope, all of which pass the image cuts. Its arrays are read-only."""

    #: ``[image, pixel]``. NaN for a pixel that the file did not store.
    charge_pe: Array
    #: ``[image, pixel]``. NaN also where the file has no time.
    time_ns: Array
    #: ``[image, pixel]``: whether the pixel survives the cleaning.
    survives: Array
    #: ``[pixel]``
    pixel_x_deg: Array
    pixel_y_deg: Array
    #: ``[image]`` each, in the frame of the pixels.
    hillas: Hillas
    telescope: int


#: By the name of its column, a function that gives one number for each image of a block.
type OwnParameters = Mapping[str, Callable[[ImageBlock], Array]]


def checksums_of(functions: OwnParameters, of_chain: Collection[str] = ()) -> dict[str, str]:
    """By name, each function's checksum. ``of_chain`` are the columns that a chain computes."""
    if not isinstance(functions, Mapping):
        raise ConfigError("image_parameters is a dictionary, such as {'image_halo': halo}")
    checksums = {}
    for name, function in functions.items():
        if not _NAME.fullmatch(str(name)):
            raise ConfigError(
                f"the image parameter '{name}' needs a name such as image_halo: image_, and then "
                "letters, digits or _"
            )
        if name in (*OPTIONAL_COLUMNS, *of_chain) or not may_be_unfilled(name):
            raise _taken(name)
        if not callable(function):
            raise ConfigError(f"the image parameter {name} needs a function, not {function!r:.40}")
        checksums[name] = checksum_of(function)
    return checksums


def with_own_columns(
    columns: dict[str, Column], measured: MeasuredImages, cuts: ImageCuts, functions: OwnParameters
) -> dict[str, Column]:
    """The ``columns`` of a batch that was measured with ``cuts``, and one for each function."""
    if taken := columns.keys() & functions.keys():
        raise _taken(min(taken))
    if len(measured.event) and not isinstance(measured.batch.content, Pixels):
        raise InputError(f"gives image parameters and no pixels, which {min(functions)} needs")
    values = {name: np.full(len(measured.event), np.nan, np.float32) for name in functions}
    for rows, block in _blocks(measured, cuts):
        for name, function in functions.items():
            values[name][rows] = _computed(name, function, block)
    counts = np.bincount(measured.event, minlength=len(measured.batch))
    return columns | {name: Ragged(counts, own, "n_images") for name, own in values.items()}


def _taken(name: str) -> ConfigError:
    return ConfigError(f"tmvapy writes {name} itself. Give your image parameter another name.")


def _blocks(measured: MeasuredImages, cuts: ImageCuts) -> Iterator[tuple[Array, ImageBlock]]:
    """The selected images as whole cameras, each block with its rows among them."""
    batch, pixels = measured.batch, measured.batch.content
    if not isinstance(pixels, Pixels):
        return
    _, survives = clean(batch, cuts)
    for index in np.unique(measured.telescope):
        camera = batch.layout.telescopes[index].camera
        assert camera
        (all_rows,) = np.nonzero(measured.telescope == index)
        step = max(1, _PIXELS_AT_ONCE // len(camera.x_deg))
        for start in range(0, len(all_rows), step):
            rows = all_rows[start : start + step]
            images, shape = measured.image[rows], (len(rows), len(camera.x_deg))
            stored = pixels.places(images)
            image_of_pixel = np.repeat(np.arange(len(rows)), np.diff(pixels.starts)[images])
            places = image_of_pixel, pixels.index[stored]
            charge_pe, time_ns = np.full(shape, np.nan), np.full(shape, np.nan)
            mask = np.zeros(shape, bool)
            charge_pe[places], mask[places] = pixels.charge_pe[stored], survives[stored]
            if pixels.time_ns is not None:
                time_ns[places] = pixels.time_ns[stored]
            x_deg, y_deg = np.array(camera.x_deg, float), np.array(camera.y_deg, float)
            hillas = measured.images_in_camera.take(rows)
            for array in (charge_pe, time_ns, mask, x_deg, y_deg, *hillas):
                array.flags.writeable = False  # the next function gets the same block
            number = int(batch.layout.ids[index])
            yield rows, ImageBlock(charge_pe, time_ns, mask, x_deg, y_deg, hillas, number)


def _computed(name: str, function: Callable[[ImageBlock], Array], block: ImageBlock) -> Array:
    """The function's values as float32. One that is infinite or masked is missing."""
    try:
        values = np.ma.asarray(function(block))
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)[1:]
        place = f" in line {frames[0].lineno} of {frames[0].filename}" if frames else ""
        raise ConfigError(
            f"the function of {name} has failed{place}: {type(error).__name__}: {error}"
        ) from error
    count = len(block.charge_pe)
    if values.shape != (count,) or values.dtype.kind not in "biuf":
        found = f"{values.dtype} of shape {values.shape}" if values.ndim else repr(values.item())
        raise ConfigError(
            f"the function of {name} must return one number for each of the block's {count} "
            f"images, and has returned {found}. To sum over the pixels, use axis=1."
        )
    with np.errstate(over="ignore"):
        numbers = np.ma.filled(values.astype(np.float32), np.nan)
    return np.where(np.isfinite(numbers), numbers, np.nan)
