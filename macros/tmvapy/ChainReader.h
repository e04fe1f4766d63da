// A tmvapy chain on the entries of a TTree or TChain of converted events.
//
//    tmvapy::ChainReader reader("chain", tree);
//    for (Long64_t entry = 0; entry < tree->GetEntries(); ++entry)
//       if (reader.Evaluate(entry).isGamma)
//          spectrum.Fill(reader.Value("energy_tev"));
//
// Use one reader per thread. Failures throw std::runtime_error.
#ifndef TMVAPY_CHAINREADER_H
#define TMVAPY_CHAINREADER_H

#include "BandedReader.h"
#include "ChainFormat1.h"
#include "ChainFormula.h"
#include "ChainIndex.h"
#include "Trees.h"

namespace tmvapy {

/// Formulas, then forests, then formulas of their estimates. It adds its columns to the event.
class ChainStage {
public:
   ChainStage(const ChainIndex &chain, const ChainIndex::Stage &stage, ChainEvent &event, const std::string &cut)
      : fEvent(event), fPerImage(stage.perImage), fIsOfFormat1(chain.version == 1)
   {
      for (const auto &input : stage.inputs)
         fInputs.push_back(Bind(input));
      if (!stage.forests.empty())
         Open(chain.folder + "/" + stage.name, stage.forests, cut);
      for (const auto &name : stage.estimates)
         fEstimates.push_back(&event.columns[name]);
      for (const auto &result : stage.results)
         fResults.push_back(Bind(result));
   }

   void Run()
   {
      Define(fInputs);
      if (!fEstimates.empty())
         Estimate();
      Define(fResults);
   }

   BandedReader &Model() { return *fModel; }
   /// Of its last row, if it is a classifier.
   const Result &Score() const { return fScore; }

private:
   struct Definition {
      ChainFormula formula;
      std::vector<double> *column;
      bool perImage;
   };

   Definition Bind(const ChainIndex::Definition &definition)
   {
      const bool perImage = IsPerImage(definition.name);
      return {ChainFormula(definition.formula, fEvent, perImage), &fEvent.columns[definition.name], perImage};
   }

   void Open(const std::string &folder, const std::vector<std::string> &checksums, const std::string &cut)
   {
      fModel.reset(new BandedReader(folder, cut));
      const ModelIndex &index = fModel->Index();
      std::vector<std::string> stored;
      for (const auto &band : index.bands)
         stored.push_back(band.second.md5);
      if (stored != checksums)
         throw std::runtime_error(folder + ": was trained again apart from its chain. Train the chain again.");
      for (const auto &variable : index.variables)
         fVariables.push_back(OfForests(variable));
      for (const auto &coordinate : index.coordinates)
         fAxes.push_back(OfForests(coordinate));
      fSelection.push_back(OfForests(index.selection));
      fImageCut.push_back(OfForests(fModel->ImageCut()));
   }

   /// One of the formulas in a stage's model. An empty cut lets every row pass.
   ChainFormula OfForests(const std::string &text) const
   {
      const Syntax formula = FormulaParser::Parse(text.empty() ? "1" : text);
      return {fIsOfFormat1 ? WithGuardsOfDraw(formula) : formula, fEvent, fPerImage};
   }

   /// Columns hold float32 values.
   void Define(const std::vector<Definition> &definitions)
   {
      for (const auto &definition : definitions) {
         definition.column->resize(fEvent.Rows(definition.perImage));
         for (std::size_t row = 0; row < definition.column->size(); ++row)
            (*definition.column)[row] = FiniteOrMissing(static_cast<float>(definition.formula.At(row)));
      }
   }

   void Estimate()
   {
      // An estimate may replace a column that the forests read, so all rows come first.
      std::vector<std::vector<double>> rows;
      for (std::size_t row = 0; row < fEvent.Rows(fPerImage); ++row)
         rows.push_back(Respond(row));
      for (auto *column : fEstimates)
         column->assign(rows.size(), kMissing);
      const auto isFinite = [](double value) { return std::isfinite(static_cast<float>(value)); };
      for (std::size_t row = 0; row < rows.size(); ++row)
         if (std::all_of(rows[row].begin(), rows[row].end(), isFinite))
            for (std::size_t i = 0; i < rows[row].size(); ++i)
               (*fEstimates.at(i))[row] = static_cast<float>(rows[row][i]);
   }

   /// The forests' estimates. None if the stage was left out, or the row is not selected.
   std::vector<double> Respond(std::size_t row)
   {
      fScore = {};
      if (!fModel || !(std::abs(fSelection[0].At(row)) > 0))
         return {};
      if (!fModel->Index().targets.empty())
         return fModel->Regress(Values(fVariables, row), Values(fAxes, row));
      fScore = fModel->Evaluate(Values(fVariables, row), Values(fAxes, row), fImageCut[0].At(row) > 0);
      return {fScore.zeta};
   }

   static std::vector<double> Values(const std::vector<ChainFormula> &formulas, std::size_t row)
   {
      std::vector<double> values;
      for (const auto &formula : formulas)
         values.push_back(formula.At(row));
      return values;
   }

