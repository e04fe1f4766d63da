"""The speed of the simulation, and of images to parameters against ctapipe, on one core."""

import os
import time
from pathlib import Path

import numpy as np
import uproot
from astropy import units as u
from astropy.coordinates import EarthLocation
from ctapipe.containers import ArrayEventContainer, ImageParametersContainer
from ctapipe.coordinates import CameraFrame, TelescopeFrame
from ctapipe.image import hillas_parameters, tailcuts_clean
from ctapipe.instrument import (
    CameraDescription,
    CameraGeometry,
    OpticsDescription,
    SubarrayDescription,
    TelescopeDescription,
)
from ctapipe.reco import HillasReconstructor
from harness import arguments, enter, show, sized, timed

import tmvapy
from tmvapy.io.images.simulated import read_images, read_layout
from tmvapy.reconstruction.measuring import ImageCuts, measure
from tmvapy.showers.batch import Batch
from tmvapy.showers.frames import direction, separation_deg
from tmvapy.showers.images import Pixels

EVENTS = sized(1000, 30)


def whole_images(batch: Batch) -> np.ndarray:
    pixels = batch.content
    images = np.zeros((len(batch.event), len(batch.layout.telescopes[0].camera.x_deg)), np.float32)
    images[np.repeat(np.arange(len(images)), np.diff(pixels.starts)), pixels.index] = (
        pixels.charge_pe
    )
    return images


def subarray_of(batch: Batch) -> SubarrayDescription:
    camera, focal = batch.layout.telescopes[0].camera, 15 * u.m
    x, y, pitch = (np.radians(v) * focal for v in (camera.x_deg, camera.y_deg, camera.pitch_deg))
    area, frame = np.ones(len(x)) * pitch**2 * 0.866, CameraFrame(focal_length=focal)
    geometry = CameraGeometry("toy", np.arange(len(x)), x, y, area, "hexagonal", frame=frame)
    optics = OpticsDescription("toy", "MST", 1, focal, focal, 94 * u.m**2, 1, "DAVIES_COTTON")
    description = TelescopeDescription("toy", optics, CameraDescription("toy", geometry, None))
    return SubarrayDescription(
        "toy",
        {t.id: t.position_m * u.m for t in batch.layout.telescopes},
        {t.id: description for t in batch.layout.telescopes},
        EarthLocation(lon=0, lat=0, height=batch.layout.altitude_m),
    )


def with_ctapipe(batch: Batch, images: np.ndarray, subarray: SubarrayDescription) -> np.ndarray:
    """The same cleaning and preselection, then ctapipe's stereo reconstruction."""
    geometry = subarray.tel[1].camera.geometry.transform_to(TelescopeFrame())
    reconstructor = HillasReconstructor(subarray)
    reconstructor.quality_query = lambda parameters: [True]
    found = np.full((2, len(batch)), np.nan)
    for row in range(len(batch)):
        event, alt = ArrayEventContainer(), float(batch.events["pointing_alt_deg"][row]) * u.deg
        event.monitoring.pointing.array_altitude, event.monitoring.pointing.array_azimuth = (
            alt,
            0 * u.deg,
        )
        for index in range(*np.searchsorted(batch.event, [row, row + 1])):
            mask, number = (
                tailcuts_clean(geometry, images[index], 10, 5),
                batch.telescope[index] + 1,
            )
            if images[index][mask].sum() >= 80:
                hillas = hillas_parameters(geometry[mask], images[index][mask])
                if hillas.r <= 2.25 * u.deg and hillas.width > 1e-3 * hillas.length:
                    event.dl1.tel[number].parameters = ImageParametersContainer(hillas=hillas)
                    pointing = event.monitoring.tel[number].pointing
                    pointing.altitude, pointing.azimuth = alt, 0 * u.deg
        event.trigger.tels_with_trigger = list(event.dl1.tel)
        reconstructor(event)
        result = event.dl2.stereo.geometry["HillasReconstructor"]
        found[:, row] = result.alt.to_value("deg"), result.az.to_value("deg")
    return direction(*found)


def parameters() -> list[list[object]]:
    path = Path("speed.root")
    tmvapy.simulate(path, events=EVENTS, seed=7)
    batch = next(read_images(path, read_layout(path)))
    images, subarray = whole_images(batch), subarray_of(batch)
    truth = direction(batch.events["true_alt_deg"], batch.events["true_az_deg"])

    def ours() -> np.ndarray:
        dense = Batch(
            batch.layout, batch.events, batch.event, batch.telescope, Pixels.of_images(images)
        )
        return measure(dense, ImageCuts()).stereo.direction

    with_ctapipe(batch.part(0, 20), images, subarray), ours()  # both compile on first use
    rows = []
    for name, work in (
        ("ctapipe", lambda: with_ctapipe(batch, images, subarray)),
        ("tmvapy", ours),
    ):
        start = time.perf_counter()
        error = separation_deg(work(), truth)
        rows.append(
            [name, 1e6 * (time.perf_counter() - start) / EVENTS, np.nanquantile(error, 0.68)]
        )
    return [
        [name, f"{t:,.0f} µs", f"{rows[0][1] / t:.0f}x", f"{error:.3f}°"] for name, t, error in rows
    ]


def simulation() -> list[list[object]]:
    rows = []
    for array, particle, events in (
        ("hess", "gamma", sized(100_000, 50)),
        ("hess", "proton", sized(10_000, 50)),
        ("cta", "gamma", sized(20_000, 50)),
    ):
        options = ("--array", array, "--particle", particle, "-j", 1, "-o", "speed.root")
        run = timed("tmvapy", "simulate", "-n", events, *options, cores=1)
        convert = timed("tmvapy", "convert", "speed.root", "-j", 1, "-o", "events.root", cores=1)
        thrown = uproot.open("speed.root")["images/eventNumber"].array()[-1]
        rates = (f"{events / seconds:,.0f}" for seconds in (run.seconds, convert.seconds))
        rows.append([f"{array}, {events:,} {particle}s", f"{events / thrown:.1%}", *rates])
    return rows


def main() -> None:
    enter(arguments(__doc__).parse_args().folder)
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:1])
    show(
        "Whole images in memory to direction and core",
        ["", "per event", "ratio", "68% containment"],
        parameters(),
    )
    show(
        "Triggered events per second, whole commands",
        ["", "trigger", "simulate", "convert"],
        simulation(),
    )


if __name__ == "__main__":
    main()
