// A trained tmvapy model in any C++ event loop. Header-only, and needs nothing but ROOT.
//
//    tmvapy::BandedReader reader("model");
//    reader.Expect({"MRSW", "MRSL", "MRSWO", "MRSLO", "Xmax", "dE_E"}, {"zenith_deg", "energy_tev"});
//    auto result = reader.Evaluate({mrsw, mrsl, mrswo, mrslo, xmax, dE_E}, {zenith, energy});
//    if (result.isGamma) ...
//
// Use one reader per thread. Failures throw std::runtime_error.
#ifndef TMVAPY_BANDEDREADER_H
#define TMVAPY_BANDEDREADER_H

#include "ModelIndex.h"
#include "WeightsReader.h"
#include "Words.h"

#include <TMD5.h>

#include <cmath>
#include <limits>
#include <map>

namespace tmvapy {

/// The response to one event. With no trained band, or an input that is unusable or far from
/// all in training, it keeps these defaults.
struct Result {
   double zeta = std::numeric_limits<double>::quiet_NaN();
   int band = -1;
   int cell = -1; ///< whose thresholds hold: the band, unless the model has cut axes
   bool isGamma = false;
   float gammaPrediction = std::numeric_limits<float>::quiet_NaN();
};

class BandedReader {
public:
   /// `cut` names the cut behind Result::isGamma: "default", one of the analysis' [cuts], or
   /// a gamma efficiency that has a flag, as "0.7" or "Is_Gamma_70".
   explicit BandedReader(const std::string &modelFolder, const std::string &cut = "default")
      : fIndex(modelFolder), fCut(CutName(cut)), fPlainVariables(PlainInputs(fIndex.variables)),
        fPlainAxes(PlainInputs(fIndex.coordinates))
   {
      if (!fIndex.targets.empty() && cut != "default")
         throw std::runtime_error(modelFolder + ": a regression has no cuts");
      if (!fIndex.thresholds.empty())
         Threshold(fIndex.thresholds.begin()->first, fCut);
   }

   const ModelIndex &Index() const { return fIndex; }

   /// Throws unless these are the model's formulas, in its order. Call it once, with what your loop computes.
   void Expect(const std::vector<std::string> &variables, const std::vector<std::string> &coordinates = {}) const
   {
      CheckNames("variables", variables, fIndex.variables);
      CheckNames("axis values", coordinates, fIndex.coordinates);
   }

   /// The size and multiplicity of this reader's cut, as a formula. Empty if it has neither.
   std::string ImageCut() const { return fIndex.imageCuts.count(fCut) ? fIndex.imageCuts.at(fCut) : ""; }

   /// The trained band for the values of Index().coordinates, or -1. Bands are [low, high).
   int FindBand(const std::vector<double> &coordinates) const
   {
      CheckCount("axis values", coordinates.size(), fIndex.coordinates);
      if (HasFailed(fPlainAxes, coordinates))
         return -1;
      const int band = fIndex.candidates.empty() ? Locate(fIndex.axes, coordinates) : Nearest(coordinates);
      return IsTrained(band) ? band : -1;
   }

   /// Takes the values of Index().variables and of Index().coordinates, in their order.
   /// Applying Index().selection is left to the caller; TreeReader does all of it from a tree.
   Result Evaluate(const std::vector<double> &variables, const std::vector<double> &coordinates = {})
   {
      RequireScoreAlone(fCut);
      return Evaluate(variables, coordinates, true);
   }

   /// For a cut with a size or a multiplicity: `passesImageCut` says whether the event passes ImageCut().
   Result Evaluate(const std::vector<double> &variables, const std::vector<double> &coordinates, bool passesImageCut)
   {
      if (!fIndex.targets.empty())
         throw std::runtime_error(fIndex.folder + ": is a regression, which gives no Classification. Use Regress.");
      const int band = FindBand(coordinates);
      const bool hasOwnCuts = fIndex.cutAxes.empty() || !fIndex.candidates.empty();
      const int cell = hasOwnCuts ? band : Locate(fIndex.cutAxes, coordinates);
      const double zeta = Respond(variables, coordinates, 0);
      if (cell < 0 || !std::isfinite(zeta))
         return {};

      Result result;
      result.zeta = zeta;
      result.band = band;
      result.cell = cell;
      result.isGamma = passesImageCut && zeta >= Threshold(cell, fCut);
      const auto &stored = fIndex.At(band);
      const double scaled = (zeta - stored.low) / (stored.high - stored.low);
      result.gammaPrediction = static_cast<float>(
         std::isnan(stored.low) ? 0.5 + 0.5 * std::tanh(zeta / 2) : std::min(std::max(scaled, 0.), 1.));
      return result;
   }

