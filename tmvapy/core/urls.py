"""Files on servers, read through fsspec. Passwords and tokens are sent, and never shown."""

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any, Self
from urllib.parse import unquote, urlsplit

import fsspec
from upath.extensions import ProxyUPath

from tmvapy.core.errors import InputError, MissingDependencyError, TmvapyError

_PLUGINS = {
    **dict.fromkeys(("http", "https"), "aiohttp"),
    "root": "fsspec-xrootd",
    "s3": "s3fs",
}
#: Little is read ahead unless a reader asks for it, since ROOT and Parquet files are read in parts.
_READ_AHEAD_BYTES = 1 << 12
_NO_RANGES = "the server does not send parts of files (range requests). Download the file first."


class Url(ProxyUPath):
    """A remote path whose name and text leave out the user, the password and the query."""

    def __init__(self, address: str) -> None:
        self._address = address
        try:
            self._parts = urlsplit(address)
            _ = self._parts.port
        except ValueError:
            raise InputError(
                f"a URL that starts with {address.partition(':')[0]}:// has a bad host or port. "
                "In a password, write / as %2F, ? as %3F and # as %23."
            ) from None
        self._require_plugin()
        with self._asking(), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "UPath .* not explicitly implemented")
            super().__init__(address)

    def _require_plugin(self) -> None:
        scheme = self._parts.scheme
        if scheme == "root":
            # XRootD would otherwise try a server that is down for minutes, in silence.
            os.environ.setdefault("XRD_CONNECTIONWINDOW", "10")
            os.environ.setdefault("XRD_CONNECTIONRETRY", "2")
        try:
            fsspec.get_filesystem_class(scheme)
        except ValueError:
            raise InputError(f"{self}: fsspec knows no protocol '{scheme}'") from None
        except ImportError as error:
            advice = (
                f"Install it with: pip install {_PLUGINS[scheme]}" if scheme in _PLUGINS else error
            )
            raise MissingDependencyError(f"{self}: needs a plug-in of fsspec. {advice}") from None

    def __str__(self) -> str:
        return f"{self._parts.scheme}://{self._parts.netloc.rpartition('@')[2]}{self._parts.path}"

    def __repr__(self) -> str:
        return f"Url({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Url, (self._address,)

    @property
    def name(self) -> str:
        return PurePosixPath(unquote(self._parts.path)).name

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix

    @property
    def suffixes(self) -> list[str]:
        return PurePosixPath(self.name).suffixes

    def absolute(self) -> Self:
        return self

    def resolve(self, strict: bool = False) -> Self:
        """The same URL: a redirection often leads to a signed one that soon expires."""
        return self

    def stat(self, *, follow_symlinks: bool = True) -> Any:
        with self._asking():
            return super().stat()

    def open(self, mode: str = "rb", buffering: int = -1) -> io.BufferedReader:  # type: ignore[override]
        with self._asking():
            block_size = max(buffering, _READ_AHEAD_BYTES)
            file = self.fs.open(self.path, mode, block_size=block_size, cache_type="readahead")
        return io.BufferedReader(_Stream(self, file), buffer_size=512)

    @contextmanager
    def _asking(self) -> Iterator[None]:
        """Replaces a library's error, whose text and traceback may hold the whole address."""
        try:
            yield
        except (TmvapyError, MemoryError):
            raise
        except Exception as error:
            raise InputError(f"{self}: {self._cause(error.__cause__ or error)}") from None

    def _cause(self, error: BaseException) -> str:
        status = getattr(error, "status", None)
        if status in (401, 403):
            return (
                f"access is denied (HTTP {status}). Give the URL with a valid password or token, "
                "which no model stores, and put any :tree before the ?."
            )
        if status:
            return (
                "no such file (HTTP 404)" if status == 404 else f"the server answers HTTP {status}"
            )
        if isinstance(getattr(error, "os_error", error), ConnectionRefusedError):
            return "the connection was refused"
        if isinstance(error, FileNotFoundError):
            return "no such file"
        text = " ".join(str(error).split())
        if "range requests" in text or "Cannot seek streaming" in text:
            return _NO_RANGES
        # A library may spell the address otherwise, so whole words that could be one are left out.
        secrets = [self._parts.password, self._parts.username, self._parts.query]
        marks = ["?", "@", "=", *filter(None, secrets)]
        words = ["..." if any(mark in word for mark in marks) else word for word in text.split()]
        return f"cannot be fetched: {' '.join(words) or type(error).__name__}"


class _Stream(io.RawIOBase):
    """An open file of fsspec, whose failures are those of ``Url``."""

    def __init__(self, url: Url, file: Any) -> None:
        self._url, self._file = url, file

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._file.tell()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        with self._url._asking():
            self._file.seek(offset, whence)
        return self.tell()

    def readinto(self, buffer: Any) -> int:
        with self._url._asking():
            return self._file.readinto(buffer)

    def close(self) -> None:
        super().close()
        with self._url._asking():
            self._file.close()
