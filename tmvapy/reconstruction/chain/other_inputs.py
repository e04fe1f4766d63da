"""The inputs from which ``convert`` takes ready-made events, and a chain takes images or nothing."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tmvapy.core.errors import ConfigError, InputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.core.settings import describe, read_toml
from tmvapy.io.eventdisplay.flat_events import open_mscw
from tmvapy.io.eventdisplay.images import Site, open_mscw_images
from tmvapy.io.images.files import ImageInput


def open_other_inputs(inputs: Any, mapping: PathLike | None) -> list[ImageInput]:
    """The images of mscw files, or an empty list if the inputs are for the readers of images.

    Raises ConfigError for ready-made Paris parameters.
    """
    keys = read_toml(Path(mapping)) if mapping else {}
    if "paris" in keys:
        raise ConfigError(
            f"{mapping}: describes ready-made Paris parameters, which have no images, and a chain "
            "starts from images. Run convert, and use a model of the preset paris."
        )
    if set(keys) - set(Site.model_fields):  # it describes the columns of a table
        return []
    sources = open_mscw(inputs)
    if not sources and isinstance(inputs, list | tuple):
        for item in inputs[1:]:
            if later := open_mscw(item):
                raise InputError(f"{later[0].name}: is an mscw file, and the first input is not")
    if not sources:
        return []
    try:
        site = Site.model_validate(keys)
    except ValidationError as error:
        raise ConfigError("\n".join(f"{mapping}: {line}" for line in describe(error))) from error
    return check_all(lambda source: open_mscw_images(source, site), sources)
