// A trained tmvapy model in any C++ event loop. Header-only, and needs nothing but ROOT.
//
//    tmvapy::BandedReader reader("model");
//    auto result = reader.Evaluate({mrsw, mrsl, mrswo, mrslo, xmax, dE_E}, {zenith, energy});
//    if (result.isGamma) ...
//
// Use one reader per thread. Failures throw std::runtime_error.
#ifndef TMVAPY_BANDEDREADER_H
#define TMVAPY_BANDEDREADER_H

#include "WeightsReader.h"

#include <TMD5.h>

#include <cmath>
#include <limits>
#include <map>
#include <sstream>

namespace tmvapy {

/// The response to one event. With no trained band or an unusable input, it keeps these defaults.
struct Result {
   double zeta = std::numeric_limits<double>::quiet_NaN();
   int band = -1;
   bool isGamma = false;
   float gammaPrediction = std::numeric_limits<float>::quiet_NaN();
};

/// The content of a model's bands.xml.
struct ModelIndex {
   static constexpr int kVersion = 1;

   struct Axis {
      std::string expression;
      std::vector<double> edges;
   };
   struct Band {
      std::string weights, md5;
      double low, high; ///< range of the response; NaN if it has none
      std::map<std::string, double> thresholds;
      std::map<std::string, std::string> training; ///< what train_band.C needs
   };

   std::string folder, selection;
   std::vector<std::string> variables;
   std::vector<Axis> axes;
   std::map<int, Band> bands; ///< the trained ones

   explicit ModelIndex(const std::string &modelFolder) : folder(modelFolder)
   {
      const std::string path = folder + "/bands.xml";
      std::ifstream file(path);
      if (!file)
         throw std::runtime_error(folder + ": not a tmvapy model: it has no bands.xml");
      std::stringstream text;
      text << file.rdbuf();
      Xml xml(text.str(), path);
      if (xml.Number(xml.Root(), "version") > kVersion)
         throw std::runtime_error(path + ": written by a newer tmvapy. Use that one's macros.");
      selection = xml.Text(xml.Root(), "selection");
      for (auto node : xml.Children(xml.Root(), "Variable"))
         variables.push_back(xml.Text(node, "expression"));
      for (auto node : xml.Children(xml.Root(), "Axis")) {
         axes.push_back({xml.Text(node, "expression"), {}});
         for (auto edge : xml.Children(node, "Edge"))
            axes.back().edges.push_back(xml.Number(edge, "value"));
      }
      for (auto node : xml.Children(xml.Root(), "Band")) {
         Band &band = bands[static_cast<int>(xml.Number(node, "index"))];
         band.weights = xml.Text(node, "weights");
         band.md5 = xml.Text(node, "md5");
         band.low = xml.Number(node, "low");
         band.high = xml.Number(node, "high");
         for (auto cut : xml.Children(node, "Cut"))
            band.thresholds[xml.Text(cut, "name")] = xml.Number(cut, "threshold");
         for (auto setting : xml.Children(node, "Training"))
            band.training[xml.Text(setting, "name")] = xml.Text(setting, "value");
      }
   }

   const Band &At(int band) const
   {
      if (!bands.count(band))
         throw std::runtime_error(folder + ": band " + std::to_string(band) + " is not trained");
      return bands.at(band);
   }
};

class BandedReader {
public:
   /// `cut` names the cut behind Result::isGamma: "default", one of the analysis' [cuts], or
   /// a flag such as "Is_Gamma_70".
   explicit BandedReader(const std::string &modelFolder, const std::string &cut = "default")
      : fIndex(modelFolder), fCut(cut)
   {
      for (const auto &band : fIndex.bands)
         Threshold(band.first, cut);
   }

   const ModelIndex &Index() const { return fIndex; }

   /// The trained band for one value per axis, or -1. Bands are [low, high).
   int FindBand(const std::vector<double> &axisValues) const
   {
      CheckCount("axis values", axisValues.size(), fIndex.axes.size());
      int band = 0;
      for (std::size_t i = 0; i < axisValues.size(); ++i) {
         const auto &edges = fIndex.axes[i].edges;
         const double value = axisValues[i];
         if (!std::isfinite(value) || value < edges.front() || value >= edges.back())
            return -1;
         const auto bin = std::upper_bound(edges.begin(), edges.end(), value) - edges.begin() - 1;
         band = band * static_cast<int>(edges.size() - 1) + static_cast<int>(bin);
      }
      return fIndex.bands.count(band) ? band : -1;
   }

   /// Takes the values of Index().variables and of the axes' expressions, in their order.
   /// Applying Index().selection is left to the caller; TreeReader does all of it from a tree.
   Result Evaluate(const std::vector<double> &variables, const std::vector<double> &axisValues = {})
   {
      CheckCount("variables", variables.size(), fIndex.variables.size());
      const int band = FindBand(axisValues);
      fInputs.assign(variables.begin(), variables.end());
      const auto isFinite = [](float value) { return std::isfinite(value); };
      if (band < 0 || !std::all_of(fInputs.begin(), fInputs.end(), isFinite))
         return {};
      double zeta;
      Book(band).Evaluate(fInputs.data(), 1, &zeta);
      if (!std::isfinite(zeta) || zeta == -999) // TMVA's answer to a NaN
         return {};

      Result result;
      result.zeta = zeta;
      result.band = band;
      result.isGamma = Passes(result, fCut);
      const auto &stored = fIndex.At(band);
      const double scaled = (zeta - stored.low) / (stored.high - stored.low);
      result.gammaPrediction = static_cast<float>(
         std::isnan(stored.low) ? 0.5 + 0.5 * std::tanh(zeta / 2) : std::min(std::max(scaled, 0.), 1.));
      return result;
   }

   bool Passes(const Result &result, const std::string &cut) const
   {
      return result.band >= 0 && result.zeta >= Threshold(result.band, cut);
   }

   double Threshold(int band, const std::string &cut) const
   {
      const auto &thresholds = fIndex.At(band).thresholds;
      const auto found = thresholds.find(cut);
      if (found == thresholds.end())
         throw std::runtime_error(fIndex.folder + ": has no cut '" + cut + "'");
      return found->second;
   }

   /// The reader of a band, which is booked on first use.
   WeightsReader &Book(int band)
   {
      auto &reader = fReaders[band];
      if (!reader) {
         const auto &stored = fIndex.At(band);
         const std::string path = fIndex.folder + "/" + stored.weights;
         const std::unique_ptr<TMD5> md5(TMD5::FileChecksum(path.c_str()));
         if (!md5 || stored.md5 != md5->AsString())
            throw std::runtime_error(path + ": missing, or changed since it was trained");
         reader.reset(new WeightsReader(path));
      }
      return *reader;
   }

private:
   void CheckCount(const std::string &what, std::size_t given, std::size_t needed) const
   {
      if (given != needed)
         throw std::runtime_error(fIndex.folder + ": takes " + std::to_string(needed) + " " + what +
                                  ", not " + std::to_string(given));
   }

   ModelIndex fIndex;
   std::string fCut;
   std::vector<float> fInputs;
   std::map<int, std::unique_ptr<WeightsReader>> fReaders;
};

} // namespace tmvapy

#endif
