// Trains one band of a tmvapy model again with a plain TMVA::Factory, to the same forest.
//
//    root -l -b -q 'train_band.C("model", 3, "retrained")'
//
// The model must have been trained with --keep-events. The folder "retrained" receives the weight
// file and factory.root, for TMVAGui. On failure it returns 1, which becomes root's exit code.
#include "tmvapy/BandedReader.h"

#include <TFile.h>
#include <TMVA/DataLoader.h>
#include <TMVA/Factory.h>
#include <TSystem.h>
#include <TTree.h>

#include <iostream>

namespace tmvapy {

/// Runs the Factory in the working folder. `events` holds one branch per variable, then the weight.
inline std::vector<std::string> RunFactory(TFile &events, std::map<std::string, std::string> settings)
{
   const auto tree = [&](const char *name) { return events.Get<TTree>(name); };
   TFile output("factory.root", "RECREATE");
   TMVA::DataLoader loader("dataset");
   TMVA::Factory factory("band", &output, settings["factory"] + ":ModelPersistence=True");

   std::vector<std::string> branches;
   for (auto *branch : *tree("signal_train")->GetListOfBranches())
      branches.push_back(branch->GetName());
   loader.SetWeightExpression(branches.back(), "Signal");
   loader.SetWeightExpression(branches.back(), "Background");
   branches.pop_back();
   for (const auto &branch : branches)
      loader.AddVariable(branch, 'F');
   loader.AddSignalTree(tree("signal_train"), 1, TMVA::Types::kTraining);
   loader.AddBackgroundTree(tree("background_train"), 1, TMVA::Types::kTraining);
   loader.AddSignalTree(tree("signal_test"), 1, TMVA::Types::kTesting);
   loader.AddBackgroundTree(tree("background_test"), 1, TMVA::Types::kTesting);
   loader.PrepareTrainingAndTestTree("", settings["loader"]);

   factory.BookMethod(&loader, settings["method"], settings["method"], settings["options"]);
   factory.TrainAllMethods();
   factory.TestAllMethods();
   factory.EvaluateAllMethods();
   return branches;
}

/// Copies a weight file, and puts back each variable's formula for the name of its branch.
inline void RestoreFormulas(const std::string &from, const std::string &to,
                            const std::vector<std::string> &branches,
                            const std::vector<std::string> &formulas)
{
   std::stringstream stream;
   stream << std::ifstream(from).rdbuf();
   TString text = stream.str();
   for (std::size_t i = 0; i < branches.size(); ++i) {
      TString formula = formulas[i];
      formula.ReplaceAll(" ", "").ReplaceAll("&", "&amp;").ReplaceAll("\"", "&quot;");
      formula.ReplaceAll("<", "&lt;").ReplaceAll(">", "&gt;");
      for (const TString key : {" Expression=\"", " Label=\""})
         text.ReplaceAll(key + branches[i].c_str() + "\"", key + formula + "\"");
   }
   if (text.IsNull() || !(std::ofstream(to) << text.Data() << std::flush))
      throw std::runtime_error(to + ": cannot be written");
}

} // namespace tmvapy

int train_band(const char *model, int band, const char *folder)
{
   const std::string start = gSystem->WorkingDirectory();
   int status = 0;
   try {
      const tmvapy::ModelIndex index(model);
      if (!index.targets.empty())
         throw std::runtime_error(std::string(model) + ": is a regression, and this macro trains classifiers");
      auto settings = index.At(band).training;
      if (!settings.count("events"))
         throw std::runtime_error(std::string(model) + ": holds no events. Train it with --keep-events.");
      TString eventsPath = index.folder + "/" + settings["events"];
      if (!gSystem->IsAbsoluteFileName(eventsPath))
         eventsPath = start + "/" + eventsPath.Data();
      TFile events(eventsPath);
      if (events.IsZombie())
         throw std::runtime_error(std::string(eventsPath) + ": cannot be read");
      if (!gSystem->AccessPathName(folder) || gSystem->mkdir(folder, true) || !gSystem->ChangeDirectory(folder))
         throw std::runtime_error(std::string(folder) + ": exists already, or cannot be made");

      const auto branches = tmvapy::RunFactory(events, settings);
      tmvapy::RestoreFormulas("dataset/weights/band_" + settings["method"] + ".weights.xml",
                              index.At(band).weights, branches, index.variables);
   } catch (const std::exception &error) {
      std::cerr << "Error: " << error.what() << std::endl;
      status = 1;
   }
   gSystem->ChangeDirectory(start.c_str());
   return status;
}