   /// For a regression: the estimate of each of Index().targets, or NaN. It takes what Evaluate does.
   std::vector<double> Regress(const std::vector<double> &variables, const std::vector<double> &coordinates = {})
   {
      if (fIndex.targets.empty())
         throw std::runtime_error(fIndex.folder + ": is a classifier. Use Evaluate.");
      std::vector<double> estimates;
      for (int target = 0; target < Forests(); ++target)
         estimates.push_back(Respond(variables, coordinates, target));
      return estimates;
   }

   /// Tests a cut on the score alone. One with a size or a multiplicity is refused.
   bool Passes(const Result &result, const std::string &cut) const
   {
      RequireScoreAlone(cut);
      return result.band >= 0 && result.zeta >= Threshold(result.cell, cut);
   }

   double Threshold(int cell, const std::string &cut) const
   {
      const auto &thresholds = fIndex.thresholds.at(cell);
      auto found = thresholds.find(cut);
      if (found == thresholds.end())
         found = thresholds.find(CutName(cut));
      if (found != thresholds.end())
         return found->second;
      std::vector<std::string> names;
      for (const auto &threshold : thresholds)
         if (!TString(threshold.first).BeginsWith("Is_Gamma_"))
            names.push_back(threshold.first);
      throw std::runtime_error(fIndex.folder + ": has no cut '" + cut + "'. Give one of " + Listed(names) +
                               ", or a gamma efficiency from 0.2 to 0.95 in steps of 0.05.");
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
   using Places = std::vector<std::pair<std::size_t, ModelIndex::Input>>;

   /// Those of `formulas` that are an input as it is, by their place. In these a mark of failure still shows.
   Places PlainInputs(const std::vector<std::string> &formulas) const
   {
      Places places;
      for (std::size_t place = 0; place < formulas.size(); ++place)
         for (const auto &input : fIndex.inputs)
            if (WithoutSpaces(input.expression) == WithoutSpaces(formulas[place]))
               places.emplace_back(place, input);
      return places;
   }

   static bool HasFailed(const Places &places, const std::vector<double> &values)
   {
      return std::any_of(places.begin(), places.end(), [&](const auto &at) { return at.second.HasFailed(values[at.first]); });
   }

   /// The flag of a gamma efficiency, if it has one. Any other text is a name already.
   static std::string CutName(const std::string &cut)
   {
      for (int percent = 20; percent <= 95; percent += 5)
         if (TString(cut).IsFloat() && std::abs(100 * TString(cut).Atof() - percent) < 1e-9)
            return "Is_Gamma_" + std::to_string(percent);
      return cut;
   }

   void RequireScoreAlone(const std::string &cut) const
   {
      if (fIndex.imageCuts.count(cut))
         throw std::runtime_error(fIndex.folder + ": the cut '" + cut + "' also needs " + fIndex.imageCuts.at(cut) +
                                  ". Give this cut to a TreeReader, or tell Evaluate whether the event passes that.");
   }

   int Forests() const { return std::max(static_cast<int>(fIndex.targets.size()), 1); }

   bool IsTrained(int band) const
   {
      for (int target = 0; target < Forests(); ++target)
         if (band < 0 || !fIndex.bands.count(band * Forests() + target))
            return false;
      return true;
   }

   double Respond(const std::vector<double> &variables, const std::vector<double> &coordinates, int target)
   {
      CheckCount("variables", variables.size(), fIndex.variables);
      const double nan = std::numeric_limits<double>::quiet_NaN();
      fInputs.assign(variables.begin(), variables.end());
      if (FindBand(coordinates) < 0 || HasFailed(fPlainVariables, variables))
         return nan;
      for (std::size_t i = 0; i < fInputs.size(); ++i)
         if (!fIndex.limits[i].Admit(fInputs[i]))
            return nan;
      double total = 0, weights = 0;
      for (const auto &share : Shares(coordinates)) {
         if (!IsTrained(share.first) || share.second <= 0)
            continue;
         const int forest = share.first * Forests() + target;
         double response;
         Book(forest).Evaluate(fInputs.data(), 1, &response);
         if (response == -999 && fIndex.targets.empty()) // TMVA's answer to a NaN
            return nan;
         total += share.second * (fIndex.At(forest).centre + fIndex.At(forest).spread * response);
         weights += share.second;
      }
      return total / weights;
   }

   /// How many of `marks`, without the first and last, lie at or below `value`.
   static int Bin(const std::vector<double> &marks, double value)
   {
      return static_cast<int>(std::upper_bound(marks.begin() + 1, marks.end() - 1, value) - marks.begin() - 1);
   }

   static int Locate(const std::vector<ModelIndex::Axis> &axes, const std::vector<double> &coordinates)
   {
      int index = 0;
      for (const auto &axis : axes) {
         const double value = coordinates[axis.input];
         if (!std::isfinite(value) || value < axis.edges.front() || value >= axis.edges.back())
            return -1;
         index = index * static_cast<int>(axis.edges.size() - 1) + Bin(axis.edges, value);
      }
      return index;
   }

   /// Among the candidates that hold the zenith angle, the first with the nearest centre in log energy.
   int Nearest(const std::vector<double> &coordinates) const
   {
      const double zenith = coordinates.size() > 1 ? coordinates[1] : 0;
      double least = std::numeric_limits<double>::infinity();
      int band = -1;
      for (const auto &candidate : fIndex.candidates) {
         const double distance = std::abs(coordinates[0] - candidate.logEnergy);
         if (zenith > candidate.zenithLow && zenith <= candidate.zenithHigh && distance < least) {
            least = distance;
            band = candidate.band;
         }
      }
      return band;
   }

   /// The bands whose forests score an event, with their weights: one, unless axes interpolate.
   std::vector<std::pair<int, double>> Shares(const std::vector<double> &coordinates) const
   {
      if (!fIndex.candidates.empty())
         return {{Nearest(coordinates), 1.}};
      std::vector<std::pair<int, double>> shares = {{0, 1.}}, next;
      for (const auto &axis : fIndex.axes) {
         double place = coordinates[axis.input], weight = 0;
         int lower = Bin(axis.edges, place);
         if (axis.centres.size() > 1) {
            if (axis.interpolate == "log")
               place = std::log(std::max(place, 1e-300));
            if (axis.interpolate == "cos")
               place = -std::cos(std::min(std::max(place, 0.), 180.) * (std::acos(-1.) / 180));
            lower = Bin(axis.centres, place);
            weight = (place - axis.centres[lower]) / (axis.centres[lower + 1] - axis.centres[lower]);
            weight = std::min(std::max(weight, 0.), 1.);
         }
         next.clear();
         for (const auto &share : shares) {
            const int band = share.first * static_cast<int>(axis.edges.size() - 1) + lower;
            next.push_back({band, share.second * (1 - weight)});
            if (weight > 0)
               next.push_back({band + 1, share.second * weight});
         }
         shares.swap(next);
      }
      return shares;
   }

   void CheckCount(const char *what, std::size_t given, const std::vector<std::string> &needed) const
   {
      if (given != needed.size())
         throw std::runtime_error(fIndex.folder + ": takes " + std::to_string(needed.size()) + " " + what +
                                  ", not " + std::to_string(given) + ": " + Listed(needed));
   }

   void CheckNames(const char *what, const std::vector<std::string> &given, const std::vector<std::string> &needed) const
   {
      CheckCount(what, given.size(), needed);
      for (std::size_t i = 0; i < given.size(); ++i)
         if (WithoutSpaces(given[i]) != WithoutSpaces(needed[i]))
            throw std::runtime_error(fIndex.folder + ": takes " + needed[i] + " where " + given[i] + " is given. Its " +
                                     what + " are, in order: " + Listed(needed));
   }

   ModelIndex fIndex;
   std::string fCut;
   Places fPlainVariables, fPlainAxes;
   std::vector<float> fInputs;
   std::map<int, std::unique_ptr<WeightsReader>> fReaders;
};

} // namespace tmvapy

#endif
