"""Runs the examples of a page of the manual, and holds them to what the page says of them.

A block headed by a file name is saved. The ``sh`` blocks run as one script, and then the
``python`` blocks as another. A ``text`` block right after one of them is what it must print.
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass

FILE = r"(?:#|//) (\w+\.\w+)\n"
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```\n?(?:\s*^```text\n(.*?)^```)?", re.S | re.M)
END = "<end of the example>"
#: The shell itself looks for the outputs, since only it knows its variables and its folder.
CHECK_OUTPUTS = """\
tmvapy() {
    command tmvapy "$@" || return
    [[ " $* " == *" --dry-run "* ]] && return
    while (($# > 1)); do
        if [[ ($1 == -o || $1 == --output) && ! -e $2 ]]; then
            echo "$2 was not written" >&2
            exit 1
        fi
        shift
    done
}
"""
#: By language: the interpreter, the start of the script, and what follows each example.
SCRIPTS = {
    "sh": (["bash", "-ec"], CHECK_OUTPUTS, f"echo '{END}'\n"),
    "python": ([sys.executable, "-c"], "", f"print('{END}')\n"),
}


@dataclass(frozen=True)
class Example:
    language: str
    code: str
    promised: str


def run_examples(text, folder):
    examples = []
    for language, code, promised in BLOCK.findall(text):
        if name := re.match(FILE, code):
            (folder / name[1]).write_text(code)
        else:
            examples.append(Example(language, code, promised))
    for language in SCRIPTS:
        if chosen := [example for example in examples if example.language == language]:
            for example, output in zip(chosen, _outputs(chosen, folder), strict=True):
                _check(example, output)


def _outputs(examples, folder):
    """What each example prints, on both streams."""
    interpreter, start, after_each = SCRIPTS[examples[0].language]
    result = subprocess.run(
        [*interpreter, start + "".join(example.code + after_each for example in examples)],
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    *outputs, rest = result.stdout.split(END)
    assert result.returncode == 0, f"an example failed:\n{rest[-3000:]}"
    _check(Example("", "the end of the script\n", ""), rest)
    return outputs


def _check(example, output):
    shown = f"\n{example.code}printed\n{output[-6000:]}"
    assert "Traceback (most recent call last)" not in output, f"a traceback:{shown}"
    warned = set(re.findall(r"^\S+:\d+: (\w*Warning): ", output, re.M))
    assert warned <= {"TmvapyWarning"}, f"an unexpected warning:{shown}"
    missing = first_missing_line(example.promised, output)
    assert missing is None, f"the line {missing!r} is missing:{shown}"


def first_missing_line(promised, output):
    """Each promised line must occur within a line of the output, and in order.

    ``...`` stands for any text, and all runs of blanks are equal. A word or number does not
    match a part of a longer one.
    """
    printed = iter(" ".join(line.split()) for line in output.splitlines())
    for line in promised.splitlines():
        if not line.replace("...", "").strip():
            continue
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
        whole = re.compile(rf"(?<![\w.-]){pattern}(?!\w|\.\d)")
        if not any(whole.search(candidate) for candidate in printed):
            return line
    return None
