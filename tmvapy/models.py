"""Opens a model of any kind."""

from collections.abc import Sequence
from pathlib import Path

from tmvapy.core.errors import ConfigError, check_all
from tmvapy.core.files import PathLike
from tmvapy.mva.kinds.eventdisplay_set import Options
from tmvapy.mva.kinds.protocol import StoredModel
from tmvapy.mva.kinds.recognition import open_banded
from tmvapy.mva.storage.manifest import is_chain_folder


def open_model(
    location: PathLike, macro: PathLike | None = None, options: Options | None = None
) -> StoredModel:
    """A chain, a model folder, a lone weight file or a set of Eventdisplay's BDTs."""
    if not is_chain_folder(location):
        return open_banded(location, macro, options)
    if macro:
        raise ConfigError(f"{location}: a chain takes no macro")
    (options or Options()).refuse(location)

    from tmvapy.chain.model import open_chain

    return open_chain(location)


def open_models(locations: Sequence[PathLike], macro: PathLike | None) -> dict[str, StoredModel]:
    """Each by the name of its folder, which is numbered if two are the same."""
    if not locations:
        raise ConfigError("give at least one model")
    names = [Path(location).absolute().name for location in locations]
    if len(set(names)) < len(names):
        names = [f"{number}: {name}" for number, name in enumerate(names, 1)]
    models = check_all(lambda location: open_model(location, macro), locations)
    return dict(zip(names, models, strict=True))
