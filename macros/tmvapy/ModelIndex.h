// The content of a model's bands.xml. Used by BandedReader.h.
#ifndef TMVAPY_MODELINDEX_H
#define TMVAPY_MODELINDEX_H

#include "Xml.h"

#include <TSystem.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <map>
#include <sstream>

namespace tmvapy {

struct ModelIndex {
   static constexpr int kVersion = 5;

   struct Axis {
      std::size_t input;       ///< its place in `coordinates`
      std::string interpolate; ///< "", "linear", "log" or "cos"
      std::vector<double> edges, centres;
   };
   /// The values of a variable that get a score.
   struct Limits {
      double low = -std::numeric_limits<double>::infinity(), high = std::numeric_limits<double>::infinity();
      std::vector<double> failures; ///< what marks of failure, such as -99, give

      bool Admit(float value) const
      {
         const bool hasFailed = std::find(failures.begin(), failures.end(), value) != failures.end();
         return std::isfinite(value) && value >= low && value <= high && !hasFailed;
      }
   };
   /// Something that the formulas read, and the values of it that tell of a failure.
   struct Input {
      std::string expression;
      std::vector<float> failures;

      bool HasFailed(double value) const
      {
         return std::find(failures.begin(), failures.end(), static_cast<float>(value)) != failures.end();
      }
   };
   /// A trained band of a model that chooses among them as Eventdisplay does.
   struct Candidate {
      int band;
      double logEnergy, zenithLow, zenithHigh;
   };
   struct Band {
      std::string weights, md5;
      double low, high; ///< range of the response; NaN if it has none
      double centre = 0, spread = 1; ///< a target is centre + spread * response
      std::map<std::string, std::string> training; ///< what train_band.C needs
   };

   std::string folder, selection;
   std::string task; ///< "classification", "regression" or "stereo". Before version 4 it is empty, as the outputs are
   std::vector<std::string> variables;
   std::vector<Limits> limits;           ///< per variable
   std::vector<Input> inputs;            ///< an event in which one has failed gets no score
   std::vector<std::string> targets;     ///< empty for a classifier
   std::vector<std::pair<std::string, std::string>> outputs; ///< of a regression: name and formula
   std::vector<std::string> coordinates; ///< the distinct formulas of the axes, then of the cut axes
   std::vector<Axis> axes, cutAxes;
   std::vector<Candidate> candidates; ///< empty where the edges of the axes decide
   std::map<int, std::map<std::string, double>> thresholds; ///< by cell and cut
   std::map<std::string, std::string> imageCuts; ///< by cut: its size and multiplicity, as a formula
   std::map<int, Band> bands; ///< the trained ones. A regression has band * targets + target

   explicit ModelIndex(const std::string &modelFolder) : folder(modelFolder)
   {
      const std::string path = folder + "/bands.xml";
      std::ifstream file(path);
      if (!file)
         throw std::runtime_error(folder + ": " + WhyNoModel());
      std::stringstream text;
      text << file.rdbuf();
      Xml xml(text.str(), path);
      const double version = xml.Number(xml.Root(), "version");
      if (version > kVersion)
         throw std::runtime_error(path + ": written by a newer tmvapy. Use that one's macros.");
      selection = xml.Text(xml.Root(), "selection");
      for (auto node : xml.Children(xml.Root(), "Variable")) {
         variables.push_back(xml.Text(node, "expression"));
         Limits own;
         if (version > 1) {
            own.low = xml.Number(node, "low");
            own.high = xml.Number(node, "high");
         }
         for (auto failure : xml.Children(node, "Failure"))
            own.failures.push_back(xml.Number(failure, "value"));
         limits.push_back(own);
      }
      for (auto node : xml.Children(xml.Root(), "Input")) {
         inputs.push_back({xml.Text(node, "expression"), {}});
         for (auto failure : xml.Children(node, "Failure"))
            inputs.back().failures.push_back(static_cast<float>(xml.Number(failure, "value")));
      }
      for (auto node : xml.Children(xml.Root(), "Target"))
         targets.push_back(xml.Text(node, "name"));
      if (version > 3)
         task = xml.Text(xml.Root(), "task");
      for (auto node : xml.Children(xml.Root(), "Output"))
         outputs.emplace_back(xml.Text(node, "name"), xml.Text(node, "expression"));
      for (const std::string tag : {"Axis", "CutAxis"})
         for (auto node : xml.Children(xml.Root(), tag)) {
            const std::string expression = xml.Text(node, "expression");
            Axis axis;
            axis.input = std::find(coordinates.begin(), coordinates.end(), expression) - coordinates.begin();
            if (axis.input == coordinates.size())
               coordinates.push_back(expression);
            axis.interpolate = xml.Text(node, "interpolate");
            for (auto edge : xml.Children(node, "Edge"))
               axis.edges.push_back(xml.Number(edge, "value"));
            for (auto centre : xml.Children(node, "Centre"))
               axis.centres.push_back(xml.Number(centre, "value"));
            (tag == "Axis" ? axes : cutAxes).push_back(axis);
         }
      for (auto node : xml.Children(xml.Root(), "Candidate"))
         candidates.push_back({static_cast<int>(xml.Number(node, "number")), xml.Number(node, "log_energy"),
                               xml.Number(node, "zenith_low_deg"), xml.Number(node, "zenith_high_deg")});
      for (auto node : xml.Children(xml.Root(), "ImageCut"))
         imageCuts[xml.Text(node, "name")] = xml.Text(node, "expression");
      for (auto node : xml.Children(xml.Root(), "Cell")) {
         auto &cell = thresholds[static_cast<int>(xml.Number(node, "index"))];
         for (auto cut : xml.Children(node, "Cut"))
            cell[xml.Text(cut, "name")] = xml.Number(cut, "threshold");
      }
      for (auto node : xml.Children(xml.Root(), "Band")) {
         Band &band = bands[static_cast<int>(xml.Number(node, "index"))];
         band.weights = xml.Text(node, "weights");
         band.md5 = xml.Text(node, "md5");
         band.low = xml.Number(node, "low");
         band.high = xml.Number(node, "high");
         if (!targets.empty()) {
            band.centre = xml.Number(node, "centre");
            band.spread = xml.Number(node, "spread");
         }
         for (auto setting : xml.Children(node, "Training"))
            band.training[xml.Text(setting, "name")] = xml.Text(setting, "value");
      }
   }

   /// For a regression: the names of its [outputs], or without any those of its targets.
   std::vector<std::string> OutputNames() const
   {
      if (task.empty())
         throw std::runtime_error(folder + ": its bands.xml is too old to list the outputs. Run train again.");
      std::vector<std::string> names;
      for (const auto &output : outputs)
         names.push_back(output.first);
      return names.empty() ? targets : names;
   }

   const Band &At(int band) const
   {
      if (!bands.count(band))
         throw std::runtime_error(folder + ": band " + std::to_string(band) + " is not trained");
      return bands.at(band);
   }

private:
   std::string WhyNoModel() const
   {
      if (gSystem->AccessPathName(folder.c_str()))
         return "no such model folder";
      if (std::ifstream(folder + "/chain.json"))
         return "is a chain. Use ChainReader.";
      if (TString(folder).EndsWith(".xml"))
         return "is no model folder. For one weight file, use WeightsReader.";
      return "not a tmvapy model: it has no bands.xml";
   }
};

} // namespace tmvapy

#endif
