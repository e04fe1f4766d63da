// Applies a tmvapy model to a tree, and writes the results of `tmvapy apply`, a row per entry.
// The model is a classifier, a regression, or a chain. A chain takes converted events.
//
//    root -l -b -q 'apply_model.C("model", "run.root", "events", "run.zeta.root")'
//
// Load a macro that defines functions used in the formulas first: root -l -b -q -e '.L mine.C' ...
// On failure it prints the cause, leaves no output, and returns 1, which becomes root's exit code.
#include "tmvapy/ChainReader.h"
#include "tmvapy/TreeReader.h"

#include <TFile.h>
#include <TKey.h>
#include <TLeaf.h>
#include <TSystem.h>

#include <functional>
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

inline std::vector<std::string> TreeNames(TFile &file)
{
   std::set<std::string> names;
   for (auto *key : *file.GetListOfKeys())
      if (TString(static_cast<TKey *>(key)->GetClassName()) == "TTree")
         names.insert(key->GetName());
   return {names.begin(), names.end()};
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

/// A tree with a row per entry of the input, which starts with the input's run and event numbers.
class OutputTree {
public:
   OutputTree(const char *name, TTree &input, TFile &file) : fInput(input), fFile(file)
   {
      file.cd();
      fTree = new TTree(name, "");
      for (auto *object : *input.GetListOfBranches()) {
         auto *branch = static_cast<TBranch *>(object);
         auto *leaf = static_cast<TLeaf *>(branch->GetListOfLeaves()->First());
         if (!IsRunOrEventNumber(branch->GetName()) || branch->GetNleaves() != 1 ||
             branch->IsA() != TBranch::Class() || leaf->GetLeafCount() || leaf->GetLen() != 1)
            continue;
         branch->GetEntry(0); // gives the leaf its buffer
         fTree->Branch(branch->GetName(), leaf->GetValuePointer(), branch->GetTitle());
         fIds.push_back(branch);
      }
   }

   /// Adds a branch, unless there is one of that name.
   template <typename T>
   void Add(const std::string &name, T &value)
   {
      if (!fTree->GetBranch(name.c_str()))
         fTree->Branch(name.c_str(), &value);
   }

   /// Writes all rows. `compute` sets the values of the branches for an entry.
   void Write(const std::function<void(Long64_t)> &compute)
   {
      for (Long64_t entry = 0; entry < fInput.GetEntries(); ++entry) {
         compute(entry);
         for (auto *id : fIds)
            if (id->GetEntry(entry) < 0)
               throw std::runtime_error("cannot read entry " + std::to_string(entry));
         if (fTree->Fill() < 0)
            throw std::runtime_error("cannot write the output");
      }
      fFile.Write();
      if (fFile.TestBit(TFile::kWriteError))
         throw std::runtime_error("cannot write the output");
   }

private:
   TTree &fInput;
   TFile &fFile;
   TTree *fTree; ///< owned by the file
   std::vector<TBranch *> fIds;
};

/// The branches of a classifier.
class Scores {
public:
   void AddTo(OutputTree &output)
   {
      output.Add("zeta", fResult.zeta);
      output.Add("band", fResult.band);
      output.Add("Gamma_Prediction", fResult.gammaPrediction);
      output.Add("Is_Gamma", fIsGamma);
      for (int percent = 20; percent <= 95; percent += 5) {
         const std::string name = "Is_Gamma_" + std::to_string(percent);
         output.Add(name, fFlags[name]);
      }
   }

   void Set(const Result &result, const BandedReader &model)
   {
      fResult = result;
      fIsGamma = result.isGamma;
      for (auto &flag : fFlags)
         flag.second = model.Passes(result, flag.first);
   }

private:
   Result fResult;
   UChar_t fIsGamma = 0;
   std::map<std::string, UChar_t> fFlags;
};

inline void WriteClassification(TreeReader &reader, TTree &input, TFile &file)
{
   OutputTree output("Classification", input, file);
   Scores scores;
   scores.AddTo(output);
   output.Write([&](Long64_t entry) { scores.Set(reader.Evaluate(entry), reader.Model()); });
}

inline void WriteRegression(TreeReader &reader, const std::vector<std::string> &names, TTree &input, TFile &file)
{
   OutputTree output(reader.Model().Index().task == "stereo" ? "StereoAnalysis" : "Regression", input, file);
   std::vector<float> values(names.size());
   for (std::size_t i = 0; i < names.size(); ++i)
      output.Add(names[i], values[i]);
   output.Write([&](Long64_t entry) {
      const auto computed = reader.Outputs(entry);
      std::copy(computed.begin(), computed.end(), values.begin());
   });
}

inline void WriteChain(ChainReader &reader, TTree &input, TFile &file)
{
   OutputTree output("events", input, file);
   Scores scores;
   if (reader.Model().Index().targets.empty())
      scores.AddTo(output);
   UChar_t isReconstructed = 0;
   output.Add("reconstructed", isReconstructed);
   std::map<std::string, float> values;
   for (const auto &name : reader.Columns())
      output.Add(name, values[name]);
   output.Write([&](Long64_t entry) {
      scores.Set(reader.Evaluate(entry), reader.Model());
      isReconstructed = reader.IsReconstructed();
      for (auto &value : values)
         value.second = reader.Value(value.first);
   });
   reader.Finish();
}

inline void WriteResults(const std::string &model, const std::string &cut, TTree &input, TFile &file)
{
   if (std::ifstream(model + "/chain.json") || std::ifstream(model + "/chain.xml")) {
      ChainReader reader(model, input, cut);
      return WriteChain(reader, input, file);
   }
   const ModelIndex index(model);
   const auto outputs = index.targets.empty() ? index.targets : index.OutputNames();
   TreeReader reader(model, input, cut);
   if (outputs.empty())
      WriteClassification(reader, input, file);
   else
      WriteRegression(reader, outputs, input, file);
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
      if (!input)
         throw std::runtime_error(std::string(inputPath) + ": cannot be opened. The arguments are model, file, tree and output.");
      auto *tree = input->Get<TTree>(treeName);
      if (!tree)
         throw std::runtime_error(std::string(inputPath) + ": has no tree '" + treeName + "'. It has: " +
                                  tmvapy::Listed(tmvapy::TreeNames(*input)));
      {
         const auto output = tmvapy::CreateFile(partial);
         if (!output || output->IsZombie())
            throw std::runtime_error(std::string(outputPath) + ": cannot be written");
         tmvapy::WriteResults(model, cut, *tree, *output);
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
