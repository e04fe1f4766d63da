// One event as the formulas of a chain see it, and their arithmetic. Used by ChainReader.h.
//
// A value that is missing is NaN. So is one that cannot be computed, and all that is computed from
// it. These are the rules of tmvapy/io/formulas/strict.py.
#ifndef TMVAPY_CHAINFORMULA_H
#define TMVAPY_CHAINFORMULA_H

#include "FormulaSyntax.h"

#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>

namespace tmvapy {

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

inline bool IsPerImage(const std::string &column)
{
   return column.compare(0, 6, "image_") == 0;
}

inline double FiniteOrMissing(double value)
{
   return std::isfinite(value) ? value : kMissing;
}

/// Each column has one value, or one per image.
struct ChainEvent {
   std::size_t images = 0;
   std::map<std::string, std::vector<double>> columns;

   std::size_t Rows(bool perImage) const { return perImage ? images : 1; }
};

/// A formula with a value per event, or per image. It is bound to the columns of one ChainEvent.
class ChainFormula {
public:
   ChainFormula(const Syntax &formula, const ChainEvent &event, bool perImage) : fAt(Compile(formula, event))
   {
      if (ReadsImages(formula) && !perImage)
         throw std::runtime_error("a formula of the chain gives several values per event");
   }

   /// The value for an image, or with 0 for the event.
   double At(std::size_t image) const { return fAt(image); }

private:
   using Function = std::function<double(std::size_t)>;
   using Unary = double (*)(double);
   using Binary = double (*)(double, double);

   static bool IsReduction(const std::string &name) { return name.back() == '$' && name != "Alt$"; }

   static bool ReadsImages(const Syntax &node)
   {
      if (node.kind != Syntax::kCall)
         return node.kind == Syntax::kColumn && IsPerImage(node.name);
      return node.name != "[]" && !IsReduction(node.name) &&
             std::any_of(node.arguments.begin(), node.arguments.end(), ReadsImages);
   }

   static const std::vector<double> *Column(const std::string &name, const ChainEvent &event)
   {
      if (!event.columns.count(name))
         throw std::runtime_error("neither the events nor an earlier stage have a column '" + name + "'");
      return &event.columns.at(name);
   }

   static Function Compile(const Syntax &node, const ChainEvent &event)
   {
      if (node.kind == Syntax::kNumber)
         return Constant(node.number);
      if (node.kind == Syntax::kColumn) {
         const auto *column = Column(node.name, event);
         const bool perImage = IsPerImage(node.name);
         return [=](std::size_t row) { return (*column)[perImage ? row : 0]; };
      }
      std::vector<Function> in;
      for (const auto &argument : node.arguments)
         in.push_back(Compile(argument, event));
      if (node.name == "[]") {
         const auto *column = Column(node.arguments[0].name, event);
         return [=](std::size_t row) {
            const double index = in[1](row);
            return index >= 0 && index < column->size() ? (*column)[static_cast<std::size_t>(index)] : kMissing;
         };
      }
      if (IsReduction(node.name) && !in.empty()) {
         const bool perImage = std::any_of(node.arguments.begin(), node.arguments.end(), ReadsImages);
         return Reduction(node.name, in, event, perImage);
      }
      if (const Function special = OfMissingValues(node.name, in))
         return special;
      if (in.empty() && Constants().count(node.name))
         return Constant(Constants().at(node.name));
      if (in.size() == 1 && Unaries().count(node.name)) {
         const Unary function = Unaries().at(node.name);
         return [=](std::size_t row) {
            const double x = in[0](row);
            return std::isfinite(x) ? FiniteOrMissing(function(x)) : kMissing;
         };
      }
      if (in.size() == 2 && Binaries().count(node.name)) {
         const Binary function = Binaries().at(node.name);
         return [=](std::size_t row) {
            const double a = in[0](row), b = in[1](row);
            return std::isfinite(a) && std::isfinite(b) ? FiniteOrMissing(function(a, b)) : kMissing;
         };
      }
      throw std::runtime_error("a formula of the chain calls the unknown function '" + node.name + "'");
   }

   static Function Constant(double value)
   {
      return [=](std::size_t) { return value; };
   }

   /// Sum$ or the like. It skips the missing values, and is missing if none is left.
   static Function Reduction(const std::string &name, const std::vector<Function> &in, const ChainEvent &event, bool perImage)
   {
      if (name == "Length$")
         return [&event, perImage](std::size_t) { return static_cast<double>(event.Rows(perImage)); };
      const bool isSum = name == "Sum$", isMinimum = name.compare(0, 3, "Min") == 0;
      return [=, &event](std::size_t) {
         double result = kMissing;
         for (std::size_t row = 0; row < event.Rows(perImage); ++row) {
            const double value = in.size() == 1 || std::abs(in[1](row)) > 0 ? in[0](row) : kMissing;
            if (!std::isfinite(value))
               continue;
            if (std::isnan(result))
               result = value;
            else
               result = isSum ? result + value : isMinimum ? std::min(result, value) : std::max(result, value);
         }
         return result;
      };
   }

