"""Opens a model of any kind."""

from tmvapy.core.errors import ConfigError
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
