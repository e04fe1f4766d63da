"""Options that take several files, as in ``-s gamma/*.h5``."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import click

_FILE_LISTS = ("signal", "background", "on", "off")


def _is_model(word: str) -> bool:
    """Events are never in a weight file, or in a folder with one or with a chain."""
    path = Path(word)
    with suppress(OSError):  # a long URL is no valid path
        if path.is_dir():
            return any(path.glob("*.xml*")) or (path / "chain.json").exists()
    return word.endswith((".xml", ".xml.gz"))


class Command(click.Command):
    """Gives the words after ``-s FILE`` and its like to that option, unless they may be arguments."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, self._with_options_repeated(ctx, args))

    def _with_options_repeated(self, ctx: click.Context, words: list[str]) -> list[str]:
        arguments = [param for param in self.params if isinstance(param, click.Argument)]
        required = sum(argument.required for argument in arguments)
        with_value = {
            flag: param.name
            for param in self.params
            if isinstance(param, click.Option) and not param.is_flag
            for flag in param.opts
        }
        # Nothing before the model can be an argument, since that is the first.
        loose = [w for before, w in pairwise(["", *words]) if before not in with_value]
        is_model_ahead = any(map(_is_model, loose))
        result: list[str] = []
        file_list, given, rest = None, 0, iter(words)
        for word in rest:
            if word == "--":
                return [*result, word, *rest]
            if word.startswith("-"):
                flag = word.partition("=")[0] if word.startswith("--") else word[:2]
                file_list = flag if with_value.get(flag) in _FILE_LISTS else None
                result.append(word)
                if word in with_value and (value := next(rest, None)) is not None:
                    result.append(value)
            elif file_list and (is_model_ahead or given >= required) and not _is_model(word):
                result += [file_list, word]
            elif file_list and arguments[-1].nargs == -1 and not _is_model(word):
                raise click.UsageError(
                    f"'{word}' could be one more file of {file_list}. Put {file_list} after "
                    f"{arguments[-1].human_readable_name}",
                    ctx,
                )
            else:
                result.append(word)
                file_list, given, is_model_ahead = None, given + 1, False
        return result
