"""Small DL1 files of the showers in geant4-array."""

import runpy

import numpy as np


def first_events(data, pack, folder, events):
    """A copy of the start of a pack. Its header counts the showers up to its last event."""
    stored = dict(np.load(data / "geant4-array" / f"{pack}.npz"))
    showers = stored["event_id"][:events][-1] // 100
    events = np.searchsorted(stored["event_id"], 100 * (showers + 1))
    rows = np.searchsorted(stored["event"], events)
    count, stored["header"][2] = stored["count"][:rows], showers
    lengths = dict.fromkeys(("event_id", "truth"), events)
    lengths |= dict.fromkeys(("event", "tel", "count"), rows)
    lengths |= {"large": (count == 255).sum(), "time": (count > 1).sum()}
    np.savez(
        folder / f"{pack}.npz", **{n: values[: lengths.get(n)] for n, values in stored.items()}
    )
    return folder / f"{pack}.npz"


def geant4_simulation(data, pack, output, events, **conditions):
    """Writes about so many events of a pack, under the conditions that make_dl1.py takes."""
    write = runpy.run_path(str(data / "geant4-array/make_dl1.py"))["simulation"]
    usual = {"light": 1, "seed": 1, "noise": 1.0, "dead": 0, "stars": 0, "without": 0}
    write(str(first_events(data, pack, output.parent, events)), str(output), **usual | conditions)
    return output
