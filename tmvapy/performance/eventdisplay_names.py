"""Eventdisplay's names and conventions for an event's truth and direction.

Converted events answer to these names too, so they serve where an analysis declares none.
"""

import pandas as pd

#: The branch of each quantity.
BRANCHES = {
    "true_energy_tev": "MCe0",
    "true_x_deg": "MCxoff",
    "true_y_deg": "MCyoff",
    "x_deg": "Xoff",
    "y_deg": "Yoff",
}
#: The quantity that each output of a stereo model estimates.
STEREO_OUTPUTS = {"Dir_Xoff": "x_deg", "Dir_Yoff": "y_deg", "Dir_Erec": "energy_tev"}
RUN = "runNumber"
#: Truth that only mscw files hold in this form.
MSCW_TRUTH = {name: name for name in ("MCprimary", "MCxcore", "MCycore", "MCze", "MCaz")}


def with_mscw_truth(events: pd.DataFrame) -> pd.DataFrame:
    """Adds the true particle, core and direction from an mscw file's branches, where they lack."""
    truth = {}
    if "MCprimary" in events:
        truth["true_particle"] = events.MCprimary
    if "MCxcore" in events and "MCycore" in events:
        # Eventdisplay's x points east and its y north. Ours point north and west.
        truth |= {"true_core_x_m": events.MCycore, "true_core_y_m": -events.MCxcore}
    if "MCze" in events and "MCaz" in events:
        truth |= {"true_alt_deg": 90 - events.MCze.astype(float), "true_az_deg": events.MCaz}
    return events.assign(**{name: values for name, values in truth.items() if name not in events})
