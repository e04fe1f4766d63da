// A formula on numbers that the caller supplies. Used by TreeReader.h and ChainEvent.h.
#ifndef TMVAPY_ARITHMETIC_H
#define TMVAPY_ARITHMETIC_H

#include "Words.h"

#include <TTree.h>
#include <TTreeFormula.h>

#include <memory>

namespace tmvapy {

/// TTreeFormula sees each operand as a plain number here. So its faults with arrays cannot arise:
/// it skips the loading of a branch after ?:, and gives no value where an array is empty.
class Arithmetic {
public:
   explicit Arithmetic(const std::string &text) : fTree(new TTree("operands", "", 99, nullptr)) // in no directory
   {
      RequirePlainNames(text);
      const auto operands = tmvapy::Operands(text);
      if (operands.size() >= kMAXCODES)
         throw std::runtime_error("formula '" + text + "': names more columns than TTreeFormula takes. Split it.");
      std::string renamed;
      std::size_t copied = 0;
      for (const Word &operand : operands) {
         const std::size_t place = std::find(fOperands.begin(), fOperands.end(), operand.text) - fOperands.begin();
         if (place == fOperands.size())
            fOperands.push_back(operand.text);
         renamed += text.substr(copied, operand.start - copied) + Name(place);
         copied = operand.end;
      }
      renamed += text.substr(copied);

      fValues.resize(fOperands.size());
      for (std::size_t place = 0; place < fValues.size(); ++place)
         fTree->Branch(Name(place).c_str(), &fValues[place], (Name(place) + "/D").c_str());
      Compile(renamed);
      if (fFormula->GetNdim() == 0)
         throw std::runtime_error("formula '" + text + "': TTreeFormula cannot read it");
   }

   /// Each column, element and Sum$ or the like, once.
   const std::vector<std::string> &Operands() const { return fOperands; }
   void Set(std::size_t operand, double value) { fValues[operand] = value; }
   double Evaluate() { return fFormula->EvalInstance(0); }

private:
   static std::string Name(std::size_t place) { return "v" + std::to_string(place); }

   /// Lifts ROOT's limit of 1000 operators for this formula alone.
   void Compile(const std::string &text)
   {
      int operators, parameters, constants;
      TTreeFormula::GetMaxima(operators, parameters, constants);
      const int enough = 2 * static_cast<int>(text.size());
      TTreeFormula::SetMaxima(std::max(operators, enough), parameters, std::max(constants, enough));
      fFormula.reset(new TTreeFormula("tmvapy", text.c_str(), fTree.get()));
      TTreeFormula::SetMaxima(operators, parameters, constants);
   }

   std::vector<std::string> fOperands;
   std::vector<double> fValues;
   std::unique_ptr<TTree> fTree;
   std::unique_ptr<TTreeFormula> fFormula;
};

} // namespace tmvapy

#endif
