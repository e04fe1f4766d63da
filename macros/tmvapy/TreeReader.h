// A tmvapy model on the entries of a TTree or TChain: selection, formulas and bands included.
//
//    tmvapy::TreeReader reader("model", tree);
//    for (Long64_t entry = 0; entry < tree->GetEntries(); ++entry)
//       if (reader.Evaluate(entry).isGamma) ...
#ifndef TMVAPY_TREEREADER_H
#define TMVAPY_TREEREADER_H

#include "Arithmetic.h"
#include "BandedReader.h"
#include "Trees.h"

#include <TLeaf.h>
#include <TTree.h>
#include <TTreeFormula.h>

namespace tmvapy {

/// A TTreeFormula that gives one number per entry.
class ScalarFormula {
public:
   ScalarFormula(const std::string &text, TTree &tree, bool checkOperands)
      : fText(text), fHasCondition(text.find('?') != std::string::npos), fBranches(tree)
   {
      RequirePlainNames(text);
      FollowNames(text, tree, 0);
      fBranches.RequireSwitchedOn();
      fFormula.reset(new TTreeFormula("tmvapy", text.c_str(), &tree));
      if (fFormula->GetNdim() == 0)
         throw std::runtime_error("formula '" + text + "' does not fit the tree " + tree.GetName());
      if (!checkOperands || HandlesMissing(text))
         return;
      for (const Word &operand : Operands(text))
         if (operand.text != text && !IsReduction(operand.text) && !IsText(operand.text, tree))
            fOperands.emplace_back(operand.text, tree, false);
   }

   static bool IsReduction(const std::string &operand) { return Words(operand).front().next == '('; }

   /// Whether the entry gives it a value at all, which an index out of range does not.
   bool IsPresent() { return fFormula->GetNdata() > 0; }

   /// NaN if an index is out of range, or if a checked operand is not finite.
   double Evaluate()
   {
      const double nan = std::numeric_limits<double>::quiet_NaN();
      fBranches.RequireSwitchedOn();
      for (auto &operand : fOperands)
         if (!std::isfinite(operand.Evaluate()))
            return nan;
      if (fHasCondition) // TTreeFormula does not reload a branch that a skipped side of ?: names first
         for (int i = 0; i < fFormula->GetNcodes(); ++i)
            if (auto *leaf = fFormula->GetLeaf(i))
               leaf->GetBranch()->GetEntry(leaf->GetBranch()->GetTree()->GetReadEntry());
      const int count = fFormula->GetNdata();
      if (count > 1)
         throw std::runtime_error("formula '" + fText + "' gives several values per entry");
      return count ? fFormula->EvalInstance() : nan;
   }

   /// Call it when a chain has moved to another file.
   void Update()
   {
      fBranches.Update();
      fFormula->UpdateFormulaLeaves();
      for (auto &operand : fOperands)
         operand.Update();
   }

private:
   /// Notes the branches that `text` reads, and checks its aliases: TTreeFormula would call any function that they name.
   void FollowNames(const std::string &text, TTree &tree, int depth)
   {
      constexpr int kMaxNesting = 30;
      for (const Word &word : Words(text)) {
         if (word.next != '(')
            fBranches.Add(word.text);
         // An alias may also stand before a member, as in alias.fX, or after the name of a friend.
         for (std::string name = word.text; !name.empty(); name.resize(name.rfind('.') == name.npos ? 0 : name.rfind('.'))) {
            if (!tree.GetAlias(name.c_str()))
               continue;
            const std::string alias = tree.GetAlias(name.c_str()), fault = "the alias '" + name + "' ";
            if (depth >= kMaxNesting)
               throw std::runtime_error(fault + "is defined by itself, or by too many others");
            if (!IsArithmetic(alias))
               throw std::runtime_error(fault + "holds more than arithmetic and mathematical functions: " + alias);
            FollowNames(alias, tree, depth + 1);
         }
      }
   }

   static bool IsArithmetic(std::string text)
   {
      std::replace(text.begin(), text.end(), '"', ' '); // quoted text must be as harmless as the rest
      for (const unsigned char c : text)
         if (!std::isalnum(c) && std::string(" _.$+-*/%^<>=!&|?:,()[]").find(c) == std::string::npos)
            return false;
      text = WithoutSpaces(text); // as TTreeFormula does
      static const std::set<std::string> onArrays = {"Sum$", "Min$", "Max$", "Length$", "MinIf$", "MaxIf$", "Alt$"};
      for (const Word &word : Words(text))
         if (word.next == '(' && !IsMathematical(word.text) && !onArrays.count(word.text))
            return false;
      return true;
   }

   static bool IsText(const std::string &operand, TTree &tree)
   {
      return TTreeFormula("tmvapy", operand.c_str(), &tree).IsString();
   }

   std::string fText;
   bool fHasCondition;
   UsedBranches fBranches;
   std::unique_ptr<TTreeFormula> fFormula;
   std::vector<ScalarFormula> fOperands;
};

/// One of a regression's outputs: a formula of the tree's columns and of the targets' estimates.
class OutputFormula {
public:
   OutputFormula(const std::string &text, const std::vector<std::string> &targets, TTree &tree)
      : fArithmetic(text), fHandlesMissing(HandlesMissing(text))
   {
      for (const auto &operand : fArithmetic.Operands()) {
         const std::size_t target = std::find(targets.begin(), targets.end(), operand) - targets.begin();
         fTerms.push_back({target, ScalarFormula::IsReduction(operand), nullptr});
         if (target == targets.size())
            fTerms.back().ofTree.reset(new ScalarFormula(operand, tree, false));
      }
   }

