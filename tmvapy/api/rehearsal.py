"""Small jobs that between them call all compiled functions. ``precompile`` runs this file."""

import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import tmvapy
from tmvapy.core.conditions import Period
from tmvapy.io.images.simulated import read_images, read_layout
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.showers.degrading import degraded
from tmvapy.showers.images import Pixels
from tmvapy.showers.periods import with_conditions


def rehearse_showers() -> None:
    tmvapy.simulate("gamma.root", events=1500, view_cone_deg=1.5, offset_deg=0, jobs=1)
    tmvapy.simulate("proton.root", particle="proton", events=1500, seed=2, jobs=1)
    samples, few_trees = ("gamma.root", "proton.root"), {"fast.max_trees": 2}
    tmvapy.train("full", *samples, "chain", engine="fast", overrides=few_trees, jobs=1)
    tmvapy.apply("chain", "gamma.root", engine="fast", jobs=1)
    tmvapy.convert("gamma.root", "events.root", model_fit=True, jobs=1)


def rehearse_pixel_times() -> None:
    """The simulation has none, so its images get made-up ones."""
    path = Path("gamma.root")
    layout = read_layout(path)
    assert layout
    batch = next(read_images(path, layout))
    assert isinstance(batch.content, Pixels)
    timed = replace(batch.content, time_ns=batch.content.charge_pe)
    measure(replace(batch, content=timed), ImageCuts(time_limit_ns=100))


def rehearse_conditions() -> None:
    """On whole images, and on those that are reduced in volume."""
    path = Path("gamma.root")
    layout = read_layout(path)
    assert layout
    batch = next(read_images(path, layout)).part(0, 100)
    shape = len(batch.event), len(batch.camera_of(layout.ids[0]).x_deg)
    noise = np.random.default_rng(0).normal(size=shape)
    periods: list[Period] = []
    for images in (noise, np.where(abs(noise) > 1, noise, 0)):
        (own,) = with_conditions([replace(batch, content=Pixels.of_images(images))], periods)
        measure(own, ImageCuts())
    whole = with_conditions([replace(batch, content=Pixels.of_images(noise))], [])
    list(degraded(whole, [(1, periods[-1])]))


def rehearse_pid() -> None:
    deposits = np.random.default_rng(0).uniform(1, 2, (400, 3))
    profiles = pd.DataFrame(deposits, columns=["e1", "e2", "e3"])
    profiles["particle"] = ["e-", "pi-"] * 200
    for method in ("independent", "mixture"):
        model = tmvapy.pid.learn(profiles, f"{method}.json", method=method, jobs=1)
        tmvapy.pid.identify(model, profiles, jobs=1)


if __name__ == "__main__":
    warnings.simplefilter("ignore", tmvapy.TmvapyWarning)
    rehearse_showers()
    rehearse_pixel_times()
    rehearse_conditions()
    rehearse_pid()
