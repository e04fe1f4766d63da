// The syntax tree of a chain's formula. Used by ChainFormula.h.
#ifndef TMVAPY_FORMULASYNTAX_H
#define TMVAPY_FORMULASYNTAX_H

#include "Words.h"

#include <cstdlib>

namespace tmvapy {

/// A number, a column, or a call. Indexing is the function "[]", and negation "neg".
struct Syntax {
   enum Kind { kNumber, kColumn, kCall } kind;
   std::string name;
   std::vector<Syntax> arguments;
   double number;

   static Syntax Number(double value) { return {kNumber, "", {}, value}; }
   static Syntax Call(const std::string &function, const std::vector<Syntax> &arguments)
   {
      return {kCall, function, arguments, 0};
   }
};

/// Groups the operators as TTreeFormula does, and as tmvapy/io/formulas/syntax.py, which has
/// checked every formula of a trained chain.
class FormulaParser {
public:
   static Syntax Parse(const std::string &text)
   {
      RequirePlainNames(text);
      FormulaParser parser(text);
      const Syntax formula = parser.Conditional();
      parser.Expect("");
      return formula;
   }

private:
   explicit FormulaParser(const std::string &text) : fText(text) { Advance(); }

   /// Makes the next word of the text fAhead. At the end, that is empty.
   void Advance()
   {
      fAt = std::min(fText.find_first_not_of(" \t\n", fAt), fText.size());
      const char *start = fText.c_str() + fAt;
      const auto isOfName = [](unsigned char c) { return std::isalnum(c) || c == '_' || c == '$'; };
      std::size_t length = 0;
      if (std::isdigit(static_cast<unsigned char>(*start)) || *start == '.') {
         char *end;
         std::strtod(start, &end);
         length = std::max<std::size_t>(end - start, 1);
      } else if (isOfName(*start)) {
         while (isOfName(start[length]) || fText.compare(fAt + length, 2, "::") == 0)
            length += start[length] == ':' ? 2 : 1;
      } else if (*start) {
         static const std::set<std::string> pairs = {"&&", "||", "<<", ">>", "<=", ">=", "==", "!=", "**"};
         length = pairs.count(fText.substr(fAt, 2)) ? 2 : 1;
      }
      fAhead = fText.substr(fAt, length);
      fAt += length;
      if (fAhead == "**")
         fAhead = "^";
      // Two signs in a row are one.
      const std::size_t next = fText.find_first_not_of(' ', fAt);
      if ((fAhead == "+" || fAhead == "-") && next != std::string::npos && (fText[next] == '+' || fText[next] == '-')) {
         const bool isMinus = fAhead == "-";
         Advance();
         fAhead = isMinus == (fAhead == "-") ? "+" : "-";
      }
   }

   bool Accept(const std::string &word)
   {
      if (fAhead != word)
         return false;
      Advance();
      return true;
   }

   void Expect(const std::string &word)
   {
      if (!Accept(word))
         throw std::runtime_error("formula '" + fText + "': cannot be read at '" + fAhead + "'");
   }

   /// The loosest operator has level 0. It is -1 for any other word.
   static int Level(const std::string &word)
   {
      static const std::vector<std::string> levels = {"||", "&&", "|", "&", "<", ">", "<=", ">=",
                                                      "==", "!=", "+", "-", "%", "*", "/",  "^"};
      const auto found = std::find(levels.begin(), levels.end(), word);
      return found == levels.end() ? -1 : static_cast<int>(found - levels.begin());
   }

   Syntax Conditional()
   {
      const Syntax condition = Binary(0);
      if (!Accept("?"))
         return condition;
      const Syntax ifTrue = Binary(0);
      Expect(":");
      return Syntax::Call("?:", {condition, ifTrue, Conditional()});
   }

   /// Operands joined by operators of the level `lowest` or tighter.
   Syntax Binary(int lowest)
   {
      Syntax left = Accept("-") ? Syntax::Call("neg", {Binary(std::max(lowest, Level("%")))}) : Operand();
      for (const std::string shift : {"<<", ">>"})
         if (Accept(shift))
            left = Syntax::Call(shift, {left, Operand()});
      while (Level(fAhead) >= lowest) {
         const std::string function = fAhead;
         const bool groupsLeft = function == "+" || function == "-" || function == "/" || function == "^";
         Advance();
         left = Syntax::Call(function, {left, Binary(Level(function) + groupsLeft)});
      }
      return left;
   }

   Syntax Operand()
   {
      if (Accept("!"))
         return Syntax::Call("!", {Operand()});
      if (Accept("(")) {
         const Syntax inside = Conditional();
         Expect(")");
         return inside;
      }
      const std::string word = fAhead;
      const unsigned char first = word.c_str()[0];
      if (!std::isalnum(first) && first != '.' && first != '_')
         Expect("(");
      Advance();
      if (std::isdigit(first) || first == '.')
         return Syntax::Number(std::strtod(word.c_str(), nullptr));
      if (Accept("(")) {
         std::vector<Syntax> arguments;
         while (!Accept(")")) {
            if (!arguments.empty())
               Expect(",");
            arguments.push_back(Conditional());
         }
         return Syntax::Call(word, arguments);
      }
      if (word == "pi")
         return Syntax::Call("TMath::Pi", {});
      const Syntax column = {Syntax::kColumn, word, {}, 0};
      if (!Accept("[") || Accept("]"))
         return column;
      const Syntax index = Conditional();
      Expect("]");
      return Syntax::Call("[]", {column, index});
   }

   std::string fText, fAhead;
   std::size_t fAt = 0;
};

} // namespace tmvapy

#endif
