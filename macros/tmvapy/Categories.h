// The categories of a weight file of TMVA's Category method. Used by WeightsReader.h.
#ifndef TMVAPY_CATEGORIES_H
#define TMVAPY_CATEGORIES_H

#include "Words.h"
#include "Xml.h"

#include <TTree.h>
#include <TTreeFormula.h>

#include <algorithm>
#include <cctype>
#include <memory>

namespace tmvapy {

class Categories {
public:
   /// `file` is the whole weight file, and `path` stands in error messages.
   Categories(Xml &file, const std::string &path) : fPath(path)
   {
      for (auto weights : file.Children(file.Root(), "Weights"))
         for (auto method : file.Children(weights)) {
            if (file.Text(method, "Method").find("Category::") != std::string::npos)
               throw std::runtime_error(path + ": a Category within a Category is not supported");
            fCuts.push_back(file.Text(method, "Cut"));
            fLabels += ":" + file.Text(method, "Variables") + ":";
         }
   }

   /// Whether a cut reads this spectator, or a category's method takes it as a variable.
   bool Need(const std::string &expression, const std::string &label) const
   {
      const auto reads = [&](const std::string &cut) { return Mentions(cut, expression); };
      return fLabels.find(":" + label + ":") != std::string::npos || std::any_of(fCuts.begin(), fCuts.end(), reads);
   }

   /// Checks and compiles the cuts, as the Reader will, on `values`: one for each of `inputs`.
   void Bind(const std::vector<std::string> &inputs, float *values)
   {
      fTree.reset(new TTree("categories", "", 99, nullptr)); // in no directory
      for (const auto &input : inputs)
         fTree->Branch(input.c_str(), values++, (input + "/F").c_str());
      for (const auto &cut : fCuts) {
         CheckWords(cut, inputs);
         fFormulas.emplace_back(new TTreeFormula("category", cut.c_str(), fTree.get()));
         if (fFormulas.back()->GetNdim() == 0)
            Refuse(cut, "cannot be computed from the variables and spectators");
      }
   }

   /// Whether the bound values lie in a category. The Reader would give any other event a 0.
   bool HoldEvent()
   {
      const auto passes = [](const std::unique_ptr<TTreeFormula> &cut) { return cut->EvalInstance(0) > 0.5; };
      const auto count = std::count_if(fFormulas.begin(), fFormulas.end(), passes);
      if (count > 1)
         throw std::runtime_error(fPath + ": an event passes several Category cuts, which must not overlap");
      return count == 1;
   }

private:
   static bool InWord(unsigned char c) { return std::isalnum(c) || c == '_' || c == '.'; }

   /// Whether `part` stands in `text`, and not just within a longer name.
   static bool Mentions(std::string text, const std::string &part)
   {
      text.erase(std::remove(text.begin(), text.end(), ' '), text.end());
      text = " " + text + " ";
      for (auto at = text.find(part, 1); at < text.size() - 1; at = text.find(part, at + 1))
         if (!InWord(text[at - 1]) && !InWord(text[at + part.size()]))
            return true;
      return false;
   }

   /// TTreeFormula would call any function that ROOT knows, so a cut may hold only arithmetic.
   void CheckWords(const std::string &cut, const std::vector<std::string> &inputs) const
   {
      for (std::size_t at = 0; at < cut.size();) {
         if (!InWord(cut[at])) {
            if (std::string(" +-*/%^<>=!&|?:,()[]").find(cut[at]) == std::string::npos)
               Refuse(cut, std::string("holds the character ") + cut[at]);
            ++at;
            continue;
         }
         const bool isOfTMath = cut.compare(at, 7, "TMath::") == 0;
         const std::size_t start = at;
         if (isOfTMath)
            at += 7;
         while (at < cut.size() && InWord(cut[at]))
            ++at;
         const std::string word = cut.substr(start, at - start);
         const std::size_t next = cut.find_first_not_of(' ', at);
         const bool isCall = next != std::string::npos && cut[next] == '(';
         const bool isNumber = word.find_first_not_of("0123456789.eE") == std::string::npos && !std::isalpha(word[0]);
         const auto declares = [&](const std::string &input) { return Mentions(input, word); };
         if (isCall && !IsMathematical(word))
            Refuse(cut, "calls the unknown function '" + word + "'");
         if (!isCall && !isNumber && word != "pi" && std::none_of(inputs.begin(), inputs.end(), declares))
            Refuse(cut, "needs '" + word + "', which is neither a variable nor a spectator");
      }
   }

   [[noreturn]] void Refuse(const std::string &cut, const std::string &cause) const
   {
      throw std::runtime_error(fPath + ": the Category cut '" + cut + "' " + cause);
   }

   std::string fPath, fLabels;
   std::vector<std::string> fCuts;
   std::unique_ptr<TTree> fTree;
   std::vector<std::unique_ptr<TTreeFormula>> fFormulas;
};

} // namespace tmvapy

#endif
