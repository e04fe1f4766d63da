"""The paired difference of two models, against analytic answers and repeated samples."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm

from tmvapy.performance import paired

OVERALL, PER_ENERGY = "background left", "background left, cut per energy"


def sample(seed, showers, uses=1):
    """Both scores are unit normal. The gammas lie 2 above the background, and 2.3 in the second."""
    rng, classes = np.random.default_rng(seed), {}
    for number, role in enumerate(("background", "signal")):
        shower = np.repeat(np.arange(showers), uses)

        def noise(shower=shower):
            return 0.9 * rng.normal(size=showers)[shower] + 0.19**0.5 * rng.normal(size=len(shower))

        common, energy = noise(), np.exp(noise())
        responses = [
            pd.DataFrame(
                {
                    "zeta": 0.8 * common + 0.6 * noise() + number * distance,
                    "band": 0,
                    "energy_tev": energy * np.exp(0.1 * noise()),
                    "true_energy_tev": energy,
                    "true_theta_deg": width * np.hypot(common, noise()),
                }
            )
            for distance, width in ((2, 0.1), (2.3, 0.08))
        ]
        weight = rng.uniform(0.5, 1.5, showers)[shower]
        classes[role] = pd.DataFrame({"weight": weight, "group": 2 * shower + number}), responses
    return classes


def compared(classes, efficiency=0.7):
    return paired.differences(["a", "b"], classes, efficiency).set_index("figure")


def test_the_figures_are_the_analytic_ones():
    found = compared(sample(1, 20_000))
    first, other = norm.sf(np.array([2, 2.3]) - norm.ppf(0.7))
    for row in (found.loc[OVERALL], found.loc[PER_ENERGY]):
        assert row["first"] == pytest.approx(first, rel=0.1)
        assert abs(row.ratio - other / first) < 3 * row.ratio_error < 0.1
    angle = found.loc["angular resolution (deg)"]
    assert angle["first"] == pytest.approx(0.1 * 1.515, rel=0.02)
    assert angle.ratio == pytest.approx(0.8, abs=0.015)
    assert found.value["energy resolution"] == pytest.approx(0.1, rel=0.03)


@pytest.mark.slow
def test_the_errors_are_the_scatter_of_independent_samples(monkeypatch):
    monkeypatch.setattr(paired, "_RESAMPLINGS", 30)
    repeats = pd.concat(compared(sample(seed, 800, uses=4)) for seed in range(150))
    by_figure = repeats.groupby("figure")
    for name in ("difference", "ratio"):
        claimed = by_figure[f"{name}_error"].apply(lambda errors: np.sqrt(np.mean(errors**2)))
        factors = (claimed / by_figure[name].std()).dropna()
        assert len(factors) >= 4
        assert factors.between(0.85, 1.2).all(), factors


def test_a_model_does_not_differ_from_itself_in_other_units():
    classes = sample(2, 1000)
    for _, responses in classes.values():
        responses[1] = responses[0].assign(zeta=np.tanh(responses[0].zeta / 3))
    found = compared(classes)
    assert len(found) == 5
    assert (found[["difference", "difference_error"]] == 0).all(axis=None)


def test_an_event_without_a_score_is_rejected():
    classes = sample(3, 5000)
    for role, (_, responses) in classes.items():
        responses[1] = responses[0].copy()
        if role == "background":
            responses[1].loc[::2, "zeta"] = np.nan
    assert compared(classes).ratio[OVERALL] == pytest.approx(0.5, abs=0.08)

    # Without half of the gammas too, it reaches 50% only by keeping all that it scores.
    classes["signal"][1][1].loc[::2, "zeta"] = np.nan
    row = compared(classes).loc[OVERALL]
    assert [row.gamma_efficiency, row.value] == pytest.approx([0.5, 0.5], abs=0.03)
    assert row["first"] == pytest.approx(norm.sf(2), rel=0.3)


def test_a_preference_for_some_energies_gains_nothing_per_energy():
    classes = sample(4, 5000)
    for role, (_, responses) in classes.items():
        first = responses[0]
        first["energy_tev"] *= 4 if role == "signal" else 1
        step = first.energy_tev > 2
        first["energy_tev"] = np.where(step, 10.0, 1.0)
        responses[1] = first.assign(zeta=first.zeta + step, energy_tev=3 * first.energy_tev)
    found = compared(classes)
    assert found.ratio[OVERALL] < 0.7
    assert found.ratio[PER_ENERGY] == pytest.approx(1)
