"""Fits of a point source in a DL3 folder with gammapy, as an analyser would make them."""

from dataclasses import dataclass

import numpy as np
from astropy import units as u
from astropy.coordinates import SkyCoord
from gammapy.data import DataStore
from gammapy.datasets import Datasets, MapDataset, SpectrumDataset
from gammapy.makers import (
    MapDatasetMaker,
    ReflectedRegionsBackgroundMaker,
    SafeMaskMaker,
    WobbleRegionsFinder,
)
from gammapy.maps import MapAxis, RegionGeom, WcsGeom
from gammapy.modeling import Fit
from gammapy.modeling.models import (
    FoVBackgroundModel,
    PointSpatialModel,
    PowerLawSpectralModel,
    SkyModel,
)
from gammapy.stats import CashCountsStatistic, WStatCountsStatistic
from regions import CircleSkyRegion, PointSkyRegion

from tmvapy.reports.spectrum import on_off_datasets

ENERGIES = MapAxis.from_energy_bounds(0.1, 100, 15, unit="TeV")
TRUE_ENERGIES = MapAxis.from_energy_bounds(0.05, 50, 45, unit="TeV", name="energy_true")
ON_RADIUS = 0.2 * u.deg


@dataclass(frozen=True)
class Fitted:
    #: At 1 TeV, per TeV, cm² and s. Each is a value and its error.
    flux: tuple[float, float]
    index: tuple[float, float]
    position: SkyCoord | None = None


def _fit(datasets, spectrum, spatial=None):
    # With a bright source, the likelihood of a map is too rough for Minuit's usual tolerance. This
    # one stops within 0.15σ of the minimum.
    options = {"tol": 10} if spatial else {}
    assert Fit(optimize_opts=options).run(datasets).success
    amplitude, index = spectrum.amplitude, spectrum.index
    position = spatial.position if spatial else None
    return Fitted((amplitude.value, amplitude.error), (index.value, index.error), position)


def _power_law():
    return PowerLawSpectralModel(index=2.3, amplitude="2e-11 cm-2 s-1 TeV-1", reference="1 TeV")


def reflected_regions(folder, source, point_like=False):
    region = PointSkyRegion(source) if point_like else CircleSkyRegion(source, ON_RADIUS)
    empty = SpectrumDataset.create(RegionGeom.create(region, axes=[ENERGIES]), TRUE_ENERGIES)
    if point_like:
        off = ReflectedRegionsBackgroundMaker(region_finder=WobbleRegionsFinder(3))
    else:
        off = ReflectedRegionsBackgroundMaker(min_distance_input=0.25 * u.rad * np.pi)
    datasets = on_off_datasets(folder, empty, off, point_like)
    spectrum = _power_law()
    datasets.models = SkyModel(spectrum)
    return _fit(datasets, spectrum)


def _limit(parameter, low, high):
    """Keeps Minuit's first steps from straying."""
    parameter.min, parameter.max, parameter.error = low, high, (high - low) / 100


def _background_of(dataset):
    """With a free norm and tilt. The norm starts from the counts, since made-up runs lack protons."""
    model = FoVBackgroundModel(dataset_name=dataset.name)
    counts, expected = (m.data[dataset.mask].sum() for m in (dataset.counts, dataset.background))
    scale = model.spectral_model
    scale.norm.value, scale.tilt.frozen = counts / expected / 2, False
    _limit(scale.norm, scale.norm.value / 100, scale.norm.value * 10)
    _limit(scale.tilt, -2, 2)
    return model


def cube(folder, near):
    """Fits position and spectrum, from ``near``, with the norm and tilt of the background."""
    geometry = WcsGeom.create(skydir=near, width=2.4, binsz=0.02, axes=[ENERGIES])
    radii = MapAxis.from_edges(np.linspace(0, 1, 81) ** 2 * 1.2, unit="deg", name="rad")
    datasets, backgrounds = Datasets(), []
    for run in DataStore.from_dir(folder).get_observations():
        name = str(run.obs_id)
        empty = MapDataset.create(geometry, TRUE_ENERGIES, rad_axis=radii, name=name)
        safe = SafeMaskMaker(["aeff-default", "offset-max"], offset_max=2 * u.deg)
        datasets.append(safe.run(MapDatasetMaker().run(empty, run), run))
        backgrounds.append(_background_of(datasets[-1]))
    spectrum, spatial = _power_law(), PointSpatialModel.from_position(near)
    for coordinate in (spatial.lon_0, spatial.lat_0):
        _limit(coordinate, coordinate.value - 0.2, coordinate.value + 0.2)
    _limit(spectrum.index, 1, 5)
    _limit(spectrum.amplitude, 1e-12, 1e-8)
    spectrum.amplitude.error = 1e-11
    datasets.models = [SkyModel(spectrum, spatial), *backgrounds]
    return _fit(datasets, spectrum, spatial)


def residual_significances(folder, source, exclusion_deg=0.8):
    """Of squares of 0.3° against the model of the background, with its norm and tilt fitted."""
    significances = []
    for run in DataStore.from_dir(folder).get_observations():
        pointing = run.get_pointing_icrs(run.tmid)
        geometry = WcsGeom.create(skydir=pointing, width=4.2, binsz=0.3, axes=[ENERGIES])
        dataset = MapDatasetMaker(["counts", "background"]).run(MapDataset.create(geometry), run)
        dataset = SafeMaskMaker(["aeff-default", "offset-max"], 2 * u.deg).run(dataset, run)
        around = CircleSkyRegion(source, exclusion_deg * u.deg)
        dataset.mask_fit = geometry.region_mask([around], inside=False)
        dataset.models = [_background_of(dataset)]
        assert Fit().run(dataset).success
        counts, expected = (
            (cube.data * dataset.mask.data).sum(axis=0)[dataset.mask.data.any(axis=0)]
            for cube in (dataset.counts, dataset.npred_background())
        )
        significances += list(CashCountsStatistic(counts, expected).sqrt_ts)
    return np.array(significances)


def reflected_significances(folder, source, radius_deg=0.15, exclusion_deg=0.8):
    """Li & Ma's, of circles that do not overlap, each against the others at its offset."""
    significances = []
    for run in DataStore.from_dir(folder).get_observations():
        events, pointing = run.events.radec, run.get_pointing_icrs(run.tmid)
        for offset in np.arange(0.6, 2, 2 * radius_deg):
            count = int(np.pi / np.arcsin(radius_deg / offset))
            angles = np.arange(count) * 360 / count * u.deg
            centres = pointing.directional_offset_by(angles, offset * u.deg)
            centres = centres[centres.separation(source).deg > exclusion_deg + radius_deg]
            n_on = (centres[:, None].separation(events).deg < radius_deg).sum(axis=1)
            statistic = WStatCountsStatistic(n_on, n_on.sum() - n_on, 1 / (len(n_on) - 1))
            significances += list(statistic.sqrt_ts)
    return np.array(significances)
