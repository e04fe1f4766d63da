// One TMVA weight file behind a TMVA::Reader, with nothing to redeclare.
// tmvapy's Python applier runs this class too. Failures throw std::runtime_error.
#ifndef TMVAPY_WEIGHTSREADER_H
#define TMVAPY_WEIGHTSREADER_H

#include "Xml.h"

#include <TMVA/Reader.h>

#include <algorithm>
#include <fstream>
#include <memory>

namespace tmvapy {

class WeightsReader {
public:
   /// Books `path`, which must not be gzipped. The Cuts method needs `gammaEfficiency`.
   explicit WeightsReader(const std::string &path, double gammaEfficiency = 0)
      : fGammaEfficiency(gammaEfficiency), fReader(new TMVA::Reader("!Color:Silent"))
   {
      Xml header(ReadHeader(path), path);
      const std::string method = header.Text(header.Root(), "Method");
      fTag = method.substr(0, method.find("::")).c_str();
      for (auto info : header.Members("GeneralInfo", "Info"))
         if (header.Text(info, "name") == "AnalysisType")
            fTask = header.Text(info, "value").c_str();
      fTask.ToLower();
      if (fTask == "regression")
         fOutputs = header.Members("Targets", "Target").size();
      if (fTask == "multiclass")
         fOutputs = header.Members("Classes", "Class").size();

      // The Reader keeps pointers into fValues: first the inputs, then the idle spectators.
      const auto variables = header.Members("Variables", "Variable");
      const auto spectators = header.Members("Spectators", "Spectator");
      fValues.resize(variables.size() + spectators.size());
      auto idle = fValues.rbegin();
      for (auto variable : variables) {
         fInputs.push_back(header.Text(variable, "Expression"));
         fReader->AddVariable(fInputs.back().c_str(), &fValues[fInputs.size() - 1]);
      }
      for (auto spectator : spectators) {
         const std::string expression = header.Text(spectator, "Expression");
         if (header.Text(spectator, "Type") == "C") { // a cut of the Category method
            fInputs.push_back(expression);
            const std::string labelled = header.Text(spectator, "Label") + ":=" + expression;
            fReader->AddSpectator(labelled.c_str(), &fValues[fInputs.size() - 1]);
         } else {
            fReader->AddSpectator(expression.c_str(), &*idle++);
         }
      }
      if (!fReader->BookMVA(fTag, path.c_str()))
         throw std::runtime_error(path + ": TMVA cannot book it");
   }

   /// The formulas that Evaluate takes the values of, in order.
   const std::vector<std::string> &Inputs() const { return fInputs; }
   /// 1 for a classifier, else the number of targets or classes.
   std::size_t Outputs() const { return fOutputs; }
   bool IsClassifier() const { return fTask != "regression" && fTask != "multiclass"; }
   /// The booked Reader. Its method tag is the method's type, such as "BDT".
   TMVA::Reader &Reader() { return *fReader; }

   /// Evaluates `size` events: input i of event e is inputs[i * size + e], and so for outputs.
   void Evaluate(const float *inputs, std::size_t size, double *outputs)
   {
      const bool isClassifier = IsClassifier(), isRegression = fTask == "regression";
      for (std::size_t event = 0; event < size; ++event) {
         for (std::size_t i = 0; i < fInputs.size(); ++i)
            fValues[i] = inputs[i * size + event];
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
   std::vector<std::string> fInputs;
   std::vector<float> fValues;
   std::unique_ptr<TMVA::Reader> fReader;
};

} // namespace tmvapy

#endif