   double Evaluate(const std::vector<double> &estimates)
   {
      for (std::size_t place = 0; place < fTerms.size(); ++place) {
         const Term &term = fTerms[place];
         const double value = term.ofTree ? term.ofTree->Evaluate() : estimates[term.target];
         const bool mayBeMissing = (fHandlesMissing || term.isReduction) && term.ofTree && term.ofTree->IsPresent();
         if (!std::isfinite(value) && !mayBeMissing)
            return std::numeric_limits<double>::quiet_NaN();
         fArithmetic.Set(place, value);
      }
      return fArithmetic.Evaluate();
   }

   void Update()
   {
      for (auto &term : fTerms)
         if (term.ofTree)
            term.ofTree->Update();
   }

private:
   struct Term {
      std::size_t target;
      bool isReduction;
      std::unique_ptr<ScalarFormula> ofTree; ///< null for a target
   };

   Arithmetic fArithmetic;
   bool fHandlesMissing;
   std::vector<Term> fTerms;
};

class TreeReader {
public:
   TreeReader(const std::string &modelFolder, TTree &tree, const std::string &cut = "default")
      : fModel(modelFolder, cut), fTree(tree), fLoader(new EntryLoader(tree))
   {
      CheckTree();
      const ModelIndex &index = fModel.Index();
      for (const auto &variable : index.variables)
         fVariables.emplace_back(variable, tree, true);
      for (const auto &coordinate : index.coordinates)
         fAxes.emplace_back(coordinate, tree, true);
      for (const auto &input : index.inputs)
         fInputs.emplace_back(input.expression, tree, false);
      if (!index.selection.empty())
         fSelection.emplace_back(index.selection, tree, false);
      if (!fModel.ImageCut().empty())
         fImageCut.emplace_back(fModel.ImageCut(), tree, false);
      for (const auto &output : index.outputs)
         fOutputs.emplace_back(new OutputFormula(output.second, index.targets, tree));
   }

   TreeReader(const std::string &modelFolder, TTree *tree, const std::string &cut = "default")
      : TreeReader(modelFolder, Existing(tree), cut)
   {
   }

   BandedReader &Model() { return fModel; }

   Result Evaluate(Long64_t entry)
   {
      if (!Select(entry))
         return {};
      const bool passesImageCut = fImageCut.empty() || fImageCut[0].Evaluate() > 0;
      return fModel.Evaluate(Values(fVariables), Values(fAxes), passesImageCut);
   }

   /// For a regression: the estimate of each target, or NaN.
   std::vector<double> Regress(Long64_t entry)
   {
      if (Select(entry))
         return fModel.Regress(Values(fVariables), Values(fAxes));
      return std::vector<double>(fModel.Index().targets.size(), std::numeric_limits<double>::quiet_NaN());
   }

   /// For a regression: the value of each of Index().OutputNames(), as `tmvapy apply` writes it. All are NaN, or none.
   std::vector<float> Outputs(Long64_t entry)
   {
      const std::size_t count = fModel.Index().OutputNames().size();
      const std::vector<double> estimates = Regress(entry);
      std::vector<float> values(estimates.begin(), estimates.end());
      const auto areFinite = [&] { return std::all_of(values.begin(), values.end(), [](float v) { return std::isfinite(v); }); };
      if (areFinite() && !fOutputs.empty()) {
         values.clear();
         for (auto &output : fOutputs)
            values.push_back(static_cast<float>(output->Evaluate(estimates)));
      }
      if (!areFinite())
         values.assign(count, std::numeric_limits<float>::quiet_NaN());
      return values;
   }

private:
   /// Refuses a tree that must be converted first. For a TChain, it is that of the file that is loaded.
   void CheckTree() const
   {
      if (fTree.GetBranch("MSCW") && !fTree.GetBranch("is_cta") &&
          (fTree.GetBranch("ErecS") || fTree.GetBranch("EChi2S") || fTree.GetBranch("SizeSecondMax")))
         throw std::runtime_error("an mscw tree marks failures with numbers such as -99, which would be scored. "
                                  "Pass it through `tmvapy convert` first.");
      if (!fTree.GetBranch("image_psi_rad") || fTree.GetBranch("frame_cos"))
         return;
      for (const auto &variable : fModel.Index().variables)
         if (TString(variable).BeginsWith("frame_") && !fTree.GetBranch(Words(variable).front().text.c_str()))
            throw std::runtime_error("the tree lacks " + variable + ": convert the images with --frame.");
   }

   void FindLeaves()
   {
      CheckTree();
      for (auto *formulas : {&fVariables, &fAxes, &fInputs, &fSelection, &fImageCut})
         for (auto &formula : *formulas)
            formula.Update();
      for (auto &output : fOutputs)
         output->Update();
   }

   /// Loads the entry, and says whether it passes the selection and has no failed input.
   bool Select(Long64_t entry)
   {
      fLoader->Load(entry, [this] { FindLeaves(); });
      for (auto &selection : fSelection)
         if (!(std::abs(selection.Evaluate()) > 0))
            return false;
      for (std::size_t i = 0; i < fInputs.size(); ++i)
         if (fModel.Index().inputs[i].HasFailed(fInputs[i].Evaluate()))
            return false;
      return true;
   }

   static std::vector<double> Values(std::vector<ScalarFormula> &formulas)
   {
      std::vector<double> values;
      for (auto &formula : formulas)
         values.push_back(formula.Evaluate());
      return values;
   }

   BandedReader fModel;
   TTree &fTree;
   std::unique_ptr<EntryLoader> fLoader;
   std::vector<ScalarFormula> fVariables, fAxes, fInputs, fSelection, fImageCut;
   std::vector<std::unique_ptr<OutputFormula>> fOutputs;
};

} // namespace tmvapy

#endif
