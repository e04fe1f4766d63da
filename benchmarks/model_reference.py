"""The 3D-Model in plain numpy, and images drawn from it: the reference for the compiled fit."""

import numpy as np
from scipy.special import gammaln, logsumexp, ndtr

from tmvapy.showers.model3d import camera_table
from tmvapy.simulation.arrays import ARRAYS

ETA = 0.015


def photons_per_m2(
    s: np.ndarray, b: np.ndarray, p: np.ndarray, length: float, width: float
) -> np.ndarray:
    """J / N along the lines of sight ``p``, for an axis ``s`` and a maximum at ``b``."""
    u, b_s, b_p = p @ s, b @ s, (b * p).sum(axis=-1)
    sigma_u = np.sqrt(width**2 * u**2 + length**2 * (1 - u**2))
    d = length**2 - width**2
    m = ((b * b).sum(axis=-1) - b_p**2) / width**2 - d * (u * b_p - b_s) ** 2 / (
        width * sigma_u
    ) ** 2
    in_front = ndtr((length**2 * b_p - d * u * b_s) / (sigma_u * width * length))
    return in_front * np.exp(-m / 2) / (2 * np.pi * sigma_u * width)


def expected(parameters: np.ndarray, pixels: np.ndarray, eta: float) -> np.ndarray:
    """μ. Both arrays are laid out as in tmvapy.showers.photosphere."""
    s = np.array([parameters[0], parameters[1], 1])
    s /= np.linalg.norm(s)
    distance, length, width, photons = np.exp(parameters[4:])
    b = np.array([parameters[2], parameters[3], 0]) + distance * s - pixels[:, 3:6]
    angle = np.maximum(np.linalg.norm(np.cross(pixels[:, :3], s), axis=1), 1e-9)
    angle = np.maximum(np.arcsin(angle), eta)
    emission = eta / angle * np.exp(-(angle - eta) / (4 * eta)) / (9 * np.pi * eta**2)
    return pixels[:, 6] * emission * photons * photons_per_m2(s, b, pixels[:, :3], length, width)


def log_likelihood(
    parameters: np.ndarray, pixels: np.ndarray, eta: float, terms: int = 48
) -> float:
    """The sum over photoelectrons takes ``terms`` numbers that span the charge and μ."""
    mean = expected(np.asarray(parameters), pixels, eta).clip(1e-130, 1e6)[:, None]
    charge, noise = pixels[:, 7:8], pixels[:, 8:9]
    reach = 6 * np.sqrt(noise + 0.16 * np.abs(charge))
    low = np.floor(np.minimum(charge, mean) - reach).clip(0)
    stride = np.ceil((np.maximum(charge, mean) + reach - low) / terms)
    n = low + stride * np.arange(terms)
    variance = noise + 0.16 * n
    poisson = n * np.log(mean) - mean - gammaln(n + 1)
    normal = -0.5 * ((charge - n) ** 2 / variance + np.log(2 * np.pi * variance))
    return float(logsumexp(poisson + normal + np.log(stride), axis=1).sum())


def drawn(count: int, seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """True parameters, each event's first pixel, and the pixels, for the H.E.S.S.-like array.

    Pixels are chosen by their expected light, so that their charges are a fair draw.
    """
    random, telescopes = np.random.default_rng(seed), ARRAYS["hess"].layout.telescopes
    cameras = np.concatenate([camera_table(telescope) for telescope in telescopes])
    cameras[:, 3:6] = np.repeat([t.position_m for t in telescopes], len(cameras) // 4, axis=0)
    low = [-0.01, -0.01, -90, -90, *np.log([8000, 2500, 10]), 15.5]
    high = [0.01, 0.01, 90, 90, *np.log([11000, 3500, 18]), 17]
    truth, events = random.uniform(low, high, (count, 8)), []
    for parameters in truth:
        mean = expected(parameters, cameras, ETA)
        pixels, n = cameras[mean > 0.05], random.poisson(mean[mean > 0.05])
        pixels[:, 7], pixels[:, 8] = random.normal(n, np.sqrt(1 + 0.16 * n)), 1
        events.append(pixels)
    return truth, np.cumsum([0, *map(len, events)]), np.concatenate(events)
