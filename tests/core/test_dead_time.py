"""The dead time from the gaps, against the share of simulated showers that a busy array missed."""

import numpy as np
import pytest

from tmvapy.core.dead_time import dead_share, measure_dead_time

#: In 2020, so that the times are rounded as real ones are.
START_S = 1.6e9


def arrivals(rate_hz, count=40_000, seed=0):
    return np.random.default_rng(seed).exponential(1 / rate_hz, count).cumsum()


def is_taken(time_s, busy_s):
    taken, ready_s = np.zeros(len(time_s), bool), -np.inf
    for row, moment_s in enumerate(time_s.tolist()):
        if moment_s >= ready_s:
            taken[row], ready_s = True, moment_s + busy_s
    return taken


def measured(time_s, numbers=None, intervals_s=None):
    numbers = np.arange(len(time_s)) if numbers is None else numbers
    found = measure_dead_time(START_S + time_s, numbers)
    intervals_s = intervals_s or [(np.nanmin(time_s), np.nanmax(time_s))]
    share = dead_share([found] if found else [], START_S + np.array(intervals_s))
    return share and share.value


@pytest.mark.parametrize(
    ("rate_hz", "busy_s"),
    [(1000, 7e-6), (8000, 7e-6), (300, 26e-6), (200, 5e-4), (10, 1e-2), (10, 0.1), (0.5, 0.1)],
)
def test_a_fixed_dead_time_of_any_size_is_found(rate_hz, busy_s):
    time_s = arrivals(rate_hz, 100_000)
    taken = is_taken(time_s, busy_s)
    assert measured(time_s[taken]) == pytest.approx(1 - taken.mean(), abs=0.003)


@pytest.mark.parametrize("tick_s", [0, 1e-3, 0.02])
def test_random_times_have_none(tick_s):
    for seed in range(50):
        time_s = arrivals(10, 3000 + int(5e6 * tick_s), seed)
        time_s = time_s // tick_s * tick_s if tick_s else time_s
        assert measured(time_s) == 0


def test_the_error_is_that_of_the_scatter():
    pulls = []
    for seed in range(200):
        time_s = (0.01 + np.random.default_rng(seed).exponential(0.1, 2000)).cumsum()
        found = measure_dead_time(START_S + time_s, np.arange(2000))
        pulls.append((found.per_trigger_s - 0.01) / found.error_s)
    assert abs(np.mean(pulls)) < 0.4
    assert 0.7 < np.std(pulls) < 1.15


@pytest.mark.parametrize("tick_s", [1e-3, 4e-3, 0.01, 0.013, 0.03])
def test_a_coarse_clock_does_no_harm_even_if_it_hides_the_edge(tick_s):
    time_s = arrivals(10, 200_000)
    taken = is_taken(time_s, 0.01)
    found = measured(time_s[taken] // tick_s * tick_s)
    assert found == pytest.approx(1 - taken.mean(), abs=0.008)


def test_faulty_times_and_disorder_do_no_harm():
    rng, time_s = np.random.default_rng(1), arrivals(10)
    taken = is_taken(time_s, 0.01)
    time_s = time_s[taken]
    rows = rng.choice(len(time_s) - 1, 500, replace=False)
    time_s[rows[:250] + 1] = time_s[rows[:250]]
    time_s[rows[250:] + 1] = time_s[rows[250:]] + rng.uniform(0, 0.01, 250)
    time_s[[5, 500]] = np.nan
    assert measured(rng.permutation(time_s)) == pytest.approx(1 - taken.mean(), abs=0.004)


def test_it_follows_a_drifting_rate_and_passes_over_pauses():
    time_s = 4000 * (arrivals(10) / 4000) ** 2 + arrivals(10) / 2
    time_s = time_s[(time_s < 1000) | (time_s > 1500)]
    taken = is_taken(time_s, 0.01)
    even_s = np.concatenate([np.arange(0, 1000, 0.003), np.arange(1500, 5500, 0.003)])
    is_dead = even_s - time_s[taken][np.searchsorted(time_s[taken], even_s) - 1] < 0.01
    whole, early = [(0, 1000), (1500, 5500)], [(0, 1000)]
    assert is_dead[even_s < 1000].mean() > 1.4 * is_dead.mean()
    assert measured(time_s[taken], None, whole) == pytest.approx(is_dead.mean(), abs=0.003)
    assert measured(time_s[taken], None, early) == pytest.approx(
        is_dead[even_s < 1000].mean(), abs=0.005
    )


def test_a_readout_that_stalls_is_dead():
    time_s = arrivals(2000, 100_000)
    taken = is_taken(time_s, 2e-5) & ((time_s + 2) % 5 > 0.4)
    assert measured(time_s[taken]) == pytest.approx(1 - taken.mean(), abs=0.004)


@pytest.mark.parametrize("clock_hz", [1, 10, 50])
def test_pedestal_events_from_a_clock_make_the_array_busy_too(clock_hz):
    showers_s = arrivals(10, 20_000)
    time_s = np.concatenate([showers_s, np.arange(0, showers_s[-1], 1 / clock_hz)])
    order = np.argsort(time_s)
    taken = is_taken(time_s[order], 0.003)
    missed = 1 - taken[order < len(showers_s)].mean()
    assert measured(time_s[order][taken]) == pytest.approx(missed, abs=0.008)


def test_event_numbers_tell_of_triggers_that_were_cut_but_only_if_they_count_triggers():
    time_s = arrivals(10, 100_000)
    taken = is_taken(time_s, 0.01)
    time_s, missed = time_s[taken], pytest.approx(1 - taken.mean(), abs=0.008)
    (kept,) = np.nonzero(np.random.default_rng(1).random(len(time_s)) < 0.4)
    assert measured(time_s[kept], kept) == missed
    assert measured(time_s, 3 * np.arange(len(time_s))) == missed


@pytest.mark.parametrize("load", [0.04, 0.06, 0.1, 0.3])
def test_times_taken_behind_a_buffer_that_loses_nothing_show_no_dead_time(load):
    queue_s = np.arange(40_000) * load / 10
    left_s = np.maximum.accumulate(arrivals(10) - queue_s) + queue_s
    assert measured(left_s + np.random.default_rng(1).normal(0, load / 300, 40_000)) is None


def test_what_cannot_be_measured_is_unknown():
    assert measured(arrivals(10, 150)) is None
    assert measured(arrivals(10, 500)) is None
    assert measured(np.floor(arrivals(10))) is None
    assert measured(np.arange(0, 600, 0.1)) is None
    assert measured(np.arange(0, 600, 0.1) + np.random.default_rng(0).normal(0, 1e-3, 6000)) is None
    assert measured(np.zeros(1000)) is None
