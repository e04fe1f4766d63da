// The content of a chain's chain.xml, and whether a file's events fit it. Used by ChainReader.h.
#ifndef TMVAPY_CHAININDEX_H
#define TMVAPY_CHAININDEX_H

#include "FormulaSyntax.h"
#include "Xml.h"

#include <TDirectory.h>
#include <TLeaf.h>
#include <TTree.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

namespace tmvapy {

struct ChainIndex {
   static constexpr int kVersion = 2;

   struct Column {
      std::string name;
      /// It must be "present", or also "filled" in some event. Or it is "optional", or always "missing".
      std::string use;
   };
   struct Definition {
      std::string name;
      Syntax formula;
   };
   struct Stage {
      std::string name;
      bool perImage;
      std::vector<Definition> inputs, results;
      std::vector<std::string> estimates;
      std::vector<std::string> working; ///< the columns that are no results
      std::vector<std::string> forests; ///< their checksums. None if the stage was left out
   };
   /// One value of the lineage of the training's events, as JSON. `type` is a telescope's, or empty.
   struct Setting {
      std::string key, type, value;
   };

   std::string folder;
   int version;
   std::vector<std::string> tables; ///< fingerprints of its lookup tables
   std::vector<std::vector<Setting>> setups;
   std::vector<Column> columns; ///< those of converted events that it reads
   std::vector<Stage> stages;

   explicit ChainIndex(const std::string &chainFolder) : folder(chainFolder)
   {
      const std::string path = folder + "/chain.xml";
      std::ifstream file(path);
      if (!file && std::ifstream(folder + "/bands.xml"))
         throw std::runtime_error(folder + ": is no chain. Use TreeReader.");
      if (!file)
         throw std::runtime_error(folder + ": has no chain.xml. If it is a chain, run train again.");
      std::stringstream text;
      text << file.rdbuf();
      Xml xml(text.str(), path);
      version = static_cast<int>(xml.Number(xml.Root(), "version"));
      if (version > kVersion)
         throw std::runtime_error(path + ": written by a newer tmvapy. Use that one's macros.");
      for (auto node : xml.Children(xml.Root(), "Tables"))
         tables.push_back(xml.Text(node, "fingerprint"));
      for (auto setup : xml.Children(xml.Root(), "Setup")) {
         setups.emplace_back();
         for (auto node : xml.Children(setup, "Setting"))
            setups.back().push_back({xml.Text(node, "key"), xml.Text(node, "type"), xml.Text(node, "value")});
      }
      for (auto node : xml.Children(xml.Root(), "Column"))
         columns.push_back({xml.Text(node, "name"), xml.Text(node, "use")});
      for (auto node : xml.Children(xml.Root(), "Stage"))
         stages.push_back(ReadStage(xml, node));
      if (stages.empty() || stages.back().forests.empty())
         throw std::runtime_error(path + ": its last stage has no forest");
   }

   /// Throws `cause`, with the way to events that fit.
   [[noreturn]] void Refuse(TTree &events, const std::string &cause) const
   {
      const std::string name = events.GetDirectory() ? events.GetDirectory()->GetName() : events.GetName();
      throw std::runtime_error(name + ": " + cause + ". Make the events with: tmvapy convert --like " + folder);
   }

   /// Refuses events that were made with other tables or cuts. A tree with no lineage beside it passes.
   void CheckLineage(TTree &events) const
   {
      if (events.GetBranch("reconstructed"))
         Refuse(events, "is the output of a chain, which has replaced the direction and energy");
      auto *runs = events.GetDirectory() ? events.GetDirectory()->Get<TTree>("tmvapy_lineage") : nullptr;
      TLeaf *leaf = runs ? runs->GetLeaf("setup") : nullptr;
      for (Long64_t run = 0; leaf && run < runs->GetEntries(); ++run) {
         if (runs->GetEntry(run) <= 0)
            Refuse(events, "its lineage cannot be read");
         const std::string setup = static_cast<const char *>(leaf->GetValuePointer());
         const std::string theirs = Member(setup, "tables");
         const auto isTheirs = [&](const std::string &ours) { return theirs.find(ours) != std::string::npos; };
         if (!theirs.empty() && std::none_of(tables.begin(), tables.end(), isTheirs))
            Refuse(events, "was made with the lookup tables " + Member(setup, "tables_name") + ", which are not the chain's");
         const auto fits = [&](const std::vector<Setting> &trained) { return Difference(setup, trained).empty(); };
         if (!setups.empty() && std::none_of(setups.begin(), setups.end(), fits))
            Refuse(events, "was made otherwise than the chain's training events: " + Difference(setup, setups[0]));
      }
   }

private:
   static Stage ReadStage(Xml &xml, Xml::Node node)
   {
      Stage stage;
      stage.name = xml.Text(node, "name");
      stage.perImage = xml.Text(node, "rows") == "images";
      for (auto child : xml.Children(node, "Working"))
         stage.working.push_back(xml.Text(child, "name"));
      for (auto child : xml.Children(node, "Input"))
         stage.inputs.push_back({xml.Text(child, "name"), FormulaParser::Parse(xml.Text(child, "expression"))});
      for (auto child : xml.Children(node, "Result"))
         stage.results.push_back({xml.Text(child, "name"), FormulaParser::Parse(xml.Text(child, "expression"))});
      for (auto child : xml.Children(node, "Estimate"))
         stage.estimates.push_back(xml.Text(child, "name"));
      for (auto child : xml.Children(node, "Forest"))
         stage.forests.push_back(xml.Text(child, "md5"));
      return stage;
   }

   /// The text of a member of a JSON object that has no spaces. Empty if it is absent or null.
   static std::string Member(const std::string &object, const std::string &key)
   {
      const std::size_t found = object.find('"' + key + "\":");
      if (found == std::string::npos)
         return "";
      const std::size_t start = found + key.size() + 3;
      std::size_t at = start;
      for (int depth = 0; at < object.size(); ++at) {
         const char c = object[at];
         if (depth == 0 && (c == ',' || c == '}'))
            break;
         if (c == '"')
            at = std::min(object.find('"', at + 1), object.size());
         depth += (c == '[' || c == '{') - (c == ']' || c == '}');
      }
      const std::string value = object.substr(start, at - start);
      return value == "null" ? "" : value;
   }

   /// The first setting that `setup` tells and that differs, or nothing.
   static std::string Difference(const std::string &setup, const std::vector<Setting> &trained)
   {
      for (const auto &setting : trained) {
         std::string value = Member(setup, setting.key);
         if (!setting.type.empty())
            value = Member(value, setting.type);
         if (value.empty() && setting.key == "time_cleaning")
            value = "null"; // there was none, whereas any other setting is unknown
         // A cut that follows from a camera's radius may be rounded otherwise in another file.
         const double ours = std::atof(setting.value.c_str());
         const bool isClose = std::abs(std::atof(value.c_str()) - ours) < 1e-4 * std::abs(ours);
         if (!value.empty() && value != setting.value && !isClose)
            return setting.key + (setting.type.empty() ? "" : " of " + setting.type) + " is " + value + " against " +
                   setting.value;
      }
      return "";
   }
};

} // namespace tmvapy

#endif
