// The baseline for training: the usual macro, with Factory train, test and evaluate per band.
#include <TFile.h>
#include <TMVA/DataLoader.h>
#include <TMVA/Factory.h>
#include <TTree.h>

#include <sstream>

void factory_loop(const char *signalPath, const char *backgroundPath, const char *bands)
{
   const double zenith[] = {0, 15, 25, 35, 42.5, 47.5, 52.5, 60};
   const double energy[] = {0.1, 0.3, 0.5, 1, 2, 5, 100};
   TFile signalFile(signalPath), backgroundFile(backgroundPath);
   auto *signal = signalFile.Get<TTree>("events"), *background = backgroundFile.Get<TTree>("events");

   std::istringstream list(bands);
   for (int band; list >> band;) {
      const int z = band / 6, e = band % 6;
      const TCut cut = Form("zenith_deg>=%g && zenith_deg<%g && energy_tev>=%g && energy_tev<%g",
                            zenith[z], zenith[z + 1], energy[e], energy[e + 1]);
      TFile output(Form("factory%d.root", band), "RECREATE");
      TMVA::DataLoader loader("dataset");
      TMVA::Factory factory(Form("band%d", band), &output, "!Color:!DrawProgressBar:AnalysisType=Classification");
      for (const char *name : {"MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"})
         loader.AddVariable(name, 'F');
      loader.AddSignalTree(signal);
      loader.AddBackgroundTree(background);
      loader.PrepareTrainingAndTestTree(
         cut, "TrainTestSplit_Signal=0.9:TrainTestSplit_Background=0.9:SplitMode=Random:NormMode=NumEvents");
      factory.BookMethod(&loader, TMVA::Types::kBDT, "BDT",
                         "NTrees=200:BoostType=AdaBoost:AdaBoostBeta=1:MaxDepth=100:MinNodeSize=0.2778%:nCuts=100:"
                         "SeparationType=GiniIndex:PruneMethod=CostComplexity:PruneStrength=5:UseYesNoLeaf:"
                         "SkipNormalization");
      factory.TrainAllMethods();
      factory.TestAllMethods();
      factory.EvaluateAllMethods();
   }
}
