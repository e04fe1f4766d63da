// Checks of the user's trees and branches. Used by TreeReader.h and ChainReader.h.
#ifndef TMVAPY_TREES_H
#define TMVAPY_TREES_H

#include <TBranch.h>
#include <TFile.h>
#include <TLeaf.h>
#include <TROOT.h>
#include <TTree.h>
#include <TVirtualMutex.h>

#include <atomic>
#include <stdexcept>
#include <string>
#include <vector>

namespace tmvapy {

/// The tree behind a pointer from TFile::Get, which is null if the file has none of that name.
inline TTree &Existing(TTree *tree)
{
   if (!tree)
      throw std::runtime_error("the tree is a null pointer. Check its file and name: tmvapy convert calls it 'events'.");
   return *tree;
}

/// Loads entries, and tells when a TChain may have closed a file, which deletes its leaves.
/// The number of the tree cannot tell that alone: the user's Draw may leave a file and open it again, and
/// a friend's files may end elsewhere. Nor can the chain's Notify, which Draw and MakeClass take over.
class EntryLoader : public TObject {
public:
   explicit EntryLoader(TTree &tree) : fTree(tree)
   {
      tree.LoadTree(0);
      fTreeNumber = tree.GetTreeNumber();
      R__LOCKGUARD(gROOTMutex);
      gROOT->GetListOfCleanups()->Add(this);
   }
   EntryLoader(const EntryLoader &) = delete;
   EntryLoader &operator=(const EntryLoader &) = delete;
   ~EntryLoader() override
   {
      if (!TROOT::Initialized())
         return;
      R__LOCKGUARD(gROOTMutex);
      gROOT->GetListOfCleanups()->Remove(this);
   }

   /// Loads the entry. If its leaves may be new, it calls `findLeaves`, and again next time if that throws.
   template <typename Function>
   void Load(Long64_t entry, Function findLeaves)
   {
      if (fTree.LoadTree(entry) < 0)
         throw std::runtime_error("cannot read entry " + std::to_string(entry));
      if (!fHasSeenDeletion && fTree.GetTreeNumber() == fTreeNumber)
         return;
      findLeaves();
      fTreeNumber = fTree.GetTreeNumber();
      fHasSeenDeletion = false;
   }

   /// ROOT calls it, from any thread, when a file, a tree or a histogram is deleted.
   void RecursiveRemove(TObject *) override { fHasSeenDeletion = true; }

private:
   TTree &fTree;
   int fTreeNumber = -1;
   std::atomic<bool> fHasSeenDeletion{false};
};

/// The branches that a formula reads. TTreeFormula would take 0, or an earlier entry's value, for one
/// that is switched off or that a later file of a TChain lacks.
class UsedBranches {
public:
   explicit UsedBranches(TTree &tree) : fTree(tree) {}

   /// Passes over a name that is no leaf, such as that of a function.
   void Add(const std::string &name)
   {
      if (TLeaf *leaf = fTree.FindLeaf(name.c_str())) {
         fNames.push_back(name);
         AddBranches(*leaf);
      }
   }

   /// Call it when a chain has moved to another file.
   void Update()
   {
      fBranches.clear();
      for (const auto &name : fNames) {
         TLeaf *leaf = fTree.FindLeaf(name.c_str());
         const TFile *file = fTree.GetCurrentFile();
         if (!leaf)
            throw std::runtime_error(std::string(file ? file->GetName() : "a file") + ": has no branch '" + name + "'");
         AddBranches(*leaf);
      }
   }

   void RequireSwitchedOn() const
   {
      for (const TBranch *branch : fBranches)
         if (branch->TestBit(kDoNotProcess))
            throw std::runtime_error(std::string("the branch '") + branch->GetName() +
                                     "' is switched off, and the model reads it. Switch it on with SetBranchStatus.");
   }

private:
   void AddBranches(TLeaf &leaf)
   {
      fBranches.push_back(leaf.GetBranch());
      if (leaf.GetLeafCount())
         fBranches.push_back(leaf.GetLeafCount()->GetBranch());
   }

   TTree &fTree;
   std::vector<std::string> fNames;
   std::vector<const TBranch *> fBranches;
};

} // namespace tmvapy

#endif
