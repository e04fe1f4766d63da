// A tmvapy model on the entries of a TTree or TChain: selection, formulas and bands included.
//
//    tmvapy::TreeReader reader("model", *tree);
//    for (Long64_t entry = 0; entry < tree->GetEntries(); ++entry)
//       if (reader.Evaluate(entry).isGamma) ...
#ifndef TMVAPY_TREEREADER_H
#define TMVAPY_TREEREADER_H

#include "BandedReader.h"

#include <TLeaf.h>
#include <TTree.h>
#include <TTreeFormula.h>

#include <cctype>

namespace tmvapy {

/// A TTreeFormula that gives one number per entry.
class ScalarFormula {
public:
   ScalarFormula(const std::string &text, TTree &tree, bool checkOperands)
      : fText(text), fHasCondition(text.find('?') != std::string::npos),
        fFormula(new TTreeFormula("tmvapy", ForRoot(text).c_str(), &tree))
   {
      if (fFormula->GetNdim() == 0)
         throw std::runtime_error("formula '" + text + "' does not fit the tree " + tree.GetName());
      for (const char *word : {"?", "Alt$", "TMath::IsNaN", "TMath::Finite"})
         if (text.find(word) != std::string::npos)
            checkOperands = false; // the formula deals with missing values itself
      if (checkOperands)
         for (const auto &operand : Operands(text))
            if (operand != text && !IsText(operand, tree))
               fOperands.emplace_back(operand, tree, false);
   }

   /// NaN if an index is out of range, or if a checked operand is not finite.
   double Evaluate()
   {
      const double nan = std::numeric_limits<double>::quiet_NaN();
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
      fFormula->UpdateFormulaLeaves();
      for (auto &operand : fOperands)
         operand.Update();
   }

private:
   /// Refuses the names that only tmvapy's Python side can read.
   static const std::string &ForRoot(const std::string &text)
   {
      bool inString = false;
      for (const unsigned char c : text) {
         inString ^= c == '"';
         if (!inString && (c == '`' || c > 127))
            throw std::runtime_error("formula '" + std::string(TString(text).ReplaceAll("\\u0020", " ").Data()) +
                                     "': TTreeFormula cannot read a name in backticks or "
                                     "beyond ASCII. Pass the values to BandedReader, or use `tmvapy apply`.");
      }
      return text;
   }

   static bool IsText(const std::string &operand, TTree &tree)
   {
      return TTreeFormula("tmvapy", operand.c_str(), &tree).IsString();
   }

   /// The position after the bracket that closes the one at `at`.
   static std::size_t SkipBrackets(const std::string &text, std::size_t at)
   {
      int depth = 0;
      do {
         depth += (text[at] == '(' || text[at] == '[') - (text[at] == ')' || text[at] == ']');
      } while (++at < text.size() && depth > 0);
      return at;
   }

   /// The columns and array elements that a formula reads outside of Sum$ and its kin.
   static std::vector<std::string> Operands(const std::string &text)
   {
      const auto inWord = [](unsigned char c) {
         return std::isalnum(c) || c == '_' || c == '.' || c == ':' || c == '$';
      };
      std::vector<std::string> operands;
      for (std::size_t at = 0; at < text.size();) {
         if (text[at] == '"')
            at = std::min(text.find('"', at + 1), text.size() - 1);
         const std::size_t start = at;
         while (at < text.size() && inWord(text[at]))
            ++at;
         const std::string word = text.substr(start, at - start);
         at = std::min(text.find_first_not_of(' ', at), text.size());
         if (word.empty())
            at += at == start;
         else if (word.back() == '$')
            at = SkipBrackets(text, at);
         else if (text[at] == '[')
            operands.push_back(text.substr(start, (at = SkipBrackets(text, at)) - start));
         else if (text[at] != '(' && !std::isdigit(word[0]) && word[0] != '.')
            operands.push_back(word);
      }
      return operands;
   }

   std::string fText;
   bool fHasCondition;
   std::unique_ptr<TTreeFormula> fFormula;
   std::vector<ScalarFormula> fOperands;
};

class TreeReader {
public:
   TreeReader(const std::string &modelFolder, TTree &tree, const std::string &cut = "default")
      : fModel(modelFolder, cut), fTree(tree)
   {
      tree.LoadTree(0);
      if (tree.GetBranch("MSCW") && !tree.GetBranch("is_cta") &&
          (tree.GetBranch("ErecS") || tree.GetBranch("EChi2S") || tree.GetBranch("SizeSecondMax")))
         throw std::runtime_error("an mscw tree marks failures with numbers such as -99, which would be scored. "
                                  "Pass it through `tmvapy convert` first.");
      fTreeNumber = tree.GetTreeNumber();
      const ModelIndex &index = fModel.Index();
      for (const auto &variable : index.variables)
         fVariables.emplace_back(variable, tree, true);
      for (const auto &coordinate : index.coordinates)
         fAxes.emplace_back(coordinate, tree, true);
      if (!index.selection.empty())
         fSelection.emplace_back(index.selection, tree, false);
   }

   BandedReader &Model() { return fModel; }

   Result Evaluate(Long64_t entry) { return Select(entry) ? fModel.Evaluate(Values(fVariables), Values(fAxes)) : Result(); }

   /// For a regression: the estimate of each target, or NaN.
   std::vector<double> Regress(Long64_t entry)
   {
      if (Select(entry))
         return fModel.Regress(Values(fVariables), Values(fAxes));
      return std::vector<double>(fModel.Index().targets.size(), std::numeric_limits<double>::quiet_NaN());
   }

private:
   /// Loads the entry, and says whether it passes the selection.
   bool Select(Long64_t entry)
   {
      if (fTree.LoadTree(entry) < 0)
         throw std::runtime_error("cannot read entry " + std::to_string(entry));
      if (fTree.GetTreeNumber() != fTreeNumber) {
         fTreeNumber = fTree.GetTreeNumber();
         for (auto *formulas : {&fVariables, &fAxes, &fSelection})
            for (auto &formula : *formulas)
               formula.Update();
      }
      for (auto &selection : fSelection)
         if (!(std::abs(selection.Evaluate()) > 0))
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
   int fTreeNumber;
   std::vector<ScalarFormula> fVariables, fAxes, fSelection;
};

} // namespace tmvapy

#endif
