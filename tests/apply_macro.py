"""Calls apply_model.C in one process that is kept, since ROOT takes seconds to compile it.

test_root_users.py and test_fresh_process.py start it from the shell.
"""

import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from subprocess import CompletedProcess

import tmvapy


def apply_macro(*arguments, cwd, check=False):
    """The macro's return code and what it wrote to stderr."""
    words = list(map(str, arguments))
    code, stderr = _process().submit(_call, words, cwd).result(timeout=300)
    assert not (check and code), stderr
    return CompletedProcess(words, code, stderr=stderr)


@cache
def _process():
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _call(words, cwd):
    import ROOT

    os.chdir(cwd)
    with tempfile.TemporaryFile("w+") as stderr:
        os.dup2(stderr.fileno(), 2)
        code = _loaded(ROOT)(*words)
        stderr.seek(0)
        return code, stderr.read()


@cache
def _loaded(ROOT):
    ROOT.gROOT.SetBatch(True)
    ROOT.gROOT.LoadMacro(f"{tmvapy.macros()}/apply_model.C")
    return ROOT.apply_model
