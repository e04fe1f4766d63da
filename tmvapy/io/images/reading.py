"""The user's choices of how images are read, as one object."""

from dataclasses import dataclass

from tmvapy.core.errors import ConfigError
from tmvapy.core.files import PathLike
from tmvapy.io.images.subarray import Telescopes
from tmvapy.io.images.throughput import Throughput


@dataclass(frozen=True)
class ImageReading:
    """The keywords of these names, on their way from a public function to a chain's inputs."""

    mapping: PathLike | None = None
    throughput: Throughput | None = None
    telescopes: Telescopes | None = None
    #: Whether stored parameters and events may come with ``telescopes``. That needs a check of
    #: their lineage, which tells whether they are of the same sub-array.
    admits_stored: bool = False

    def refuse(self, advice: str) -> None:
        """For what reads no images: raises ConfigError if anything is chosen."""
        chosen = {
            "a mapping": self.mapping or None,
            "a throughput": self.throughput,
            "--telescopes": self.telescopes,
        }
        for name, value in chosen.items():
            if value is not None:
                raise ConfigError(f"only a chain takes {name}. {advice}")

    def refuse_stored(self, name: str) -> None:
        """For a file whose images are measured: raises ConfigError for what would change them."""
        if self.throughput is not None:
            late = "a throughput"
        elif self.telescopes is not None and not self.admits_stored:
            late = "--telescopes"
        else:
            return
        raise ConfigError(
            f"{name}: its images are measured already, so {late} comes too late. "
            "Give it to the command that reads the images."
        )


#: Images as their files have them.
AS_STORED = ImageReading()
