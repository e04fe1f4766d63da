// Gives a booked BDT its nodes from arrays, which is far quicker than TMVA's XML parser.
// Only tmvapy's Python applier uses it. mva/forest/trees.py describes the arrays.
#ifndef TMVAPY_FORESTNODES_H
#define TMVAPY_FORESTNODES_H

#include "WeightsReader.h"

#include <TMVA/DecisionTree.h>
#include <TMVA/MethodBDT.h>

namespace tmvapy {

/// A node to make copies of. TMVA lets only a derived class set the purity.
struct NodePattern : TMVA::DecisionTreeNode {
   using TMVA::DecisionTreeNode::fPurity;
};

/// Replaces the one node in each tree of a BDT. The new ones have all that TMVA evaluates with.
inline void SetForestNodes(WeightsReader &reader, const int *roots, int size, const int *left, const int *right,
                           const short *variable, const float *cut, const bool *cutType, const short *nodeType,
                           const float *response, const float *purity, int fisherSplits, const int *fisherNodes,
                           const double *fisher)
{
   auto &method = dynamic_cast<TMVA::MethodBDT &>(*reader.Reader().FindMVA("BDT"));
   std::vector<TMVA::DecisionTreeNode *> storage(size);
   TMVA::DecisionTreeNode **nodes = storage.data();
   NodePattern pattern;
   for (int i = 0; i < size; ++i) {
      pattern.SetSelector(variable[i]);
      pattern.SetCutValue(cut[i]);
      pattern.SetCutType(cutType[i]);
      pattern.SetNodeType(nodeType[i]);
      pattern.SetResponse(response[i]);
      pattern.fPurity = purity[i];
      nodes[i] = new TMVA::DecisionTreeNode(pattern);
   }
   for (int i = 0; i < size; ++i) {
      if (nodeType[i] == 0) {
         nodes[i]->SetLeft(nodes[left[i]]);
         nodes[i]->SetRight(nodes[right[i]]);
      }
   }
   for (int split = 0; split < fisherSplits; ++split)
      for (unsigned i = 0; i <= method.GetNvar(); ++i)
         nodes[fisherNodes[split]]->SetFisherCoeff(i, *fisher++);
   for (TMVA::DecisionTree *tree : method.GetForest()) {
      delete tree->GetRoot();
      tree->SetRoot(nodes[*roots++]);
   }
}

} // namespace tmvapy

#endif
