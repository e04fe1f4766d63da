"""Inputs on servers, which these tests start on the loopback interface."""

import pickle
import shutil
import socket
import subprocess
import sys
import traceback

import numpy as np
import pandas as pd
import pytest
import uproot
from servers import SECRET
from table_writers import WRITERS
from toys import ANALYSIS, QUIET, cli, fresh_cli, read_tree

import tmvapy
from tmvapy.core.errors import TmvapyError
from tmvapy.io.inputs import open_sources

EVENTS = pd.DataFrame(np.random.default_rng(1).random((20_000, 20))).add_prefix("x")


@pytest.fixture(scope="module")
def server(server):
    for ending, write in WRITERS.items():
        events = EVENTS if ending in ("root", "parquet") else EVENTS[:900]
        write(events, server.folder / f"t.{ending}")
    return server


def read(url):
    (source,) = open_sources(url)
    sent = pickle.loads(pickle.dumps(source))  # as to a worker
    return np.concatenate([chunk.columns["x3"] for chunk in sent.chunks(["x3"])])


@pytest.mark.parametrize("ending", WRITERS)
def test_every_format(server, ending):
    found = read(f"http://{server.host}/private/t.{ending}?token=a:{SECRET}")
    np.testing.assert_array_equal(found, EVENTS.x3[: max(len(found), 900)])


@pytest.mark.parametrize("name", ["t.root:events", "t.parquet"])
def test_one_column_costs_a_small_part_of_the_file(server, name):
    server.bytes_sent = 0
    read(f"http://{server.host}/{name}")
    assert server.bytes_sent < (server.folder / name.partition(":")[0]).stat().st_size / 4


def test_urls_that_differ_in_their_query_are_two_inputs(server):
    assert len(open_sources([f"http://{server.host}/t.root?id={n}" for n in (1, 2, 1)])) == 2


@pytest.mark.parametrize(
    ("url", "message"),
    [
        (
            "http://me:{secret}@{host}/gone.root?token={secret}",
            r"gone.root: no such file \(HTTP 404",
        ),
        ("http://{host}/private/t.root?token={secret}", r"access is denied \(HTTP 401"),
        ("http://me:{secret}@{closed}/t.root", "the connection was refused"),
        ("http://{host}/whole/t.root?token={secret}", "range requests"),
        ("http://{host}/whole/t.h5?token={secret}", "range requests"),
        *(
            (f"http://{{host}}/failing/t.{ending}?token={{secret}}", "answers HTTP 503")
            for ending in ("root", "parquet", "h5", "fits")
        ),
        ("http://me:{secret}/x@{host}/t.root", "write / as %2F"),
        ("htp://me:{secret}@{host}/t.root", "knows no protocol 'htp'"),
        ("http://{host}/t.root:nope?token={secret}", "has no tree 'nope'"),
    ],
)
def test_a_failure_names_its_cause_and_no_secret(server, monkeypatch, url, message):
    monkeypatch.setattr("tmvapy.io.tables.fits.READ_AHEAD_BYTES", 4096)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        closed = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(TmvapyError, match=message) as raised:
            read(url.format(host=server.host, closed=closed, secret=SECRET))
    assert SECRET not in "".join(traceback.format_exception(raised.value))


def test_a_missing_plugin_is_named(server):
    code = (
        "import sys; sys.modules['fsspec_xrootd'] = None;"
        "from tmvapy.io.inputs import open_sources;"
        f"open_sources('root://{server.host}//t.root')"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install fsspec-xrootd" in done.stderr


def test_local_files_load_nothing_for_urls(server):
    code = (
        "import sys; from tmvapy.io.inputs import open_sources;"
        "open_sources('t.root', columns=['x3']); assert not {'upath', 'aiohttp'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=server.folder, check=True)


@QUIET
def test_train_and_apply_store_the_url_and_no_secret(server, tmp_path):
    private = f"http://me:{SECRET}@{server.host}/private"
    (tmp_path / "off.txt").write_text(f"{private}/proton.root:events?key={SECRET}  # one run\n")
    inputs = f"{private}/gamma.root", tmp_path / "off.txt"
    model = tmvapy.train(ANALYSIS, *inputs, tmp_path / "model", engine="fast", jobs=1)
    assert [record.path for record in model.manifest.inputs] == [
        f"http://{server.host}/private/{name}.root:events" for name in ("gamma", "proton")
    ]
    arguments = "apply", model.path, "--engine", "fast", "-o"
    done = fresh_cli(*arguments, f"{tmp_path}/out/", f"{private}/mixed.root?key={SECRET}")
    assert done.returncode == 0, done.stderr
    assert SECRET not in done.stdout + done.stderr
    for _ in range(2):  # an output is replaced by that of the same URL
        assert cli(*arguments, f"{tmp_path}/out/", f"{private}/mixed.root").exit_code == 0
    cli(*arguments, tmp_path / "local.root", server.folder / "mixed.root")
    output = tmp_path / "out/mixed.tmvapy.root"
    pd.testing.assert_frame_equal(read_tree(output), read_tree(tmp_path / "local.root"))
    assert SECRET not in str(tmvapy.info(output))
    assert not any(SECRET.encode() in path.read_bytes() for path in model.path.iterdir())


@QUIET
@pytest.mark.slow
def test_a_model_is_judged_on_the_urls_that_it_remembers(server, tmp_path):
    urls = [f"http://{server.host}/{name}.root" for name in ("gamma", "proton")]
    model = tmvapy.train(ANALYSIS, *urls, tmp_path / "model", engine="fast", jobs=1)
    server.bytes_sent = 0
    done = cli("report", model.path, "--against", "size", "-o", tmp_path / "page.html")
    assert done.exit_code == 0, done.output
    assert server.bytes_sent > 100_000


@QUIET
@pytest.mark.parametrize("kind", ["simulate", "sim_telarray"])
def test_convert(server, tmp_path, request, kind):
    if kind == "simulate":
        path = server.folder / "images.root"
        tmvapy.simulate(path, events=200, seed=1)
    else:
        path = server.folder / "gamma_HESS_example.simhess.gz"
        shutil.copy(request.getfixturevalue("data") / "simtel" / path.name, path)
    url = f"http://me:{SECRET}@{server.host}/private/{path.name}"
    for _ in range(2):  # the second run finds an output, and checks that it is no input
        tmvapy.convert(url, tmp_path / "remote.root")
    tmvapy.convert(path, tmp_path / "local.root")
    remote, local = (uproot.open(tmp_path / f"{name}.root") for name in ("remote", "local"))
    np.testing.assert_array_equal(
        *(f["events"]["x_deg"].array(library="np") for f in (remote, local))
    )
    assert SECRET not in str(remote["tmvapy_provenance"])
