"""The defaults and choices that the command line and the functions share.

It imports nothing, so that ``tmvapy --help`` stays quick.
"""

ENGINES = ("tmva", "fast")
ENGINE = "tmva"
#: The name of the analysis' own cut.
CUT = "default"
#: Events that are read at a time.
CHUNK_SIZE = 250_000
#: Of figures.
FILE_TYPES = ("png", "pdf", "svg")
FILE_TYPE = "png"
#: Of Eventdisplay.
FLAVOURS = ("vts", "cta")

# The observation that optimize and irf assume
LIVETIME_H = 50
ALPHA = 0.2
OFFSET_DEG = 0.5
RING_DEG = 0.5

# optimize
GOALS = ("q", "significance", "flux")
GOAL = "q"
#: HEGRA's Crab: dN/dE at 1 TeV, per TeV, m² and s, and its power of E.
CRAB_FLUX, CRAB_INDEX = 2.83e-7, -2.62
#: The source's flux at 1 TeV, in Crab units.
STRENGTH = 0.01
SPECTRAL_INDEX = CRAB_INDEX
MIN_BACKGROUND = 10

# diagnose
#: Those that a model holds, which need no events.
STORED_DIAGNOSTICS = ("importance", "shap", "gap", "curves")
DIAGNOSTICS = (*STORED_DIAGNOSTICS, "permutation", "dependence", "normality", "resolution")

# compare
FOLDS = 5
REJECTION = 0.9

# simulate
PARTICLES = ("gamma", "proton")
PARTICLE = "gamma"
ARRAYS = ("hess", "veritas", "cta")
ARRAY = "hess"
EVENTS = 10_000
ZENITH_DEG = 20
AZIMUTH_DEG = 0
SEED = 1
RUN_MINUTES = 10
RUN_FLUX = 1
RUN_PROTONS = 3000

# tables
FRACTION = 1

# demo
DEMO_FOLDER = "demo"

# pid learn
PID_METHODS = ("independent", "mixture")
PID_METHOD = "mixture"
PID_PRIORS = ("variance", "deviation", "log-variance")
PID_PRIOR = "variance"
PARTICLE_COLUMN = "particle"
