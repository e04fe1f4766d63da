"""Three events in an mscw file of each flavour, written by ROOT with Eventdisplay's leaf lists."""

import numpy as np

TYPES = {"F": "f4", "D": "f8", "I": "i4", "i": "u4", "l": "u8", "s": "u2"}
#: A small telescope, a large one, and two more small ones.
TELESCOPES = {
    "NTel/i": [4] * 4,
    "TelID/I": [0, 1, 2, 3],
    "TelType/l": [10408618, 138704810, 10408618, 10408618],
    "TelX/F": [0, 100, 0, -100],
    "TelY/F": [50, 0, -50, 0],
    "TelZ/F": [0, 0, 0, 0],
    "FocalLength/F": [16, 28, 16, 16],
    "MirrorArea/F": [86, 0, 86, 86],
}
#: Images in telescopes 0, 1 and 3; in 2 and 3 with a core at -100 m; and a failed event.
IMAGES = [[0, 1, 3], [2, 3], [1]]
SIZES = [[200, 150, 900], [300, 400], [90]]


def fill(ROOT, name, leaves):
    tree, buffers = ROOT.TTree(name, ""), {}
    for leaf in leaves:
        buffers[leaf] = np.zeros(4, TYPES[leaf[-1]])
        branch = leaf.split("/")[0].split("[")[0].replace("fDispAbs", "DispAbs")
        tree.Branch(branch, buffers[leaf], leaf)
    for entry in zip(*leaves.values(), strict=True):
        for buffer, value in zip(buffers.values(), entry, strict=True):
            buffer[: np.size(value)] = value
        tree.Fill()
    tree.Write()
    ROOT.SetOwnership(tree, False)


def write(ROOT, path, is_cta):
    real = "D" if is_cta else "F"

    def per_image(name, values, kind="F", absent=0):
        if is_cta:
            return {f"{name}[NImages]/{kind}": values}
        rows = np.full((3, 4), absent, float)
        for row, telescopes, found in zip(rows, IMAGES, values, strict=True):
            row[telescopes] = found
        rows[1, 0] = 5000  # an image that was not selected
        return {f"{name}[4]/{kind}": rows}

    leaves = {
        "runNumber/I": [64080] * 3,
        "eventNumber/I": [11, 12, 13],
        "ArrayPointing_Elevation/F": [70, 64, 61],
        "NImages/I": [3, 2, 1],
        "ImgSel/l": [0b1011, 0b1100, 0b0010],
        "ImgSel_list[NImages]/i": IMAGES,
        "Ze/D": [20.3, 26.5, -99999],
        "Xoff/D": [0.5, -0.2, -99],
        "Xcore/D": [30, -100, -99 if is_cta else -999999],
        "Ycore/D": [40, 0, -99999],
        "DispNImages/i": [2, 2, 0] if is_cta else [3, 2, 1],
        f"DispTelList_T[{'Disp' * is_cta}NImages]/i": [[0, 3], [2, 3], []] if is_cta else IMAGES,
        "DispDiff/D": [0.01, -1, -1],
        "fDispAbsSumWeigth/F": [1.5, 0.5, 0],
        f"MSCW/{real}": [0.1, -1.2, -99],
        f"MSCL/{real}": [0.2, 0.4, -9999],
        f"ErecS/{real}": [0.7, 2.0, -99],
        f"EChi2S/{real}": [0.01, 1e-10 if is_cta else -99, -99],
        "EmissionHeight/F": [8.5, 7.0, 0],
        "EmissionHeightChi2/F": [-99, 1e-10, -99],
        "SizeSecondMax/D": [200, 300, 0],
        **({} if is_cta else {"Erec/F": [0.6, 0.9, -99]}),
        **per_image("size", SIZES),
        **per_image("width", [np.divide(sizes, 1000) for sizes in SIZES]),
        **per_image("R" if is_cta else "R_core", [[31, 81, 136], [112, 5], [-99]], real, -99),
    }
    with ROOT.TFile(str(path), "RECREATE"):
        fill(ROOT, "data", leaves)
        fill(ROOT, "telconfig", TELESCOPES)
    return path
