// One event as the formulas of a chain see it. Used by ChainReader.h.
#ifndef TMVAPY_CHAINEVENT_H
#define TMVAPY_CHAINEVENT_H

#include "Arithmetic.h"

#include <cmath>
#include <limits>
#include <map>

namespace tmvapy {

inline bool IsPerImage(const std::string &column)
{
   return column.compare(0, 6, "image_") == 0;
}

inline double FiniteOrZero(double value)
{
   return std::isfinite(value) ? value : 0;
}

/// Each column has one finite value, or one per image.
struct ChainEvent {
   std::size_t images = 0;
   std::map<std::string, std::vector<double>> columns;

   std::size_t Rows(bool perImage) const { return perImage ? images : 1; }
};

/// A formula with a value per event, or per image. It is bound to the columns of one ChainEvent.
class ChainFormula {
public:
   ChainFormula(const std::string &text, ChainEvent &event, bool perImage) : fEvent(event), fArithmetic(text)
   {
      for (const Word &word : Words(text))
         if (word.next == '(' && word.text.back() != '$' && !IsMathematical(word.text))
            throw std::runtime_error("formula '" + text + "': calls the unknown function '" + word.text + "'");
      for (const auto &operand : fArithmetic.Operands())
         fTerms.push_back(Parse(operand));
      if (ReadsImages() && !perImage)
         throw std::runtime_error("formula '" + text + "' gives several values per event");
   }

   /// Computes all that is the same for the event's images. Call it before At, for each event.
   void Prepare()
   {
      fIsAbsent = false;
      for (std::size_t place = 0; place < fTerms.size(); ++place)
         if (!fTerms[place].isPerImage)
            fArithmetic.Set(place, Value(fTerms[place]));
   }

   /// The value for an image, or with 0 for the event. NaN if an index is out of range.
   double At(std::size_t image)
   {
      for (std::size_t place = 0; place < fTerms.size(); ++place)
         if (fTerms[place].isPerImage)
            fArithmetic.Set(place, (*fTerms[place].column)[image]);
      return fIsAbsent ? std::numeric_limits<double>::quiet_NaN() : fArithmetic.Evaluate();
   }

private:
   /// A column, an element with its index as the argument, or a call of Sum$ or the like.
   struct Term {
      const std::vector<double> *column = nullptr;
      bool isPerImage = false;
      std::string function;
      std::vector<std::unique_ptr<ChainFormula>> arguments;
   };

   bool ReadsImages() const
   {
      return std::any_of(fTerms.begin(), fTerms.end(), [](const Term &term) { return term.isPerImage; });
   }

   Term Parse(const std::string &operand)
   {
      static const std::map<std::string, std::size_t> argumentCounts = {
         {"Sum$", 1}, {"Min$", 1}, {"Max$", 1}, {"Length$", 1}, {"MinIf$", 2}, {"MaxIf$", 2}, {"Alt$", 2}};
      Term term;
      const Word head = Words(operand).front();
      const bool isOverImages = head.next == '(' && head.text != "Alt$";
      for (const auto &argument : Arguments(operand))
         term.arguments.emplace_back(new ChainFormula(argument, fEvent, isOverImages));
      if (head.next == '(') {
         if (!argumentCounts.count(head.text) || argumentCounts.at(head.text) != term.arguments.size())
            throw std::runtime_error("a chain cannot compute '" + operand + "'");
         term.function = head.text;
      } else {
         if (!fEvent.columns.count(head.text))
            throw std::runtime_error("neither the events nor an earlier stage have a column '" + head.text + "'");
         term.column = &fEvent.columns.at(head.text);
         term.isPerImage = IsPerImage(head.text) && term.arguments.empty();
      }
      return term;
   }

   /// What stands between an operand's brackets, split at the commas.
   static std::vector<std::string> Arguments(const std::string &operand)
   {
      std::vector<std::string> arguments;
      std::size_t start = std::min(operand.find_first_of("(["), operand.size()) + 1;
      for (std::size_t at = start; at < operand.size(); ++at) {
         if (operand[at] == '(' || operand[at] == '[') {
            at = SkipBrackets(operand, at) - 1;
         } else if (operand[at] == ',' || at + 1 == operand.size()) {
            if (operand.find_first_not_of(' ', start) < at)
               arguments.push_back(operand.substr(start, at - start));
            start = at + 1;
         }
      }
      return arguments;
   }

   double Value(Term &term)
   {
      if (term.arguments.empty())
         return term.column->front();
      for (auto &argument : term.arguments)
         argument->Prepare();
      ChainFormula &first = *term.arguments.front(), &last = *term.arguments.back();
      fIsAbsent = fIsAbsent || last.fIsAbsent;
      if (term.function == "Alt$")
         return first.fIsAbsent ? last.At(0) : first.At(0);
      fIsAbsent = fIsAbsent || first.fIsAbsent;
      if (!term.column)
         return Reduce(term);
      const double index = first.At(0);
      fIsAbsent = fIsAbsent || !(index >= 0 && index < term.column->size());
      return fIsAbsent ? 0 : (*term.column)[static_cast<std::size_t>(index)];
   }

   /// Sum$ or the like. No image gives 0.
   double Reduce(Term &term)
   {
      ChainFormula &values = *term.arguments.front(), &condition = *term.arguments.back();
      const std::size_t rows = fEvent.Rows(values.ReadsImages() || condition.ReadsImages());
      if (term.function == "Length$")
         return static_cast<double>(rows);
      const bool isSum = term.function == "Sum$", isMinimum = term.function.compare(0, 3, "Min") == 0;
      double result = 0;
      bool isFirst = true;
      for (std::size_t row = 0; row < rows; ++row) {
         if (term.arguments.size() == 2 && condition.At(row) == 0)
            continue;
         const double value = values.At(row);
         if (isSum)
            result += value;
         else if (isFirst || (isMinimum ? value < result : value > result))
            result = value;
         isFirst = false;
      }
      return result;
   }

   ChainEvent &fEvent;
   Arithmetic fArithmetic;
   std::vector<Term> fTerms;
   bool fIsAbsent = false;
};

} // namespace tmvapy

#endif
