// A small owner of a TXMLEngine document, shared by the other headers.
#ifndef TMVAPY_XML_H
#define TMVAPY_XML_H

#include <TXMLEngine.h>

#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace tmvapy {

class Xml {
public:
   using Node = XMLNodePointer_t;

   /// Parses `text`. `name` stands in error messages.
   Xml(const std::string &text, const std::string &name) : fName(name)
   {
      fDocument = fEngine.ParseString(text.c_str());
      if (!fDocument)
         throw std::runtime_error(name + ": not valid XML");
   }
   Xml(const Xml &) = delete;
   Xml &operator=(const Xml &) = delete;
   ~Xml() { fEngine.FreeDoc(fDocument); }

   Node Root() { return fEngine.DocGetRootElement(fDocument); }

   /// The children of `parent` that have this tag, or all of them.
   std::vector<Node> Children(Node parent, const std::string &tag = "")
   {
      std::vector<Node> found;
      for (Node child = fEngine.GetChild(parent); child; child = fEngine.GetNext(child))
         if (tag.empty() || tag == fEngine.GetNodeName(child))
            found.push_back(child);
      return found;
   }

   /// The elements `tag` inside the root's child `group`.
   std::vector<Node> Members(const std::string &group, const std::string &tag)
   {
      const auto groups = Children(Root(), group);
      return groups.empty() ? groups : Children(groups[0], tag);
   }

   std::string Text(Node node, const char *attribute)
   {
      const char *value = fEngine.GetAttr(node, attribute);
      if (!value)
         throw std::runtime_error(fName + ": an element lacks the attribute " + attribute);
      return value;
   }

   double Number(Node node, const char *attribute)
   {
      return std::strtod(Text(node, attribute).c_str(), nullptr);
   }

private:
   TXMLEngine fEngine;
   XMLDocPointer_t fDocument = nullptr;
   std::string fName;
};

} // namespace tmvapy

#endif
