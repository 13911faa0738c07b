// The rows of mappings/projects/parts/ptx.yaml, and the search for the one that fits.

#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "ptx/parser.h"
#include "support/data/node.h"

namespace hipify::ptx {

/// One way to write an instruction, and the function that stands for it.
struct Form {
  /// A place for one qualifier.
  struct Slot {
    std::set<std::string, std::less<>> choices;
    bool isOptional = false;
    bool isDropped = false;  ///< The function does not get it.
  };
  struct Parameter {
    Operand::Shape shape = Operand::Shape::Scalar;
    bool isOptional = false;
    bool isDropped = false;
    bool isPredicate = false;
    bool takesPart = false;  ///< It may have a selector, such as `.b0`.
  };

  const Node* family = nullptr;  ///< It names the header, and perhaps a finding.
  std::string function;
  std::vector<Slot> slots;
  std::vector<Parameter> parameters;  ///< In PTX's order.
  bool hasResult = false;             ///< The first parameter is a destination.
};

struct Match {
  const Form* form = nullptr;
  std::vector<std::string> templateArguments;
  std::string firstType;  ///< It is that of the result.
};

struct SpecialRegister {
  const Node* family = nullptr;
  std::string expression;
};

class InstructionSet {
 public:
  /// Which families a target can compile.
  enum class Extent : char { None, Plain, All };

  explicit InstructionSet(Extent extent);

  using PredicateTest = std::function<bool(const std::string& value)>;
  /// By the first form that fits.
  std::optional<Match> match(const Instruction& instruction,
                             const PredicateTest& isPredicate) const;
  /// The name has no `%`. Null if it is not known.
  const SpecialRegister* specialRegister(std::string_view name) const;
  /// What to do about an opcode or a register that stays; empty if nothing particular is known.
  std::string adviceFor(std::string_view subject) const;

 private:
  void addForm(const Node& family, const Node& row);
  std::optional<Match> matchQualifiers(const Form& form, std::string_view qualifiers) const;

  Node table_;
  bool givesAdvice_ = false;
  std::set<std::string, std::less<>> types_;
  std::multimap<std::string, Form, std::less<>> forms_;  // By the first word of the opcode.
  std::map<std::string, SpecialRegister, std::less<>> registers_;
};

}  // namespace hipify::ptx
