// Applies a tmvapy model to a tree, and writes the Classification tree of `tmvapy apply`.
//
//    root -l -b -q 'apply_model.C("model", "run.root", "events", "run.zeta.root")'
//
// Load a macro that defines functions used in the formulas first: root -l -b -q -e '.L mine.C' ...
// On failure it prints the cause, leaves no output, and returns 1, which becomes root's exit code.
#include "tmvapy/TreeReader.h"

#include <TFile.h>
#include <TLeaf.h>
#include <TSystem.h>

#include <iostream>
#include <set>

namespace tmvapy {

inline bool IsRunOrEventNumber(TString name)
{
   static const std::set<TString> known = {"run",     "runnumber", "runid",       "runnum",
                                           "runnr",   "obsid",     "event",       "eventnumber",
                                           "eventid", "eventnum",  "eventnr",     "arrayeventid"};
   name.ToLower();
   return known.count(name.ReplaceAll("_", ""));
}

/// A ROOT file records the path that it is created by, so this one is created from its own folder.
inline std::unique_ptr<TFile> CreateFile(const std::string &path)
{
   const std::string start = gSystem->WorkingDirectory();
   if (!gSystem->ChangeDirectory(gSystem->GetDirName(path.c_str())))
      return nullptr;
   std::unique_ptr<TFile> file(new TFile(gSystem->BaseName(path.c_str()), "RECREATE"));
   gSystem->ChangeDirectory(start.c_str());
   return file;
}

inline void WriteClassification(TreeReader &reader, TTree &input, TFile &file)
{
   file.cd();
   auto *output = new TTree("Classification", ""); // owned by the file

   std::vector<TBranch *> ids;
   for (auto *object : *input.GetListOfBranches()) {
      auto *branch = static_cast<TBranch *>(object);
      auto *leaf = static_cast<TLeaf *>(branch->GetListOfLeaves()->First());
      if (!IsRunOrEventNumber(branch->GetName()) || branch->GetNleaves() != 1 ||
          branch->IsA() != TBranch::Class() || leaf->GetLeafCount() || leaf->GetLen() != 1)
         continue;
      branch->GetEntry(0); // gives the leaf its buffer
      output->Branch(branch->GetName(), leaf->GetValuePointer(), branch->GetTitle());
      ids.push_back(branch);
   }

   Result result;
   UChar_t isGamma;
   std::map<std::string, UChar_t> flags;
   output->Branch("zeta", &result.zeta);
   output->Branch("band", &result.band);
   output->Branch("Gamma_Prediction", &result.gammaPrediction);
   output->Branch("Is_Gamma", &isGamma);
   for (int percent = 20; percent <= 95; percent += 5) {
      const std::string name = "Is_Gamma_" + std::to_string(percent);
      output->Branch(name.c_str(), &flags[name]);
   }

   for (Long64_t entry = 0; entry < input.GetEntries(); ++entry) {
      result = reader.Evaluate(entry);
      isGamma = result.isGamma;
      for (auto &flag : flags)
         flag.second = reader.Model().Passes(result, flag.first);
      for (auto *id : ids)
         if (id->GetEntry(entry) < 0)
            throw std::runtime_error("cannot read entry " + std::to_string(entry));
      if (output->Fill() < 0)
         throw std::runtime_error("cannot write the output");
   }
   file.Write();
   if (file.TestBit(TFile::kWriteError))
      throw std::runtime_error("cannot write the output");
}

} // namespace tmvapy

int apply_model(const char *model, const char *inputPath, const char *treeName,
                const char *outputPath, const char *cut = "default")
{
   const std::string partial = std::string(outputPath) + ".partial" + std::to_string(gSystem->GetPid());
   try {
      if (!gSystem->AccessPathName(outputPath))
         throw std::runtime_error(std::string(outputPath) + ": exists already");
      const std::unique_ptr<TFile> input(TFile::Open(inputPath));
      auto *tree = input ? dynamic_cast<TTree *>(input->Get(treeName)) : nullptr;
      if (!tree)
         throw std::runtime_error(std::string(inputPath) + ": has no tree '" + treeName + "'");
      if (!tmvapy::ModelIndex(model).targets.empty())
         throw std::runtime_error(std::string(model) + ": is a regression. Use TreeReader::Regress, or tmvapy apply");
      tmvapy::TreeReader reader(model, *tree, cut);
      {
         const auto output = tmvapy::CreateFile(partial);
         if (!output || output->IsZombie())
            throw std::runtime_error(std::string(outputPath) + ": cannot be written");
         tmvapy::WriteClassification(reader, *tree, *output);
      }
      if (gSystem->Rename(partial.c_str(), outputPath))
         throw std::runtime_error(std::string(outputPath) + ": cannot be written");
      return 0;
   } catch (const std::exception &error) {
      gSystem->Unlink(partial.c_str());
      std::cerr << "Error: " << error.what() << std::endl;
      return 1;
   }
}
