"""Every command and its function, on a small input and on ten times a usual one."""

import shlex
import shutil
import sys
from pathlib import Path

import pandas as pd
import toy_grid
from harness import (
    FOREST_SIZE,
    FOREST_SIZE_OPTIONS,
    IS_TINY,
    Run,
    arguments,
    enter,
    show,
    sized,
    timed,
)

#: Triggered events of each class, or profiles. We take 30,000 as usual.
SIZES = sized((3000, 300_000), (3000,))
#: The samples that are made once, outside of any timing.
SAMPLES = {
    "p.i.root": "--particle proton --view-cone 2.5 --seed 2",
    "diffuse.i.root": "--view-cone 2 --offset 0 --seed 3",
}
#: Where ``simulate-run`` has its source.
SOURCE = (258.568, -22.265)
ANALYSIS = """\
preset = "tuned"
test_fraction = 0.4
axes = [{ expression = "log10(energy_tev)", edges = [-1, 0, 2] }]
variables = ["MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"]
"""
CLASSES, FILES = "-s g.root -b p.root", "'g.root', 'p.root'"
#: By name: the command, its function, and what to remove so that the work is done again.
WORK = {
    "simulate": ("simulate -n {n} -o g.i.root", "simulate('g.i.root', events={n})", ""),
    "tables": (
        "tables -s g.i.root -b p.i.root --fraction 0.3 -o t.npz",
        "tables('g.i.root', 'p.i.root', 't.npz', fraction=0.3)",
        "",
    ),
    "convert": (
        "convert g.i.root --tables t.npz -o g.root",
        "convert('g.i.root', 'g.root', tables='t.npz')",
        "",
    ),
    "display": ("display g.i.root -o e.png", "display('g.i.root', 'e.png')", "e.png"),
    "train": (f"train a.toml {CLASSES} -o m", f"train('a.toml', {FILES}, 'm')", "m"),
    "train, fast": (
        f"train a.toml {CLASSES} -o f --engine fast",
        f"train('a.toml', {FILES}, 'f', engine='fast')",
        "f",
    ),
    "info": ("info m", "info('m')", ""),
    "apply": ("apply m g.root -o z.root", "apply('m', 'g.root', 'z.root')", ""),
    "apply, fast": (
        "apply m g.root -o z.root --engine fast",
        "apply('m', 'g.root', 'z.root', engine='fast')",
        "",
    ),
    "diagnose": ("diagnose m -o d", "diagnose('m', 'd')", ""),
    "report": ("report m -o r.html", "report('m', 'r.html')", ""),
    "optimize": ("optimize m --goal flux -o c.ecsv", "optimize('m', 'c.ecsv', goal='flux')", ""),
    "irf": ("irf m -o irf", "irf('m', 'irf')", ""),
    "efficiency": ("efficiency m --on g.root", "efficiency('m', 'g.root')", ""),
    "compare, 3 learners": (
        f"compare a.toml {CLASSES} --method box --method fisher --method fast",
        f"compare('a.toml', {FILES}, methods=['box', 'fisher', 'fast'])",
        "",
    ),
    "simulate-run": (
        "simulate-run --minutes 30 --flux {flux} --protons {protons} -o run.i.root",
        "simulate_run('run.i.root', minutes=30, flux={flux}, protons={protons})",
        "",
    ),
    "train `full`, fast": (
        "train full -s diffuse.i.root -b p.i.root -o c --engine fast {forest_options}",
        "train('full', 'diffuse.i.root', 'p.i.root', 'c', engine='fast', overrides={forest})",
        "c",
    ),
    "apply `full`, fast": (
        "apply c g.i.root -o e.root --engine fast",
        "apply('c', 'g.i.root', 'e.root', engine='fast')",
        "",
    ),
    "report of `full`": ("report c -o c.html", "report('c', 'c.html')", ""),
    "dl3 with the θ² page": (
        "dl3 c run.i.root --source {ra},{dec} -o dl3",
        "dl3('c', 'run.i.root', 'dl3', source=({ra}, {dec}))",
        "dl3",
    ),
    "pid learn": ("pid learn l.csv -o pid.json", "pid.learn('l.csv', 'pid.json')", ""),
    "pid identify": (
        "pid identify pid.json l.csv -o i.csv",
        "pid.identify('pid.json', 'l.csv', 'i.csv')",
        "",
    ),
}


def run(command: str) -> Run:
    return timed("tmvapy", *shlex.split(command), cores=2)


def blanks(size: int) -> dict[str, object]:
    """What goes into the commands' braces. The run has about a third as many events as ``size``."""
    forest = {"forest": FOREST_SIZE, "forest_options": shlex.join(FOREST_SIZE_OPTIONS)}
    observed = {"flux": size / 10_000, "protons": size // 5, "ra": SOURCE[0], "dec": SOURCE[1]}
    return {"n": size, **forest, **observed}


def measure(name: str, size: int) -> str:
    command, call, stale = (text.format(**blanks(size)) for text in WORK[name])
    runs = []
    for through_api in (False, True):
        if stale and Path(stale).exists():
            shutil.rmtree(stale) if Path(stale).is_dir() else Path(stale).unlink()
        script = f"import tmvapy; tmvapy.{call}"
        runs.append(timed(sys.executable, "-c", script, cores=2) if through_api else run(command))
    if name == "convert":
        run("convert p.i.root --tables t.npz -o p.root")
    return (
        f"{runs[0].seconds:.1f} s, {runs[1].seconds:.1f} s, {max(r.megabytes for r in runs):.0f} MB"
    )


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("data", type=Path, help="the public data sets")
    options = parser.parse_args()
    folder, profiles = options.folder.absolute(), pd.read_csv(options.data / "leadglass/learn.csv")
    columns = []
    for size in SIZES:
        enter(folder / str(size))
        Path("a.toml").write_text(ANALYSIS)
        profiles.sample(size, replace=True, random_state=0).to_csv("l.csv", index=False)
        for name, sample in SAMPLES.items():
            if not Path(name).exists():
                run(f"simulate -n {size} {sample} -o {name}")
        columns.append([measure(name, size) for name in WORK])
    rows = [list(row) for row in zip(WORK, *columns, strict=True)]
    show(
        "The command, its function, and the most memory",
        ["", *(f"{size:,}" for size in SIZES)],
        rows,
    )

    if IS_TINY:
        return
    toy_grid.write("g36.root", 100 * toy_grid.SIGNAL, 0, 1)
    toy_grid.write("p36.root", 0, 100 * toy_grid.BACKGROUND, 2)
    run("train thesis -s g36.root -b p36.root -o grid --engine fast")
    page = run("report grid -o grid.html")
    size = Path("grid.html").stat().st_size / 1e6
    print(
        f"\nA report of 36 bands: {page.seconds:.1f} s, {page.megabytes:.0f} MB, a page of {size:.1f} MB"
    )


if __name__ == "__main__":
    main()
