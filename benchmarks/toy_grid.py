"""Six toy variables in the thesis' grid, with the event counts of its Table 2.1.

They are skewed and correlated, and separate better with energy. They stand in for real events
where only the amount of work matters.
"""

from pathlib import Path

import numpy as np
import uproot

ZENITH_EDGES = (0, 15, 25, 35, 42.5, 47.5, 52.5, 60)
ENERGY_EDGES = (0.1, 0.3, 0.5, 1, 2, 5, 100)
VARIABLES = ("MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E")
#: Thousands of events by zenith and energy band.
SIGNAL = np.array(
    [
        [120, 55, 55, 35, 25, 15],
        [95, 60, 65, 40, 30, 15],
        [60, 65, 70, 50, 35, 20],
        [0, 75, 75, 55, 45, 35],
        [0, 55, 95, 75, 60, 50],
        [0, 0, 140, 100, 95, 80],
        [0, 0, 50, 70, 70, 70],
    ]
)
BACKGROUND = np.array(
    [
        [240, 110, 115, 70, 45, 25],
        [190, 120, 125, 85, 55, 35],
        [120, 130, 135, 95, 70, 45],
        [0, 150, 155, 115, 95, 65],
        [0, 105, 195, 145, 125, 100],
        [0, 0, 275, 200, 185, 165],
        [0, 0, 100, 140, 135, 140],
    ]
)


def events(rng: np.random.Generator, band: np.ndarray, hadron: np.ndarray) -> dict[str, np.ndarray]:
    size, (z, e) = len(band), np.divmod(band, 6)
    zenith = rng.uniform(np.take(ZENITH_EDGES, z), np.take(ZENITH_EDGES, z + 1))
    log_energy = rng.uniform(*np.log10([np.take(ENERGY_EDGES, e), np.take(ENERGY_EDGES, e + 1)]))
    excess = hadron * rng.gamma(2, 1.3 + 0.6 * log_energy, size)
    a, b, c, d, f = rng.normal(size=(5, size))
    width, length = a + excess, 0.3 * a + b + 0.5 * excess * rng.random(size)
    depth = (300 + 80 * log_energy + 25 * hadron) / np.sqrt(np.cos(np.radians(zenith)))
    columns = {
        "MRSW": width,
        "MRSL": length,
        "MRSWO": 0.45 * width - 1.2 + 0.25 * c,
        "MRSLO": 0.6 * length - 0.8 + 0.3 * d,
        "Xmax": depth + (40 + 45 * hadron) * f,
        "dE_E": rng.gamma(2, 0.06 + 0.06 * hadron, size),
        "zenith_deg": zenith,
        "energy_tev": 10**log_energy,
    }
    return {name: values.astype(np.float32) for name, values in columns.items()}


def write(path: str, signal: np.ndarray | int, background: np.ndarray | int, seed: int) -> str:
    """A tree with that many events per band, shuffled. An existing file is kept."""
    if Path(path).exists():
        return path
    counts = [np.broadcast_to(n, SIGNAL.shape).ravel().round() for n in (signal, background)]
    rng = np.random.default_rng(seed)
    cells = rng.permutation(
        np.repeat(np.arange(2 * SIGNAL.size), np.concatenate(counts).astype(int))
    )
    with uproot.recreate(f"{path}.partial") as file:
        for start in range(0, len(cells), 100_000):
            hadron, band = np.divmod(cells[start : start + 100_000], SIGNAL.size)
            chunk = events(rng, band, hadron)
            chunk["runNumber"] = np.full(len(band), seed, np.int32)
            chunk["eventNumber"] = np.arange(start, start + len(band), dtype=np.int32)
            if not start:
                file.mktree("events", {name: values.dtype for name, values in chunk.items()})
            file["events"].extend(chunk)
    Path(f"{path}.partial").rename(path)
    return path
