"""All learners on the MAGIC Gamma Telescope data, and the scan behind the preset tuned."""

import argparse
import warnings
from pathlib import Path

from harness import FOREST_SIZE
from magic import VARIABLES, read

import tmvapy

SCAN = {
    "tmva.options.MaxDepth": [4, 8, 100],
    "tmva.options.MinNodeSize": ["thesis", "1%", "3%"],
    "tmva.options.AdaBoostBeta": [0.2, 1],
}
PRUNING = {"tmva.options.PruneStrength": [5, 50]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    parser.add_argument("--scan", action="store_true", help="cross-validate options instead")
    options = parser.parse_args()
    events = read(options.data)
    classes = events[events.kind == "g"], events[events.kind == "h"]
    analysis = {"preset": "thesis", "variables": VARIABLES, "axes": [], "test_fraction": 0.3}
    warnings.simplefilter("always", tmvapy.TmvapyWarning)
    for scan in (SCAN, PRUNING) if options.scan else (None,):
        scanning = {"scan": scan, "folds": 3} if scan else {}
        print(tmvapy.compare(analysis, *classes, **scanning, overrides=FOREST_SIZE), flush=True)


if __name__ == "__main__":
    main()
