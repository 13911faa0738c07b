#include "ptx/instruction_set.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "profile/documents.h"
#include "support/text.h"

namespace hipify::ptx {
namespace {

using llvm::StringRef;
using Shape = Operand::Shape;

llvm::SmallVector<StringRef> wordsOf(StringRef text, StringRef separators) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words, separators);
  return words;
}

Form::Slot parseSlot(StringRef text, const Node& groups) {
  Form::Slot slot{.isOptional = text.consume_back("?"), .isDropped = text.consume_front("~")};
  for (const StringRef choice : wordsOf(text, "|")) {
    for (const StringRef word : wordsOf(groups.has(choice) ? groups[choice].text() : choice, "|"))
      slot.choices.emplace(word);
  }
  return slot;
}

Form::Parameter parseParameter(StringRef text) {
  Form::Parameter parameter{.isOptional = text.consume_back("?"),
                            .isDropped = text.consume_front("~"),
                            .isPredicate = text.consume_front("!"),
                            .takesPart = text.consume_back(".part")};
  if (text.starts_with("{")) parameter.shape = Shape::Vector;
  if (text.starts_with("[")) parameter.shape = Shape::Address;
  if (text.contains('|')) parameter.shape = Shape::Pair;
  return parameter;
}

/// A scalar and a vector of one stand for each other.
bool hasShape(const Operand& operand, Shape wanted) {
  const auto isList = [](Shape shape) { return shape == Shape::Scalar || shape == Shape::Vector; };
  return operand.shape == wanted ||
         (isList(operand.shape) && isList(wanted) && operand.values.size() == 1);
}

bool takesOperands(const Form& form, const std::vector<Operand>& operands,
                   const InstructionSet::PredicateTest& isPredicate) {
  if (operands.size() > form.parameters.size()) return false;
  for (const auto [index, parameter] : llvm::enumerate(form.parameters)) {
    if (index == operands.size()) return parameter.isOptional;
    if (!hasShape(operands[index], parameter.shape) ||
        (parameter.isPredicate && !isPredicate(operands[index].values[0])))
      return false;
  }
  return true;
}

}  // namespace

InstructionSet::InstructionSet(Extent extent) {
  if (extent == Extent::None) return;
  table_ = builtInDocument("parts/ptx", "").value_or(Node());
  for (const Node& type : table_["types"].items()) types_.insert(type.text());
  for (const Node& family : table_["families"].items()) {
    if (extent == Extent::Plain && !family["plain"].flag()) continue;
    for (const Node& row : family["forms"].items()) addForm(family, row);
    for (const auto& [name, expression] : family["registers"].entries())
      registers_[name] = {&family, expression.text()};
  }
  // The advice speaks of instructions that only the whole set has.
  givesAdvice_ = extent == Extent::All;
}

// A row is `NAME SLOT... -> RESULT = FUNCTION(PARAMETER, ...)`.
void InstructionSet::addForm(const Node& family, const Node& row) {
  const auto [opcode, code] = StringRef(row.text()).split(" -> ");
  const auto [name, slots] = opcode.split(' ');
  const auto [stem, fixed] = name.split('.');
  Form form{.family = &family, .hasResult = code.contains('=')};
  for (const StringRef word : wordsOf(fixed, "."))
    form.slots.push_back({.choices = {word.str()}, .isDropped = true});
  for (const StringRef slot : wordsOf(slots, " "))
    form.slots.push_back(parseSlot(slot, table_["groups"]));
  for (const auto [index, word] : llvm::enumerate(wordsOf(code, " =(,)"))) {
    if (index == size_t(form.hasResult)) {
      form.function = word;
    } else {
      form.parameters.push_back(parseParameter(word));
    }
  }
  forms_.emplace(stem, std::move(form));
}

std::optional<Match> InstructionSet::matchQualifiers(const Form& form,
                                                     std::string_view qualifiers) const {
  Match match{&form};
  std::vector<std::string_view> filled(form.slots.size());
  size_t afterLastType = 0;
  for (const std::string_view word : wordsOf(qualifiers, ".")) {
    const bool isType = types_.contains(word);
    size_t slot = isType ? afterLastType : 0;
    while (slot < filled.size() &&
           !(filled[slot].empty() && form.slots[slot].choices.contains(word)))
      ++slot;
    if (slot == filled.size()) return std::nullopt;
    filled[slot] = word;
    if (isType) afterLastType = slot + 1;
    if (isType && match.firstType.empty()) match.firstType = word;
  }
  const Node& spellings = table_["spellings"];
  for (const auto [slot, word] : llvm::zip(form.slots, filled)) {
    if (word.empty() && !slot.isOptional) return std::nullopt;
    const std::string_view spelling = spellings.has(word) ? spellings[word].text() : word;
    if (!slot.isDropped && !spelling.empty()) match.templateArguments.emplace_back(spelling);
  }
  std::ranges::stable_partition(match.templateArguments,
                                [&](const std::string& word) { return types_.contains(word); });
  return match;
}

std::optional<Match> InstructionSet::match(const Instruction& instruction,
                                           const PredicateTest& isPredicate) const {
  const auto [stem, qualifiers] = StringRef(instruction.opcode).split('.');
  for (const auto& [name, form] : llvm::make_range(forms_.equal_range(std::string_view(stem)))) {
    std::optional<Match> match = matchQualifiers(form, qualifiers);
    if (match && takesOperands(form, instruction.operands, isPredicate)) return match;
  }
  return std::nullopt;
}

const SpecialRegister* InstructionSet::specialRegister(std::string_view name) const {
  const auto found = registers_.find(name);
  return found == registers_.end() ? nullptr : &found->second;
}

std::string InstructionSet::adviceFor(std::string_view subject) const {
  for (const Node& entry : table_["advice"].items()) {
    if (givesAdvice_ && containsAny(subject, entry["with"].texts())) return entry["do"].text();
  }
  return {};
}

}  // namespace hipify::ptx
