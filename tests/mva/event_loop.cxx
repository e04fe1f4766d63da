// What users do in their own event loops. Each case prints its name, and its result or the error.
#include "tmvapy/ChainReader.h"
#include "tmvapy/TreeReader.h"

#include <TChain.h>

#include <functional>
#include <iostream>

void Case(const char *name, const std::function<double()> &run)
{
   std::cout.precision(17);
   try {
      const double result = run();
      std::cout << name << "|" << result << std::endl;
   } catch (const std::runtime_error &error) {
      std::cout << name << "|" << error.what() << std::endl;
   }
}

double CountGammas(tmvapy::TreeReader &reader, TTree &tree)
{
   int gammas = 0;
   for (Long64_t entry = 0; entry < tree.GetEntries(); ++entry)
      gammas += reader.Evaluate(entry).isGamma;
   return gammas;
}

/// Counts in a chain of two files. `meanwhile` runs after the reader is made.
double InChain(const char *second, const char *cut, const std::function<void(TChain &)> &meanwhile = [](TChain &) {})
{
   TChain chain("events");
   chain.Add("a.root");
   chain.Add(second);
   tmvapy::TreeReader reader("model", chain, cut);
   meanwhile(chain);
   return CountGammas(reader, chain);
}

int main()
{
   Case("plain", [] { return InChain("b.root", "default"); });
   Case("efficiency", [] { return InChain("b.root", "0.7"); });
   Case("unknown cut", [] { return InChain("b.root", "0.72"); });
   Case("drawn", [] { return InChain("b.root", "default", [](TChain &chain) { chain.Draw("width", "", "goff"); }); });
   Case("switched off", [] { return InChain("b.root", "default", [](TChain &chain) { chain.SetBranchStatus("depth", false); }); });
   Case("others switched off", [] { return InChain("b.root", "default", [](TChain &chain) { chain.SetBranchStatus("zenith", false); }); });
   Case("file without a branch", [] { return InChain("lacking.root", "default"); });
   Case("friend", [] {
      TChain chain("events"), depths("events");
      chain.Add("lacking.root");
      depths.Add("depth_0.root");
      depths.Add("depth_1.root");
      chain.AddFriend(&depths, "depths");
      tmvapy::TreeReader reader("model", chain);
      return CountGammas(reader, chain);
   });
   Case("wrong tree", [] {
      TFile file("a.root");
      return tmvapy::TreeReader("model", file.Get<TTree>("data")).Evaluate(0).zeta;
   });
   Case("model for a chain", [] {
      TFile file("a.root");
      return tmvapy::ChainReader("model", file.Get<TTree>("events")).Evaluate(0).zeta;
   });
   Case("chain for a model", [] { return tmvapy::BandedReader("chain").FindBand({}); });
   Case("mistyped model", [] { return tmvapy::BandedReader("modle").FindBand({}); });
   Case("right order", [] {
      tmvapy::BandedReader model("model");
      model.Expect({"width", "Sum$(depth) / 100"});
      return model.Evaluate({0.5, 3}).zeta;
   });
   Case("wrong order", [] {
      tmvapy::BandedReader("model").Expect({"Sum$(depth)/100", "width"});
      return 0;
   });
}
