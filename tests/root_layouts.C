// Writes trees in the layouts that users have, and two weight files with arrays as inputs.
#include <TFile.h>
#include <TMVA/DataLoader.h>
#include <TMVA/Factory.h>
#include <TClonesArray.h>
#include <TRandom.h>
#include <TTree.h>
#include <TVector2.h>
#include <TVector3.h>

const int kEntries = 20;

void objects()
{
   TFile file("objects.root", "RECREATE");
   TTree tree("t", "");
   TVector2 one, two, dotted, whole, event;
   std::pair<float, float> p, q;
   TClonesArray tracks("TVector3");
   int run = 7, n;
   float grid[3][4], rows[5][2], cube[2][2][2], weight, width, energy;
   struct { float x, y; } core;
   std::vector<std::vector<float>> nested;
   tree.Branch("run", &run);
   tree.Branch("one", &one, 32000, 99);
   tree.Branch("two", &two, 32000, 99);
   tree.Branch("dotted.", &dotted, 32000, 99);
   tree.Branch("whole", &whole, 32000, 0);
   tree.Branch("event", &event, 32000, 0);
   tree.Branch("p", &p);
   tree.Branch("q", &q);
   tree.Branch("tracks", &tracks);
   tree.Branch("n", &n);
   tree.Branch("grid", grid, "grid[3][4]/F");
   tree.Branch("rows", rows, "rows[n][2]/F");
   tree.Branch("cube", cube, "cube[2][2][2]/F");
   tree.Branch("nested", &nested);
   tree.Branch("DispAbsSumWeigth", &weight, "DispAbsSumWeight/F");
   tree.Branch("core", &core, "x/F:y/F");
   tree.Branch("Width (deg)", &width, "w/F");
   tree.Branch("\xc3\xa9nergie", &energy, "e/F");
   tree.SetAlias("radius", "sqrt(core.x^2+core.y^2)");
   tree.SetAlias("twice", "radius+radius");
   tree.SetAlias("first_row", "rows[0][1]");
   tree.SetAlias("table", "grid");
   tree.SetAlias("doubled", "2*tracks.fX");
   tree.SetAlias("constant", "3");
   tree.SetAlias("run", "99");
   tree.SetAlias("circle", "circle+1");
   tree.SetAlias("call", "gSystem->GetPid()");
   for (int i = 0; i < kEntries; ++i) {
      for (auto *vector : {&one, &two, &dotted, &whole, &event})
         vector->Set(gRandom->Gaus(), gRandom->Gaus());
      p = {i, 1}, q = {-i, 2}, core = {float(i), 2}, n = i % 5;
      weight = gRandom->Rndm(), width = gRandom->Rndm(), energy = gRandom->Rndm();
      gRandom->RndmArray(12, *grid), gRandom->RndmArray(10, *rows), gRandom->RndmArray(8, **cube);
      tracks.Clear(), nested.clear();
      for (int k = 0; k < n; ++k) {
         new (tracks[k]) TVector3(i, k, gRandom->Gaus());
         nested.emplace_back((i + k) % 3 + 1, gRandom->Gaus());
      }
      tree.Fill();
   }
   tree.Write();
}

/// A tree whose event numbers start at `first` and go on in steps of `step`.
TTree *numbered(const char *name, const char *branch, int entries, int first = 0, int step = 1)
{
   auto *tree = new TTree(name, "");
   int run = 7, event;
   float value, shared;
   tree->Branch("run", &run), tree->Branch("event", &event);
   tree->Branch(branch, &value), tree->Branch("shared", &shared);
   for (int i = 0; i < entries; ++i) {
      event = first + i * step, value = gRandom->Gaus(), shared = gRandom->Gaus();
      tree->Fill();
   }
   tree->ResetBranchAddresses();
   return tree;
}

void friends()
{
   for (TString name : {"far", "gone"}) {
      TFile file(name + ".root", "RECREATE");
      numbered(name, "in_" + name, kEntries)->Write();
   }
   TFile file("friends.root", "RECREATE");
   numbered("near", "in_near", kEntries)->Write();
   numbered("brief", "in_brief", kEntries / 2)->Write();
   auto *indexed = numbered("indexed", "in_indexed", kEntries, kEntries - 1, -1);
   indexed->BuildIndex("run", "event");
   indexed->Write();
   auto *sparse = numbered("sparse", "in_sparse", kEntries / 2, 0, 2);
   sparse->BuildIndex("event");
   sparse->Write();
   auto *tree = numbered("t", "own", kEntries);
   for (auto name : {"nick=near", "brief", "indexed", "sparse"})
      tree->AddFriend(name);
   tree->AddFriend("far", "far.root");
   tree->AddFriend("gone", "gone.root");
   tree->SetAlias("both", "own+far.in_far");
   tree->Write();
}

void unclosed(const char *name, const char *option)
{
   TFile file("open.root", "RECREATE");
   numbered("t", "w", kEntries)->AutoSave(option);
   file.Flush();
   gSystem->CopyFile("open.root", name, true);
}

void weights()
{
   TFile file("arrays.root", "RECREATE");
   TTree tree("t", "");
   int id;
   float a, y;
   std::vector<float> v(3);
   tree.Branch("id", &id), tree.Branch("a", &a), tree.Branch("y", &y), tree.Branch("v", &v);
   for (id = 0; id < 400; ++id) {
      y = id % 2, a = gRandom->Gaus(y);
      for (int k = 0; k < 3; ++k)
         v[k] = gRandom->Gaus(y * k);
      tree.Fill();
   }
   tree.Write();
   TFile output("factory.root", "RECREATE");
   TMVA::Factory factory("job", &output, "Silent:!DrawProgressBar:AnalysisType=Classification");
   auto *loader = new TMVA::DataLoader("set");
   loader->AddVariablesArray("v", 3);
   loader->AddVariable("a");
   loader->AddSpectator("id");
   loader->SetInputTrees(&tree, "y>0", "y==0");
   loader->PrepareTrainingAndTestTree("", "");
   factory.BookMethod(loader, TMVA::Types::kBDT, "BDT", "NTrees=5");
   factory.BookMethod(loader, TMVA::Types::kFisher, "Fisher", "");
   factory.TrainAllMethods(), factory.TestAllMethods(), factory.EvaluateAllMethods();
}

void root_layouts()
{
   objects();
   friends();
   gSystem->Unlink("gone.root");
   unclosed("saved.root", "SaveSelf");
   unclosed("unsaved.root", "");
   weights();
}
