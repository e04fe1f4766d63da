// The baseline for applying: the usual macro, with a Reader per band and a loop that fills a tree.
#include <TFile.h>
#include <TMVA/Reader.h>
#include <TSystem.h>
#include <TTree.h>

#include <algorithm>
#include <cmath>

void reader_loop(const char *model, const char *inputPath, const char *outputPath)
{
   const double zenithEdges[] = {0, 15, 25, 35, 42.5, 47.5, 52.5, 60};
   const double energyEdges[] = {0.1, 0.3, 0.5, 1, 2, 5, 100};
   const char *names[] = {"MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"};
   float values[6], zenith, energy;
   int run, event, band;
   double zeta;

   TMVA::Reader *readers[42] = {};
   for (int i = 0; i < 42; ++i) {
      const TString weights = Form("%s/band%03d_BDT.weights.xml", model, i);
      if (gSystem->AccessPathName(weights))
         continue;
      readers[i] = new TMVA::Reader("!Color:Silent");
      for (int v = 0; v < 6; ++v)
         readers[i]->AddVariable(names[v], &values[v]);
      readers[i]->BookMVA("BDT", weights);
   }

   TFile input(inputPath);
   auto *tree = input.Get<TTree>("events");
   for (int v = 0; v < 6; ++v)
      tree->SetBranchAddress(names[v], &values[v]);
   tree->SetBranchAddress("zenith_deg", &zenith);
   tree->SetBranchAddress("energy_tev", &energy);
   tree->SetBranchAddress("runNumber", &run);
   tree->SetBranchAddress("eventNumber", &event);

   TFile output(outputPath, "RECREATE");
   auto *result = new TTree("Classification", "");
   result->Branch("runNumber", &run);
   result->Branch("eventNumber", &event);
   result->Branch("zeta", &zeta);
   result->Branch("band", &band);
   const TString tag = "BDT";
   for (Long64_t entry = 0; entry < tree->GetEntries(); ++entry) {
      tree->GetEntry(entry);
      const int z = std::upper_bound(zenithEdges, zenithEdges + 8, zenith) - zenithEdges - 1;
      const int e = std::upper_bound(energyEdges, energyEdges + 7, energy) - energyEdges - 1;
      band = z >= 0 && z < 7 && e >= 0 && e < 6 && readers[6 * z + e] ? 6 * z + e : -1;
      zeta = band < 0 ? NAN : readers[band]->EvaluateMVA(tag);
      result->Fill();
   }
   output.Write();
}
