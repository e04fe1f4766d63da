"""What a chain reads: images, image parameters that ``convert`` has stored, or its own events."""

from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tmvapy.chain.definition import RECONSTRUCTED
from tmvapy.core.errors import ConfigError, InputError, check_all
from tmvapy.core.files import PathLike
from tmvapy.core.settings import read_toml, validating
from tmvapy.io.eventdisplay.flat_events import open_mscw
from tmvapy.io.eventdisplay.images import Site, open_mscw_images
from tmvapy.io.images.files import ImageInput, image_files, open_image_file
from tmvapy.io.images.mapping import read_mapping
from tmvapy.io.images.reading import AS_STORED, ImageReading
from tmvapy.io.images.subarray import SubArray
from tmvapy.io.source import SHOWER_KEY, Source
from tmvapy.io.stored_events import open_stored


@dataclass(frozen=True)
class StoredInput:
    """A file of image parameters, or of the events that a chain has made of them."""

    path: Path
    source: Source
    #: How it was made. Empty if another program has written it anew.
    provenance: dict[str, Any]

    @property
    def identity(self) -> Hashable:
        return self.source.identity

    @property
    def has_results(self) -> bool:
        return self.source.has(RECONSTRUCTED)


type ChainInput = ImageInput | StoredInput


def open_chain_inputs(inputs: Any, reading: ImageReading = AS_STORED) -> list[ChainInput]:
    """Each file once. The error lists every bad one. A list may also hold images that are open."""
    if isinstance(inputs, list) and any(isinstance(item, ImageInput) for item in inputs):
        opened = ([i] if isinstance(i, ImageInput) else open_chain_inputs(i) for i in inputs)
        return [file for files in opened for file in files]
    mapping, throughput = reading.mapping, reading.throughput
    subarray = SubArray.of(reading.telescopes)
    if mscw := _open_mscw(inputs, mapping):
        return [file.read_with(throughput, subarray) for file in mscw]
    columns = read_mapping(Path(mapping)) if mapping else None

    def open_one(file: tuple[Path, str | None]) -> ChainInput:
        source, provenance = open_stored(*file) or (None, {})
        if source is None or (mapping and not provenance):
            return open_image_file(*file, columns).read_with(throughput, subarray)
        if not source.has(SHOWER_KEY) or not source.has("n_images"):
            raise InputError(
                f"{source.name}: holds neither images nor their parameters. Give the file that it "
                "was made from."
            )
        reading.refuse_stored(source.name)
        return StoredInput(file[0], source, provenance)

    return check_all(open_one, image_files(inputs))


def _open_mscw(inputs: Any, mapping: PathLike | None) -> list[ImageInput]:
    """The images of mscw files, or an empty list if the inputs are others.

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
    with validating(mapping):
        site = Site.model_validate(keys)
    return check_all(lambda source: open_mscw_images(source, site), sources)
