// The words of a formula. Used by the other headers.
#ifndef TMVAPY_WORDS_H
#define TMVAPY_WORDS_H

#include <TString.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace tmvapy {

/// A name in a formula, and its place there.
struct Word {
   std::string text;
   std::size_t start, end;
   char next; ///< the first character after it that is no space, or 0
};

/// The names of columns and functions, in their order. Numbers and quoted text are left out.
inline std::vector<Word> Words(const std::string &formula)
{
   std::vector<Word> words;
   for (std::size_t at = 0; at < formula.size();) {
      const std::size_t start = at;
      while (at < formula.size()) {
         const unsigned char c = formula[at];
         if (formula.compare(at, 2, "::") == 0)
            at += 2;
         else if (std::isalnum(c) || c == '_' || c == '.' || c == '$')
            ++at;
         else
            break;
      }
      if (at == start) {
         at = formula[at] == '"' ? std::min(formula.find('"', at + 1), formula.size()) + 1 : at + 1;
         continue;
      }
      const std::string text = formula.substr(start, at - start);
      const bool isNumber = std::isdigit(text[text[0] == '.']);
      if (!isNumber)
         words.push_back({text, start, at, formula[std::min(formula.find_first_not_of(' ', at), formula.size())]});
   }
   return words;
}

/// The names as a list for a message.
inline std::string Listed(const std::vector<std::string> &names)
{
   std::string text;
   for (const auto &name : names)
      text += (text.empty() ? "" : ", ") + name;
   return text.empty() ? "none" : text;
}

inline std::string WithoutSpaces(std::string formula)
{
   formula.erase(std::remove(formula.begin(), formula.end(), ' '), formula.end());
   return formula;
}

/// The position after the bracket that closes the first one from `at` on.
inline std::size_t SkipBrackets(const std::string &text, std::size_t at)
{
   at = text.find_first_of("([", at);
   for (int depth = 0; at < text.size(); ++at) {
      depth += (text[at] == '(' || text[at] == '[') - (text[at] == ')' || text[at] == ']');
      if (depth == 0)
         return at + 1;
   }
   return text.size();
}

/// What a formula reads: columns, elements such as a[0], and whole calls of Sum$ and its kin.
inline std::vector<Word> Operands(const std::string &formula)
{
   std::vector<Word> operands;
   for (Word word : Words(formula)) {
      const bool isWithinLast = !operands.empty() && word.start < operands.back().end;
      const bool isCall = word.next == '(', isReduction = isCall && word.text.back() == '$';
      if (isWithinLast || (isCall && !isReduction) || (word.text == "pi" && word.next != '['))
         continue;
      if (isReduction || word.next == '[')
         word.end = SkipBrackets(formula, word.end);
      while (formula[word.end] == '[') // further dimensions
         word.end = SkipBrackets(formula, word.end);
      word.text = formula.substr(word.start, word.end - word.start);
      operands.push_back(word);
   }
   return operands;
}

/// Whether a function only computes a number. TTreeFormula would call any that ROOT knows.
inline bool IsMathematical(const std::string &function)
{
   static const std::set<std::string> known = {
      "abs",  "fabs", "sqrt", "sq",   "pow",  "hypot", "exp",   "log",  "log10", "log2",  "sin",
      "cos",  "tan",  "asin", "acos", "atan", "atan2", "sinh",  "cosh", "tanh",  "asinh", "acosh",
      "atanh", "min", "max",  "fmod", "sign", "int",   "floor", "ceil", "round"};
   const bool isOfTMath = function.compare(0, 7, "TMath::") == 0 && function.find_first_of(".:", 7) == std::string::npos;
   return isOfTMath || known.count(function);
}

/// Whether a formula deals with missing values itself, so that a NaN in it need not spoil it.
inline bool HandlesMissing(const std::string &formula)
{
   for (const char *word : {"?", "Alt$", "TMath::IsNaN", "TMath::Finite"})
      if (formula.find(word) != std::string::npos)
         return true;
   return false;
}

/// Refuses the names that only tmvapy's Python side can read.
inline void RequirePlainNames(const std::string &formula)
{
   bool inString = false;
   for (const unsigned char c : formula) {
      inString ^= c == '"';
      if (!inString && (c == '`' || c > 127))
         throw std::runtime_error("formula '" + std::string(TString(formula).ReplaceAll("\\u0020", " ").Data()) +
                                  "': TTreeFormula cannot read a name in backticks or "
                                  "beyond ASCII. Pass the values to BandedReader, or use `tmvapy apply`.");
   }
}

} // namespace tmvapy

#endif
