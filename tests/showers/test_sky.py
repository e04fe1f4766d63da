"""Right ascension and declination, against astropy and against two real telescopes."""

import numpy as np
import pytest
import uproot
from astropy import units
from astropy.coordinates import AltAz, EarthLocation, SkyCoord
from astropy.io import fits
from astropy.time import Time

from tmvapy.io.times import offline
from tmvapy.showers.frames import direction, separation_deg
from tmvapy.showers.sky import seconds_of, to_alt_az, to_icrs

SITE = (-17.8911, 28.7616, 2200)


def apart_arcsec(one, other):
    """Between two pairs of longitude and latitude."""
    return 3600 * separation_deg(direction(one[1], one[0]), direction(other[1], other[0]))


@pytest.mark.parametrize("start", ["2004-01-21T20:00", "2016-12-31T23:30", "2045-06-01T01:00"])
def test_coordinates_are_astropys_also_at_a_leap_second_and_beyond_the_tables(start):
    rng = np.random.default_rng(1)
    alt, az, seconds = rng.uniform([20, 0, 0], [90, 360, 3600], (50, 3)).T
    with offline():
        times = Time(start) + seconds * units.s
        frame = AltAz(obstime=times, location=EarthLocation.from_geodetic(*SITE))
        expected = SkyCoord(az, alt, unit="deg", frame=frame).icrs
        time_s = times.unix_tai
    ra, dec = to_icrs(alt, az, time_s, SITE)
    # Beyond its table astropy takes the mean pole, and we its last place.
    limit = 0.5 if start > "2040" else 0.02
    assert apart_arcsec((ra, dec), (expected.ra.deg, expected.dec.deg)).max() < limit
    assert apart_arcsec(to_alt_az(ra, dec, time_s, SITE)[::-1], (az, alt)).max() < 1e-3


def test_what_is_unknown_gives_nan():
    ra, _ = to_icrs(np.array([np.nan, 70, 70]), np.zeros(3), np.array([1e9, np.nan, 1e9]), SITE)
    assert np.isnan(ra).tolist() == [True, True, False]
    assert np.isnan(to_icrs(*np.full((3, 2), np.nan), SITE)).all()


def test_every_unit_of_time_gives_the_same_moment():
    with offline():
        times = Time(["1999-03-01T03:00:00.25", "2020-06-01T22:00:00.5"])
        given = {f"mjd_{scale}": getattr(times, scale).mjd for scale in ("utc", "tai", "tt")}
        given |= {"unix": times.unix, "unix_tai": times.unix_tai}
    for unit, values in given.items():
        np.testing.assert_allclose(seconds_of(values, unit), given["unix_tai"], rtol=0, atol=2e-6)


def test_hess_events_agree_but_for_one_offset_of_the_clock(data):
    events, header = fits.getdata(data / "hess-observed/pointing_table.fits.gz", 1, header=True)
    site = header["GEOLON"], header["GEOLAT"], header["ALTITUDE"]
    time_s = seconds_of(header["MJDREFI"] + header["MJDREFF"] + events["TIME"] / 86400, "mjd_tt")
    ra, dec = to_icrs(events["ALT"], events["AZ"], time_s, site)
    np.testing.assert_allclose(3600 * (ra - events["RA"]), -767, atol=0.2)
    np.testing.assert_allclose(3600 * (dec - events["DEC"]), 0, atol=0.25)
    later = to_icrs(events["ALT"], events["AZ"], time_s + 50.99, site)
    assert apart_arcsec(later, (events["RA"], events["DEC"])).max() < 0.6


def test_the_drive_of_fact_agrees_but_for_refraction(data):
    with uproot.open(data / "fact-observed/star.root") as file:
        branches = dict(file["Drive"].items(full_paths=False))
        names = "fMjd", "fTime.fMilliSec"
        day, milliseconds = (branches[f"MTimeDrive.{name}"].array(library="np") for name in names)
        names = "fRa", "fDec", "fNominalZd", "fNominalAz"
        hours, dec, zenith, az = (branches[f"MReportDrive.{n}"].array(library="np") for n in names)
    time_s = seconds_of(day + milliseconds / 86400e3, "mjd_utc")
    our_alt, our_az = to_alt_az(15 * hours, dec, time_s, SITE)
    assert 3600 * abs((our_az - az % 360) * np.sin(np.radians(zenith))).max() < 2
    # The refraction is 58" tan(zenith) at sea level, and 0.77 of that at 2200 m.
    refraction = 58 * 0.77 * np.tan(np.radians(zenith))
    np.testing.assert_allclose(3600 * (90 - zenith - our_alt), refraction, atol=4)
