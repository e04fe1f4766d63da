// The index of a chain of format 1, as today's format would hold it. Used by ChainReader.h.
//
// There, all that could not be computed was 0. This writes those zeros out, in the same way as
// with_zeros_written_out in tmvapy's Python migrations.
#ifndef TMVAPY_CHAINFORMAT1_H
#define TMVAPY_CHAINFORMAT1_H

#include "ChainFormula.h"
#include "ChainIndex.h"
#include "ModelIndex.h"

#include <functional>

namespace tmvapy {

inline Syntax OrZero(const Syntax &formula)
{
   return Syntax::Call("or", {formula, Syntax::Number(0)});
}

/// A formula that gives what TTree::Draw does, and takes 0 for the columns `zeros` where they are missing.
inline Syntax WithGuardsOfDraw(Syntax node, const std::vector<std::string> &zeros = {})
{
   if (node.kind == Syntax::kColumn && std::count(zeros.begin(), zeros.end(), node.name))
      return OrZero(node);
   if (node.kind != Syntax::kCall || node.name == "[]" || node.arguments.empty())
      return node;
   for (auto &argument : node.arguments)
      argument = WithGuardsOfDraw(argument, zeros);
   const std::string &name = node.name;
   const Syntax &last = node.arguments.back(), zero = Syntax::Number(0), size = Syntax::Call("abs", {last});
   const auto zeroIf = [&](const char *comparison, const Syntax &value, double bound) {
      return Syntax::Call("?:", {Syntax::Call(comparison, {value, Syntax::Number(bound)}), zero, node});
   };
   if (name == "sqrt")
      return Syntax::Call(name, {size});
   if (name == "/")
      return zeroIf("==", last, 0);
   if (name == "log" || name == "log10")
      return zeroIf("<=", last, 0);
   if (name == "acosh")
      return zeroIf("<", last, 1);
   if (name == "asin" || name == "acos" || name == "atanh")
      return zeroIf(">", size, 1);
   return name.back() == '$' && name != "Alt$" ? OrZero(node) : node;
}

/// The columns that any formula of a chain reads.
inline std::set<std::string> ColumnsRead(const ChainIndex &index)
{
   std::set<std::string> names;
   const std::function<void(const Syntax &)> add = [&](const Syntax &node) {
      names.insert(node.name);
      std::for_each(node.arguments.begin(), node.arguments.end(), add);
   };
   for (const auto &stage : index.stages) {
      for (const auto *definitions : {&stage.inputs, &stage.results})
         for (const auto &definition : *definitions)
            add(definition.formula);
      if (stage.forests.empty())
         continue;
      const ModelIndex model(index.folder + "/" + stage.name);
      for (const auto &formulas : {model.variables, model.coordinates, {model.selection}})
         for (const auto &formula : formulas)
            for (const Word &word : Words(formula))
               names.insert(word.text);
   }
   return names;
}

/// What an event needs for a result: that no stage has failed without a formula looking at its flag.
inline Syntax NoUnnoticedFailure(const ChainIndex &index)
{
   const auto read = ColumnsRead(index);
   std::string condition = "1";
   for (auto stage = index.stages.begin(); stage + 1 < index.stages.end(); ++stage) {
      if (stage->forests.empty() || !ModelIndex(index.folder + "/" + stage->name).selection.empty())
         continue;
      const std::string flag = (stage->perImage ? "image_" : "") + stage->name + "_ok";
      if (stage->perImage)
         condition += (read.count(flag) ? " && Sum$(" : " && Min$(") + flag + ") > 0";
      else if (!read.count(flag))
         condition += " && " + flag;
   }
   return FormulaParser::Parse(condition);
}

inline ChainIndex FromFormat1(ChainIndex index)
{
   const Syntax isSound = NoUnnoticedFailure(index);
   for (auto &stage : index.stages) {
      for (auto &input : stage.inputs) {
         input.formula = WithGuardsOfDraw(input.formula);
         if (input.name == "reconstructed")
            input.formula = Syntax::Call("&&", {input.formula, isSound});
         input.formula = OrZero(input.formula);
      }
      for (auto &result : stage.results)
         result.formula = OrZero(WithGuardsOfDraw(result.formula, stage.estimates));
      if (stage.estimates.empty())
         continue;
      const std::string flag = (stage.perImage ? "image_" : "") + stage.name + "_ok";
      stage.results.insert(stage.results.begin(), {flag, FormulaParser::Parse("TMath::Finite(" + stage.estimates[0] + ")")});
      const bool isFinalRegression = &stage == &index.stages.back() && stage.estimates[0] != stage.name;
      for (const auto &name : stage.estimates)
         if (!isFinalRegression)
            stage.results.push_back({name, OrZero(FormulaParser::Parse(name))});
   }
   const std::set<std::string> neverMissing = {"n_images", "runNumber", "eventNumber", "shower_key", "time_s"};
   ChainIndex::Stage zeros{"zeros_of_format_1", false, {}, {}, {}, {}, {}};
   for (auto &column : index.columns) {
      if (column.use == "zero")
         column.use = "missing";
      if (neverMissing.count(column.name))
         continue;
      zeros.results.push_back({column.name, OrZero(FormulaParser::Parse(column.name))});
      zeros.working.push_back(column.name);
   }
   index.stages.insert(index.stages.begin(), zeros);
   return index;
}

} // namespace tmvapy

#endif