   ChainEvent &fEvent;
   bool fPerImage, fIsOfFormat1;
   std::vector<Definition> fInputs, fResults;
   std::unique_ptr<BandedReader> fModel;
   std::vector<ChainFormula> fVariables, fAxes, fSelection, fImageCut;
   std::vector<std::vector<double> *> fEstimates;
   Result fScore;
};

class ChainReader {
public:
   /// `cut` names the last stage's cut behind Result::isGamma.
   ChainReader(const std::string &chainFolder, TTree &tree, const std::string &cut = "default")
      : fIndex(chainFolder), fTree(tree), fLoader(tree)
   {
      if (fIndex.version == 1)
         fIndex = FromFormat1(fIndex);
      if (cut != "default") // it may have a size and a multiplicity
         for (const char *name : {"image_size_pe", "n_images"})
            fIndex.columns.push_back({name, "present"});
      for (const auto &column : fIndex.columns)
         fInputs.push_back({&column, &fEvent.columns[column.name]});
      OpenTree();
      for (const auto &stage : fIndex.stages) {
         const bool isLast = &stage == &fIndex.stages.back();
         fStages.emplace_back(new ChainStage(fIndex, stage, fEvent, isLast ? cut : "default"));
         for (const auto &input : stage.inputs)
            Announce(stage, input.name);
         for (const auto &name : stage.estimates)
            Announce(stage, name);
         for (const auto &result : stage.results)
            Announce(stage, result.name);
      }
   }
   ChainReader(const std::string &chainFolder, TTree *tree, const std::string &cut = "default")
      : ChainReader(chainFolder, Existing(tree), cut)
   {
   }
   ChainReader(const ChainReader &) = delete;
   ChainReader &operator=(const ChainReader &) = delete;

   /// Runs all stages on an entry. Returns the last one's response, if that is a classifier.
   Result Evaluate(Long64_t entry)
   {
      Read(entry);
      for (auto &stage : fStages)
         stage->Run();
      fReconstructed += IsReconstructed();
      return fStages.back()->Score();
   }

   /// Whether the entry that was evaluated last has a result.
   bool IsReconstructed() const { return fEvent.columns.at("reconstructed").at(0) != 0; }

   /// One of Columns() for the entry that was evaluated last, or NaN if that has no result.
   float Value(const std::string &column) const
   {
      if (std::find(fColumns.begin(), fColumns.end(), column) == fColumns.end())
         throw std::runtime_error(fIndex.folder + ": computes no column '" + column + "' per event. Evaluate gives the "
                                  "score and its flag, IsReconstructed whether there is a result, and Value one of: " +
                                  Listed(fColumns));
      return static_cast<float>(IsReconstructed() ? fEvent.columns.at(column).at(0) : kMissing);
   }

   /// What the stages compute per event, such as x_deg, y_deg and energy_tev.
   const std::vector<std::string> &Columns() const { return fColumns; }
   /// The last stage.
   BandedReader &Model() { return fStages.back()->Model(); }

   /// Call it after the last entry. It throws if a column that the chain needs was NaN throughout.
   void Finish() const
   {
      constexpr Long64_t kMinEvents = 200; // fewer may lack a column by chance
      for (const auto &input : fInputs)
         if (input.column->use == "filled" && !input.isFilled && fReconstructed >= kMinEvents)
            throw std::runtime_error("the events have no value of " + input.column->name +
                                     ", which the chain's training had. Train it on inputs like these.");
   }

private:
   struct Input {
      const ChainIndex::Column *column;
      std::vector<double> *values;
      TLeaf *leaf = nullptr;
      bool isFilled = false;
   };

   void Announce(const ChainIndex::Stage &stage, const std::string &name)
   {
      const bool isKnown = std::find(fColumns.begin(), fColumns.end(), name) != fColumns.end();
      const bool isWorking = std::count(stage.working.begin(), stage.working.end(), name);
      if (!isWorking && !IsPerImage(name) && name != "reconstructed" && !isKnown)
         fColumns.push_back(name);
   }

   /// Checks the tree that is loaded, which for a TChain is that of one file, and finds its leaves.
   void OpenTree()
   {
      TTree &tree = fTree.GetTree() ? *fTree.GetTree() : fTree;
      fIndex.CheckLineage(tree);
      fCounter = tree.GetLeaf("n_images");
      if (!fCounter)
         fIndex.Refuse(tree, "has no column 'n_images'");
      for (auto &input : fInputs) {
         const ChainIndex::Column &column = *input.column;
         input.leaf = column.use == "missing" ? nullptr : tree.GetLeaf(column.name.c_str());
         if (!input.leaf && (column.use == "present" || column.use == "filled"))
            fIndex.Refuse(tree, "has no column '" + column.name + "', which the chain needs");
      }
   }

   void Read(Long64_t entry)
   {
      fLoader.Load(entry, [this] { OpenTree(); });
      Load(*fCounter, 1);
      fEvent.images = static_cast<std::size_t>(fCounter->GetValue());
      for (auto &input : fInputs) {
         const std::size_t rows = fEvent.Rows(IsPerImage(input.column->name));
         input.values->assign(rows, kMissing);
         if (!input.leaf || rows == 0)
            continue;
         Load(*input.leaf, rows);
         for (std::size_t row = 0; row < rows; ++row) {
            const double value = input.leaf->GetValue(static_cast<int>(row));
            input.isFilled = input.isFilled || std::isfinite(value);
            (*input.values)[row] = FiniteOrMissing(value);
         }
      }
   }

   /// Reads a leaf, even if its branch is switched off.
   static void Load(TLeaf &leaf, std::size_t rows)
   {
      TBranch &branch = *leaf.GetBranch();
      const Long64_t entry = branch.GetTree()->GetReadEntry();
      if (branch.GetEntry(entry, 1) <= 0 || static_cast<std::size_t>(leaf.GetLen()) != rows)
         throw std::runtime_error(std::string("cannot read ") + leaf.GetName() + " of entry " + std::to_string(entry));
   }

   ChainIndex fIndex;
   TTree &fTree;
   EntryLoader fLoader;
   TLeaf *fCounter = nullptr;
   ChainEvent fEvent;
   std::vector<Input> fInputs;
   std::vector<std::unique_ptr<ChainStage>> fStages;
   std::vector<std::string> fColumns;
   Long64_t fReconstructed = 0;
};

} // namespace tmvapy

#endif
