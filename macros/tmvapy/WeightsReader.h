// One TMVA weight file behind a TMVA::Reader, with nothing to redeclare.
// tmvapy's Python applier runs this class too. Failures throw std::runtime_error.
#ifndef TMVAPY_WEIGHTSREADER_H
#define TMVAPY_WEIGHTSREADER_H

#include "Categories.h"
#include "Words.h"
#include "Xml.h"

#include <TMVA/Reader.h>
#include <TRegexp.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <memory>
#include <sstream>

namespace tmvapy {

/// A TMVA::Reader with the values that it points to.
class BoundReader : public TMVA::Reader {
public:
   BoundReader() : TMVA::Reader("!Color:Silent") {}

   using TMVA::Reader::EvaluateMVA;
   /// Takes the values of WeightsReader::Inputs. TMVA's own would not choose a category by them.
   Double_t EvaluateMVA(const std::vector<Float_t> &inputs, const TString &tag, Double_t aux = 0)
   {
      if (fIsRegression) // TMVA would give a number that is not the estimate
         throw std::runtime_error("this is a regression. Use EvaluateRegression(values, tag).");
      Take(inputs);
      if (!fCategories)
         return TMVA::Reader::EvaluateMVA(inputs, tag, aux);
      return HasMethodForEvent() ? EvaluateMVA(tag, aux) : std::numeric_limits<double>::quiet_NaN();
   }
   /// For PyROOT, which drops the error of a call whose tag it had to convert.
   Double_t EvaluateMVA(const std::vector<Float_t> &inputs, const char *tag, Double_t aux = 0)
   {
      return EvaluateMVA(inputs, TString(tag), aux);
   }
   Double_t EvaluateMVA(const std::vector<Double_t> &inputs, const TString &tag, Double_t aux = 0)
   {
      return EvaluateMVA(std::vector<Float_t>(inputs.begin(), inputs.end()), tag, aux);
   }

   using TMVA::Reader::EvaluateRegression;
   /// The response for each target. TMVA's own takes no values.
   std::vector<Float_t> EvaluateRegression(const std::vector<Float_t> &inputs, const char *tag)
   {
      Take(inputs);
      return EvaluateRegression(TString(tag));
   }

private:
   friend class WeightsReader;
   void Take(const std::vector<Float_t> &inputs)
   {
      if (inputs.size() != fInputs.size())
         throw std::runtime_error("the Reader takes " + std::to_string(fInputs.size()) + " values: " + Listed(fInputs));
      std::copy(inputs.begin(), inputs.end(), fValues.begin());
   }
   bool HasMethodForEvent() { return !fCategories || fCategories->HoldEvent(); }

   std::vector<std::string> fInputs;
   std::vector<float> fValues; ///< of the inputs, then of the idle spectators
   std::unique_ptr<Categories> fCategories;
   bool fIsRegression = false;
};

class WeightsReader {
public:
   /// Books `path`, which must not be gzipped. The Cuts method needs `gammaEfficiency`.
   explicit WeightsReader(const std::string &path, double gammaEfficiency = 0)
      : fGammaEfficiency(gammaEfficiency), fReader(new BoundReader)
   {
      Xml header(ReadHeader(path), path);
      const std::string method = header.Text(header.Root(), "Method");
      fTag = method.substr(0, method.find("::")).c_str();
      for (auto info : header.Members("GeneralInfo", "Info"))
         if (header.Text(info, "name") == "AnalysisType")
            fTask = header.Text(info, "value").c_str();
      fTask.ToLower();
      fReader->fIsRegression = fTask == "regression";
      if (fTask == "regression")
         fOutputs = header.Members("Targets", "Target").size();
      if (fTask == "multiclass")
         fOutputs = header.Members("Classes", "Class").size();

      if (fTag.EndsWith("CrossValidation"))
         throw std::runtime_error(path + ": only points to the weight files of its folds. Book one of those.");
      if (fTag.EndsWith("Category")) {
         std::stringstream text;
         text << (std::ifstream(path) >> std::ws).rdbuf();
         Xml whole(text.str(), path);
         fReader->fCategories.reset(new Categories(whole, path));
      }
      Declare(header);
      if (!fReader->BookMVA(fTag, path.c_str()))
         throw std::runtime_error(path + ": TMVA cannot book it");
   }

