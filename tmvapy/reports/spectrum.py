"""The demo's last step: gammapy fits a power law to the DL3 files, with reflected Off regions."""

from pathlib import Path
from typing import Any

import astropy.units as u
from astropy.coordinates import SkyCoord
from astropy.utils import iers
from gammapy.data import DataStore
from gammapy.datasets import Datasets, SpectrumDataset
from gammapy.estimators import FluxPointsEstimator
from gammapy.makers import ReflectedRegionsBackgroundMaker, SafeMaskMaker, SpectrumDatasetMaker
from gammapy.maps import MapAxis, RegionGeom
from gammapy.modeling import Fit
from gammapy.modeling.models import PowerLawSpectralModel, SkyModel
from matplotlib.figure import Figure
from regions import CircleSkyRegion

from tmvapy.core.files import atomic

_ON_RADIUS = 0.14 * u.deg
_FLUX_UNIT, _SED_UNIT = "cm-2 s-1 TeV-1", "erg cm-2 s-1"


def fit_spectrum(folder: Path, source: dict[str, Any], picture: Path) -> str:
    """Draws the spectrum of ``simulate_run``'s source over its truth, and returns both in words."""
    empty = _on_region(SkyCoord(source["ra_deg"], source["dec_deg"], unit="deg"))
    with iers.conf.set_temp("auto_download", False):
        datasets = on_off_datasets(folder, empty, ReflectedRegionsBackgroundMaker())
    fitted = PowerLawSpectralModel(index=2, amplitude=f"1e-11 {_FLUX_UNIT}")
    datasets.models = [SkyModel(fitted, name="source")]
    Fit().run(datasets)
    edges = datasets[0].counts.geom.axes["energy"].edges[::2]
    points = FluxPointsEstimator(energy_edges=edges, source="source").run(datasets)
    truth = PowerLawSpectralModel(
        index=source["index"], amplitude=source["flux_per_cm2_s_tev"] * u.Unit(_FLUX_UNIT)
    )
    _draw(points, fitted, truth, picture)
    flux, index = fitted.amplitude, fitted.index
    return (
        f"gammapy fits a flux of ({flux.value * 1e11:.2f} ± {flux.error * 1e11:.2f})e-11 {_FLUX_UNIT} "
        f"at 1 TeV, and an index of {index.value:.2f} ± {index.error:.2f}. "
        f"Simulated: {truth.amplitude.value:.3g} and {truth.index.value:.2f}."
    )


def on_off_datasets(
    folder: Path, empty: SpectrumDataset, off_regions: Any, point_like: bool = False
) -> Datasets:
    """Per run, the counts in the region of ``empty`` and in its Off regions, with their response."""
    makers = (
        SpectrumDatasetMaker(
            ["counts", "exposure", "edisp"], containment_correction=not point_like
        ),
        off_regions,
        SafeMaskMaker(["aeff-default"]),
    )
    required = "point-like" if point_like else "full-enclosure"
    datasets = Datasets()
    for observation in DataStore.from_dir(folder).get_observations(required_irf=required):
        dataset = empty.copy(name=str(observation.obs_id))
        for maker in makers:
            dataset = maker.run(dataset, observation)
        datasets.append(dataset)
    return datasets


def _on_region(source: SkyCoord) -> SpectrumDataset:
    energy = MapAxis.from_energy_bounds(0.25, 6, 10, unit="TeV")
    true_energy = MapAxis.from_energy_bounds(0.06, 60, 45, unit="TeV", name="energy_true")
    region = RegionGeom.create(CircleSkyRegion(source, _ON_RADIUS), axes=[energy])
    return SpectrumDataset.create(region, energy_axis_true=true_energy)


def _draw(points: Any, fitted: Any, truth: Any, picture: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    ax = figure.subplots()
    table = points.to_table(sed_type="e2dnde")
    flux, error = (table[name].quantity.to_value(_SED_UNIT) for name in ("e2dnde", "e2dnde_err"))
    ax.errorbar(table["e_ref"].quantity.to_value("TeV"), flux, error, fmt="o", label="measured")
    ends = points.energy_axis.edges[[0, -1]]
    for model, style, label in ((fitted, "C0-", "fitted power law"), (truth, "k--", "simulated")):
        sed = (ends**2 * model(ends)).to_value(_SED_UNIT)
        ax.loglog(ends.to_value("TeV"), sed, style, label=label)
    ax.set(xlabel="energy (TeV)", ylabel="E² dN/dE (erg / (cm² s))")
    ax.set_xticks([0.3, 1, 3], ["0.3", "1", "3"])
    ax.tick_params("x", which="minor", labelbottom=False)
    ax.legend()
    with atomic(picture) as partial:
        figure.savefig(partial, format="png", dpi=120)
