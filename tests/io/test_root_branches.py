"""Unusual branches, as ROOT writes them and as TTree::Draw reads them."""

import subprocess

import numpy as np
import pytest

from tmvapy.core.errors import InputError
from tmvapy.io.columns import Ragged
from tmvapy.io.events import open_events

RANGES = [
    "",
    "[-5,5]",
    "[-5,5,16]",
    "[0,0,10]",
    "[0,0,20]",
    "[0,0]",
    "[-pi,2pi,12]",
    "[-pi/2, 1e1, 30]",
]
LEAVES = {
    f"{kind}{i}_{j}": f"{shape}/{kind}{limits}"
    for kind in "df"
    for i, shape in enumerate(["", "[3]", "[n]"])
    for j, limits in enumerate(RANGES)
}
MEMBERS = ["plain", "ranged", "cut", "fixed", "counted", "unranged", "hits.time"]
MACRO = """
struct Hit { Double32_t time; //[-5,5,12]
};
struct Shower {
   int size = 0;
   Double32_t plain;
   Float16_t ranged; //[-5,5,16] in metres [roughly]
   Double32_t cut; //[0,0,8]
   Double32_t fixed[3]; //[-pi,pi,20]
   Double32_t *counted = nullptr; //[size][-5,5,16]
   Float16_t *unranged = nullptr; //[size]
   std::vector<Hit> hits;
};
void write_packed() {
   TFile file("packed.root", "RECREATE");
   TTree tree("events", "");
   int n; double d[3]; float f[3];
   Shower shower;
   shower.counted = d; shower.unranged = f;
   tree.Branch("n", &n);
   tree.Branch("shower", &shower);
   BRANCHES
   for (int entry = 0; entry < 50; ++entry) {
      shower.size = n = entry % 4;
      shower.hits.clear();
      for (int i = 0; i < 3; ++i) shower.fixed[i] = f[i] = d[i] = gRandom->Gaus();
      for (int i = 0; i < n; ++i) shower.hits.push_back({d[i]});
      shower.plain = shower.ranged = shower.cut = d[0];
      tree.Fill();
      if (entry == 20) tree.FlushBaskets();
   }
   tree.Write();
}
"""


def values(inputs, name):
    columns = [chunk.columns[name] for chunk in open_events(inputs, [name])[0].chunks([name], 17)]
    return np.concatenate([c.values if isinstance(c, Ragged) else c for c in columns])


@pytest.mark.filterwarnings("ignore:no dictionary for class")
def test_packed_floats_have_the_values_of_draw(ROOT, tmp_path):
    branches = [f'tree.Branch("{k}", {k[0]}, "{k}{leaf}");' for k, leaf in LEAVES.items()]
    (tmp_path / "write_packed.C").write_text(MACRO.replace("BRANCHES", "\n".join(branches)))
    subprocess.run(["root", "-l", "-b", "-q", "write_packed.C"], cwd=tmp_path, check=True)
    with ROOT.TFile(str(tmp_path / "packed.root")) as file:
        tree = file["events"]
        for name in [*LEAVES, *MEMBERS]:
            count = tree.Draw(name, "", "goff")
            assert count >= 50
            drawn = [tree.GetV1()[i] for i in range(count)]
            stored = "fixed[3]" if name == "fixed" else name
            np.testing.assert_array_equal(values(tmp_path / "packed.root", stored), drawn, name)


def write_with_late_branch(ROOT, path, first_entry):
    with ROOT.TFile(str(path), "RECREATE") as file:
        tree, value = ROOT.TTree("events", ""), np.ones(1)
        ROOT.SetOwnership(tree, False)
        tree.Branch("early", value, "early/D")
        for entry in range(40):
            if entry == first_entry:
                tree.Branch("late", value, "late/D")
            tree.Fill()
        file.Write()
    return str(path)


def test_a_branch_added_halfway_is_refused_by_name(ROOT, tmp_path):
    whole = write_with_late_branch(ROOT, tmp_path / "whole.root", 0)
    half = write_with_late_branch(ROOT, tmp_path / "half.root", 25)
    chain = ROOT.TChain("events")
    chain.Add(whole)
    chain.Add(half)
    chain.SetAlias("twice", "2*late")
    message = r"half\.root: the branch 'late' has 15 entries, but its tree has 40"
    with ROOT.TFile(half) as file:
        cases = [(half, "late"), (file["events"], "late"), (chain, "late"), (chain, "twice")]
        for inputs, name in cases:
            assert len(values(inputs, "early")) in (40, 80)
            with pytest.raises(InputError, match=message):
                values(inputs, name)