   /// The formulas that Evaluate takes the values of, in order: the variables, then the
   /// spectators that a Category needs.
   const std::vector<std::string> &Inputs() const { return fReader->fInputs; }
   /// 1 for a classifier, else the number of targets or classes.
   std::size_t Outputs() const { return fOutputs; }
   bool IsClassifier() const { return fTask != "regression" && fTask != "multiclass"; }
   /// The booked Reader. Its method tag is the method's type, such as "BDT".
   BoundReader &Reader() { return *fReader; }

   /// Evaluates `size` events: input i of event e is inputs[i * size + e], and so for outputs.
   /// An event in none of a Category's categories gets NaN.
   void Evaluate(const float *inputs, std::size_t size, double *outputs)
   {
      const bool isClassifier = IsClassifier(), isRegression = fTask == "regression";
      for (std::size_t event = 0; event < size; ++event) {
         for (std::size_t i = 0; i < Inputs().size(); ++i)
            fReader->fValues[i] = inputs[i * size + event];
         if (!fReader->HasMethodForEvent()) {
            for (std::size_t i = 0; i < fOutputs; ++i)
               outputs[i * size + event] = std::numeric_limits<double>::quiet_NaN();
            continue;
         }
         if (isClassifier) {
            outputs[event] = fReader->EvaluateMVA(fTag, fGammaEfficiency);
            continue;
         }
         const auto &values =
            isRegression ? fReader->EvaluateRegression(fTag) : fReader->EvaluateMulticlass(fTag);
         for (std::size_t i = 0; i < fOutputs; ++i)
            outputs[i * size + event] = values.at(i);
      }
   }

private:
   /// AddVariablesArray gives all elements one expression, and the index only to the internal name.
   static std::string Formula(Xml &header, Xml::Node variable)
   {
      const TString expression = header.Text(variable, "Expression"), internal = header.Text(variable, "Internal");
      const Ssiz_t index = internal.Index(TRegexp("\\[[0-9]+\\]$"));
      if (index == kNPOS || expression.EndsWith("]"))
         return expression.Data();
      return std::string(expression.Data()) + (internal.Data() + index);
   }

   /// Tells the Reader the variables and spectators, and where their values will be.
   void Declare(Xml &header)
   {
      auto &inputs = fReader->fInputs;
      auto &values = fReader->fValues;
      const auto &categories = fReader->fCategories;
      const auto variables = header.Members("Variables", "Variable");
      const auto spectators = header.Members("Spectators", "Spectator");
      values.resize(variables.size() + spectators.size());
      // A Category gives its methods their variables by label.
      const auto declaration = [&](Xml::Node node) {
         const std::string expression = header.Text(node, "Expression");
         return categories ? header.Text(node, "Label") + ":=" + expression : expression;
      };
      for (auto variable : variables) {
         fReader->AddVariable(declaration(variable).c_str(), &values[inputs.size()]);
         inputs.push_back(Formula(header, variable));
      }
      auto idle = values.rbegin();
      for (auto spectator : spectators) {
         const std::string expression = header.Text(spectator, "Expression");
         // One of the type C is the copy of a cut, which the Reader computes itself.
         const bool isNeeded = categories && header.Text(spectator, "Type") != "C" &&
                               categories->Need(expression, header.Text(spectator, "Label"));
         fReader->AddSpectator(declaration(spectator).c_str(), isNeeded ? &values[inputs.size()] : &*idle++);
         if (isNeeded)
            inputs.push_back(expression);
      }
      if (categories)
         categories->Bind(inputs, values.data());
   }

   /// The file up to its weights, closed again, which spares one parse of many megabytes.
   static std::string ReadHeader(const std::string &path)
   {
      std::ifstream file(path);
      if (!file)
         throw std::runtime_error(path + ": cannot be opened");
      std::string text, piece;
      while (std::getline(file, piece, '>')) {
         for (const char *tag : {"<Transformations", "<MVAPdfs", "<Weights"})
            if (piece.find(tag) != std::string::npos)
               return text.substr(std::min(text.find('<'), text.size())) + "</MethodSetup>";
         text += piece + '>';
      }
      throw std::runtime_error(path + ": not a plain TMVA weight XML");
   }

   double fGammaEfficiency;
   TString fTag, fTask;
   std::size_t fOutputs = 1;
   std::unique_ptr<BoundReader> fReader;
};

} // namespace tmvapy

#endif