   /// One of the functions that can have a value although an argument is missing, or none.
   static Function OfMissingValues(const std::string &name, const std::vector<Function> &in)
   {
      if ((name == "or" || name == "Alt$") && in.size() == 2)
         return [=](std::size_t row) {
            const double value = in[0](row);
            return std::isfinite(value) ? value : in[1](row);
         };
      if (name == "?:")
         return [=](std::size_t row) {
            const double condition = in[0](row);
            return std::isnan(condition) ? kMissing : in[condition != 0 ? 1 : 2](row);
         };
      if (name == "&&" || name == "||") {
         const bool decisive = name == "||";
         return [=](std::size_t row) -> double {
            const double a = in[0](row), b = in[1](row);
            if (decisive ? std::abs(a) > 0 || std::abs(b) > 0 : a == 0 || b == 0)
               return decisive;
            return std::isnan(a + b) ? kMissing : !decisive;
         };
      }
      if ((name == "TMath::IsNaN" || name == "TMath::Finite") && in.size() == 1) {
         const bool isWanted = name == "TMath::Finite";
         return [=](std::size_t row) -> double { return std::isfinite(in[0](row)) == isWanted; };
      }
      return nullptr;
   }

   static const std::map<std::string, double> &Constants()
   {
      const double pi = std::acos(-1.);
      static const std::map<std::string, double> constants = {
         {"TMath::Pi", pi},          {"TMath::TwoPi", 2 * pi},       {"TMath::PiOver2", pi / 2},    {"TMath::E", std::exp(1.)},
         {"TMath::Ln10", std::log(10.)}, {"TMath::DegToRad", pi / 180}, {"TMath::RadToDeg", 180 / pi}};
      return constants;
   }

   static const std::map<std::string, Unary> &Unaries()
   {
      static const std::map<std::string, Unary> functions = {
         {"neg", [](double x) { return -x; }},
         {"!", [](double x) -> double { return x == 0; }},
         {"sign", [](double x) { return x < 0 ? -1. : 1.; }},
         {"int", [](double x) { return std::trunc(x) + 0.; }},
         {"sq", [](double x) { return x * x; }},
         {"TMath::Sq", [](double x) { return x * x; }},
         {"abs", ::fabs},    {"fabs", ::fabs},          {"TMath::Abs", ::fabs}, {"round", ::round},
         {"sqrt", ::sqrt},   {"TMath::Sqrt", ::sqrt},   {"exp", ::exp},         {"TMath::Exp", ::exp},
         {"log", ::log},     {"TMath::Log", ::log},     {"log10", ::log10},     {"TMath::Log10", ::log10},
         {"log2", ::log2},   {"TMath::Log2", ::log2},   {"sin", ::sin},         {"TMath::Sin", ::sin},
         {"cos", ::cos},     {"TMath::Cos", ::cos},     {"tan", ::tan},         {"TMath::Tan", ::tan},
         {"asin", ::asin},   {"TMath::ASin", ::asin},   {"acos", ::acos},       {"TMath::ACos", ::acos},
         {"atan", ::atan},   {"TMath::ATan", ::atan},   {"sinh", ::sinh},       {"TMath::SinH", ::sinh},
         {"cosh", ::cosh},   {"TMath::CosH", ::cosh},   {"tanh", ::tanh},       {"TMath::TanH", ::tanh},
         {"floor", ::floor}, {"TMath::Floor", ::floor}, {"ceil", ::ceil},       {"TMath::Ceil", ::ceil},
         {"asinh", ::asinh}, {"acosh", ::acosh},        {"atanh", ::atanh}};
      return functions;
   }

   static std::uint64_t Bits(double x) { return x < 0 ? static_cast<std::int64_t>(x) : static_cast<std::uint64_t>(x); }
   static double ATan2(double y, double x) { return x == 0 && y == 0 ? 0 : std::atan2(y, x); }

   static const std::map<std::string, Binary> &Binaries()
   {
      static const std::map<std::string, Binary> functions = {
         {"+", [](double a, double b) { return a + b; }},
         {"-", [](double a, double b) { return a - b; }},
         {"*", [](double a, double b) { return a * b; }},
         {"/", [](double a, double b) { return a / b; }},
         {"%", [](double a, double b) { return std::fmod(std::trunc(a), std::trunc(b)) + 0.; }},
         {"<", [](double a, double b) -> double { return a < b; }},
         {">", [](double a, double b) -> double { return a > b; }},
         {"<=", [](double a, double b) -> double { return a <= b; }},
         {">=", [](double a, double b) -> double { return a >= b; }},
         {"==", [](double a, double b) -> double { return a == b; }},
         {"!=", [](double a, double b) -> double { return a != b; }},
         {"&", [](double a, double b) -> double { return Bits(a) & Bits(b); }},
         {"|", [](double a, double b) -> double { return Bits(a) | Bits(b); }},
         {"<<", [](double a, double b) -> double { return Bits(b) < 64 ? Bits(a) << Bits(b) : 0; }},
         {">>", [](double a, double b) -> double { return Bits(b) < 64 ? Bits(a) >> Bits(b) : 0; }},
         {"^", ::pow},       {"pow", ::pow},             {"TMath::Power", ::pow}, {"fmod", ::fmod},
         {"hypot", ::hypot}, {"TMath::Hypot", ::hypot},  {"atan2", ATan2},        {"TMath::ATan2", ATan2},
         {"min", ::fmin},    {"TMath::Min", ::fmin},     {"max", ::fmax},         {"TMath::Max", ::fmax},
         {"TMath::Sign", ::copysign}};
      return functions;
   }

   Function fAt;
};

} // namespace tmvapy

#endif
