"""Trains small weight files of many kinds in the working folder, without tmvapy."""

import os

import numpy as np
import ROOT

BDT = "NTrees=15:MaxDepth=4:MinNodeSize=2%:"
CLASSIFIERS = {
    "ada": ("BDT", BDT),
    "ada_deep": ("BDT", "NTrees=5:MaxDepth=100:MinNodeSize=0.3%:nCuts=100"),
    "ada_purity": ("BDT", "NTrees=5:MaxDepth=100:MinNodeSize=0.3%:!UseYesNoLeaf"),
    "real_ada": ("BDT", BDT + "BoostType=RealAdaBoost"),
    "bagging": ("BDT", BDT + "BoostType=Bagging"),
    "random_forest": ("BDT", BDT + "BoostType=Bagging:UseRandomisedTrees:UseNvars=2"),
    "grad": ("BDT", BDT + "BoostType=Grad:Shrinkage=0.3"),
    "fisher_cuts": ("BDT", BDT + "UseFisherCuts:MinLinCorrForFisher=0.1"),
    "normalize": ("BDT", BDT + "VarTransform=N"),
    "decorrelate": ("BDT", BDT + "VarTransform=D"),
    "pca": ("BDT", BDT + "VarTransform=P"),
    "chained": ("BDT", BDT + "BoostType=Grad:VarTransform=N,D,P"),
    "gauss": ("BDT", BDT + "VarTransform=G"),
    "signal_only": ("BDT", BDT + "VarTransform=D_Signal"),
    "partial": ("BDT", BDT + "VarTransform=N(a)"),
    "preselection": ("BDT", BDT + "DoPreselection"),
    "Fisher": ("Fisher", ""),
    "Likelihood": ("Likelihood", ""),
    "KNN": ("KNN", ""),
    "MLP": ("MLP", "NCycles=3:HiddenLayers=4:VarTransform=N"),
    "SVM": ("SVM", "MaxIter=5"),
    "PDEFoam": ("PDEFoam", "nActiveCells=10:nSampl=100"),
    "Cuts": ("Cuts", "FitMethod=MC:SampleSize=2000:VarProp=FSmart"),
    "FDA": ("FDA", "Formula=(0)+(1)*x0:ParRanges=(-1,1);(-1,1):FitMethod=MC:SampleSize=100"),
}
MULTICLASS = {"multiclass": ("BDT", BDT + "BoostType=Grad:Shrinkage=0.3")}
REGRESSORS = {
    "regression_grad": ("BDT", BDT + "BoostType=Grad:Shrinkage=0.3"),
    "regression_median": ("BDT", BDT + "BoostType=AdaBoostR2"),
    "regression_bagging": ("BDT", BDT + "BoostType=Bagging"),
    "regression_normalize": ("BDT", BDT + "BoostType=Grad:VarTransform=N"),
    "regression_decorrelate": ("BDT", BDT + "BoostType=Grad:VarTransform=D"),
    "regression_linear": ("LD", ""),
}
alive = []


def tree(shift):
    rng = np.random.default_rng(shift)
    result, row = ROOT.TTree(f"class{shift}", ""), np.zeros(4, np.float32)
    for i, name in enumerate("abcy"):
        result.Branch(name, row[i:], f"{name}/F")
    for a, b, c, noise in rng.normal(size=(1000, 4)):
        row[:] = a + shift, 0.6 * a + b, abs(c) + 0.1 * shift, 5 + a * b + c + 0.2 * noise
        result.Fill()
    alive.append((result, row))
    return result


def train(kind, classes, methods):
    factory = ROOT.TMVA.Factory("zoo", f"Silent:!DrawProgressBar:AnalysisType={kind}")
    loader = ROOT.TMVA.DataLoader(kind)
    alive.extend([factory, loader])
    for variable in ("a", "b", "logc := log10(c)"):
        loader.AddVariable(variable, "F")
    if kind == "Regression":
        loader.AddTarget("y")
    loader.AddSpectator("y*2")
    for shift, name in enumerate(classes):
        loader.AddTree(tree(shift), name)
    loader.PrepareTrainingAndTestTree(ROOT.TCut(""), "SplitMode=Random")
    for title, (method, options) in methods.items():
        factory.BookMethod(loader, method, title, options)
    factory.TrainAllMethods()


def train_category(title, spectators, methods):
    """``methods`` has the variables and the method of each cut."""
    file = ROOT.TFile(f"{title}.root", "RECREATE")
    factory = ROOT.TMVA.Factory("zoo", file, "Silent:!DrawProgressBar:AnalysisType=Classification")
    loader = ROOT.TMVA.DataLoader(title)
    alive.extend([file, factory, loader])
    loader.AddVariable("a", "F")
    loader.AddVariable("twice := b*2", "F")
    for spectator in spectators:
        loader.AddSpectator(spectator)
    loader.AddSignalTree(tree(0))
    loader.AddBackgroundTree(tree(1))
    loader.PrepareTrainingAndTestTree(ROOT.TCut(""), "SplitMode=Random")
    category = factory.BookMethod(loader, "Category", title, "")
    for index, (cut, (variables, name)) in enumerate(methods.items()):
        method, options = CLASSIFIERS[name]
        method_type = getattr(ROOT.TMVA.Types, f"k{method}")
        category.AddMethod(ROOT.TCut(cut), variables, method_type, f"{title}{index}", options)
    factory.TrainAllMethods()


def train_folds():
    loader = ROOT.TMVA.DataLoader("folds")
    loader.AddVariable("a", "F")
    loader.AddSpectator("c")
    loader.AddSignalTree(tree(0))
    loader.AddBackgroundTree(tree(1))
    loader.PrepareTrainingAndTestTree(ROOT.TCut(""), "nTest_Signal=1:nTest_Background=1")
    options = "Silent:AnalysisType=Classification:NumFolds=2:SplitType=Deterministic"
    options += ":SplitExpr=int([c]*1000)%int([NumFolds])"
    folds = ROOT.TMVA.CrossValidation("zoo", loader, options)
    alive.extend([loader, folds])
    folds.BookMethod("Fisher", "folds", "")
    folds.Evaluate()


train("Classification", ["Signal", "Background"], CLASSIFIERS)
train("Multiclass", ["gamma", "proton", "iron nucleus"], MULTICLASS)
train("Regression", ["Regression"], REGRESSORS)
train_category("Category", ["y", "c"], {"c<0.7": ("a:twice", "ada"), "c>=0.7": ("a", "Fisher")})
train_category(
    "category_with_gap",
    ["root := sqrt(c)", "y"],
    {"a < 0": ("a:root", "Fisher"), "TMath::Abs(a)>5e-1 && a>0": ("twice", "FDA")},
)
train_folds()
os._exit(0)  # PyROOT would destroy the factories in an order that TMVA does not survive
