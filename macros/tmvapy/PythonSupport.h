// Loops that tmvapy's Python side runs in C++. Not for use in other code.
#ifndef TMVAPY_PYTHONSUPPORT_H
#define TMVAPY_PYTHONSUPPORT_H

#include <ROOT/RVec.hxx>
#include <TLeaf.h>
#include <TMethodCall.h>
#include <TROOT.h>
#include <TTree.h>
#include <TTreeFormula.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace tmvapy {
namespace python {

/// Calls a function of numbers per event. Argument i of event e is arguments[i * size + e].
inline void Call(TMethodCall &function, const double *arguments, std::size_t count,
                 std::size_t size, double *results)
{
   const bool isInteger = function.ReturnType() == TMethodCall::kLong;
   for (std::size_t event = 0; event < size; ++event) {
      function.ResetParam();
      for (std::size_t i = 0; i < count; ++i)
         function.SetParam(arguments[i * size + event]);
      if (isInteger) {
         Longptr_t integer = 0;
         function.Execute(integer);
         results[event] = integer;
      } else {
         function.Execute(results[event]);
      }
   }
}

/// One column of consecutive entries of a tree, chain or friend.
struct Column {
   bool isArray = false;
   std::vector<Long64_t> counts, integers;
   std::vector<double> reals;
   std::vector<std::string> texts;

   Column(TTree &tree, const char *name, Long64_t first, Long64_t end, bool isInteger)
   {
      std::unique_ptr<TTreeFormula> formula;
      int treeNumber = -1;
      for (Long64_t entry = first; entry < end; ++entry) {
         if (tree.LoadTree(entry) < 0)
            throw std::runtime_error("cannot read entry " + std::to_string(entry));
         if (!formula || tree.GetTreeNumber() != treeNumber) {
            treeNumber = tree.GetTreeNumber();
            formula.reset(new TTreeFormula("tmvapy", name, &tree));
            if (formula->GetNdim() == 0)
               throw std::runtime_error(std::string("a file lacks the column ") + name);
            isArray = formula->GetMultiplicity() > 0 && !formula->IsString() && !IsNumber(formula->GetLeaf(0));
         }
         if (tree.GetListOfFriends()) // a friend chain moves on to its next file by itself
            formula->UpdateFormulaLeaves();
         for (int i = 0; i < formula->GetNcodes(); ++i)
            if (auto *leaf = formula->GetLeaf(i))
               CheckHasEntry(*leaf, name, entry);
         counts.push_back(formula->GetNdata());
         if (formula->IsString())
            texts.push_back(formula->EvalStringInstance());
         else
            for (int i = 0; i < counts.back(); ++i) {
               if (isInteger)
                  integers.push_back(formula->EvalInstance64(i));
               else
                  reals.push_back(formula->EvalInstance(i));
            }
      }
   }

   /// Reads a branch of one leaf, whose name TTreeFormula would take for a formula.
   static Column OfBranch(TTree &tree, const char *name, Long64_t first, Long64_t end, bool isInteger)
   {
      Column column(tree, name, 0, 0, isInteger);
      for (Long64_t entry = first; entry < end; ++entry) {
         auto *branch = tree.LoadTree(entry) < 0 ? nullptr : tree.GetBranch(name);
         if (!branch || branch->IsA() != TBranch::Class() || branch->GetNleaves() != 1)
            throw std::runtime_error(std::string("ROOT cannot read '") + name + "' by that name. Give the file's path.");
         auto *leaf = static_cast<TLeaf *>(branch->GetListOfLeaves()->First());
         CheckHasEntry(*leaf, name, entry);
         if (branch->GetEntry(branch->GetTree()->GetReadEntry()) < 0)
            throw std::runtime_error("cannot read entry " + std::to_string(entry));
         if (leaf->InheritsFrom("TLeafC")) {
            column.texts.push_back(static_cast<const char *>(leaf->GetValuePointer()));
            continue;
         }
         column.isArray = leaf->GetLeafCount() || leaf->GetLenStatic() > 1;
         column.counts.push_back(leaf->GetLen());
         for (int i = 0; i < column.counts.back(); ++i) {
            if (isInteger)
               column.integers.push_back(leaf->GetValueLong64(i));
            else
               column.reals.push_back(leaf->GetValue(i));
         }
      }
      return column;
   }

   /// TTreeFormula takes even these for arrays, if they belong to a friend with an index.
   static bool IsNumber(TLeaf *leaf)
   {
      return leaf && !leaf->GetLeafCount() && leaf->GetLenStatic() == 1 && gROOT->GetType(leaf->GetTypeName());
   }

   /// Where a friend has no entry, ROOT would give the values of an earlier one.
   static void CheckHasEntry(TLeaf &leaf, const char *name, Long64_t entry)
   {
      const TTree *owner = leaf.GetBranch()->GetTree();
      if (owner->GetReadEntry() < 0 || owner->GetReadEntry() >= owner->GetEntriesFast())
         throw std::runtime_error(std::string("the friend that holds '") + name + "' has no entry for row " +
                                  std::to_string(entry));
   }
};

/// A 64-bit hash of an event's values, which identifies it in any order of an RDataFrame's rows.
class Key {
public:
   template <typename T>
   Key &operator()(const T &number)
   {
      const double value = number;
      ULong64_t bits;
      std::memcpy(&bits, &value, sizeof bits);
      fHash = (fHash ^ bits) + 0x9e3779b97f4a7c15;
      fHash = (fHash ^ fHash >> 30) * 0xbf58476d1ce4e5b9;
      fHash = (fHash ^ fHash >> 27) * 0x94d049bb133111eb;
      fHash ^= fHash >> 31;
      return *this;
   }
   template <typename T>
   Key &operator()(const ROOT::RVec<T> &numbers)
   {
      for (const auto &number : numbers)
         (*this)(number);
      return (*this)(numbers.size());
   }
   Key &operator()(const std::string &text) { return (*this)(std::hash<std::string>()(text)); }
   ULong64_t Value() const { return fHash; }

private:
   ULong64_t fHash = 0;
};

/// The function behind an RDataFrame column: values by sorted key. Copies share the table.
template <typename T>
class Lookup {
public:
   Lookup(const ULong64_t *keys, const double *values, std::size_t size)
      : fKeys(std::make_shared<std::vector<ULong64_t>>(keys, keys + size)),
        fValues(std::make_shared<std::vector<T>>(values, values + size))
   {
   }

   T operator()(ULong64_t key) const
   {
      const auto found = std::lower_bound(fKeys->begin(), fKeys->end(), key);
      if (found == fKeys->end() || *found != key)
         throw std::runtime_error("tmvapy: the model's inputs changed since Model.define read them");
      return (*fValues)[found - fKeys->begin()];
   }

private:
   std::shared_ptr<std::vector<ULong64_t>> fKeys;
   std::shared_ptr<std::vector<T>> fValues;
};

} // namespace python
} // namespace tmvapy

#endif
