#include "nvcc/option_table.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Allocator.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include "hipify/mappings.h"
#include "profile/documents.h"
#include "support/failure.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify::nvcc {
namespace {

using Action = Conversion::Action;

Node part(std::string_view name, std::string_view target) {
  const auto document = builtInDocument(cat("parts/", name), target);
  if (!document) fail(cat("unknown target '", target, "'; choose ", join(knownTargets(), " or ")));
  return *document;
}

/// nvcc hands these to a shell, so one item may hold several flags, and quotation marks.
Words splitFlags(std::string_view text) {
  Words flags;
  for (const std::string& item : splitList(text)) llvm::append_range(flags, splitCommandLine(item));
  return flags;
}

Words valuesOf(const Option& option, std::string_view text) {
  if (option.takes == Takes::List) return splitList(text);
  if (option.takes != Takes::Flags) return {std::string(text)};
  // Build files often expand to an empty list of flags.
  const Words flags = splitFlags(text);
  return flags.empty() ? Words{""} : flags;
}

Words filledIn(const Node& patterns, const std::string& value) {
  Words flags = patterns.texts();
  for (std::string& flag : flags) flag = replaceAll(flag, "{}", value);
  return flags;
}

}  // namespace

Words splitList(std::string_view text) {
  Words items(1);
  bool quoted = false;
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\\' && at + 1 < text.size()) {
      if (text[++at] != ',') items.back() += c;
      items.back() += text[at];
    } else if (c == ',' && !quoted && depth <= 0) {
      items.emplace_back();
    } else {
      quoted ^= c == '"';
      if (!quoted) depth += int(c == '(') - int(c == ')');
      items.back() += c;
    }
  }
  std::erase(items, "");
  return items;
}

Words splitCommandLine(std::string_view text) {
  llvm::BumpPtrAllocator memory;
  llvm::StringSaver saver(memory);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

OptionTable::OptionTable(std::string_view target, bool roc)
    : targetFacts_(part("nvcc", target)), commonFacts_(part("nvcc-options", target)) {
  for (const auto& [name, shared] : commonFacts_["options"].entries()) {
    Node row = shared;
    for (const auto& [key, value] : targetFacts_["options"][name].entries()) row.set(key, value);
    row.allowKeys({"short", "takes", "joined", "for", "pass", "to", "values", "drop", "refuse",
                   "drive", "defines"});
    const Option& option = options_.emplace_back(
        Option{name, row.has("short") ? row["short"].text() : name,
               Takes(row["takes"].choice({"nothing", "value", "list", "flags"})),
               Stage(row["for"].choice({"compile", "link", "both"})), row});
    indexByName_.emplace("--" + option.name, options_.size() - 1);
    indexByName_.emplace("-" + option.shortName, options_.size() - 1);
  }
  for (const std::string& name : commonFacts_["libraries"].texts()) {
    const Node& row = targetFacts_["libraries"][name];
    libraries_.push_back(
        {name, row[roc && row.has("roc") ? "roc" : "to"].texts(), row.isNull(), row});
  }
}

std::vector<Argument> OptionTable::parse(const Words& words) const {
  std::vector<Argument> arguments;
  for (size_t index = 0; index < words.size(); index += arguments.back().wordCount) {
    const bool isOption = words[index].size() > 1 && words[index][0] == '-';
    arguments.push_back(isOption ? parseOption(words, index)
                                 : Argument{.values = {words[index]}, .firstWord = index});
  }
  return arguments;
}

Argument OptionTable::parseOption(const Words& words, size_t index) const {
  const std::string_view word = words[index];
  const size_t equals = word.find('=');
  Argument argument{.kind = Argument::Kind::Option, .firstWord = index};
  if (const auto found = indexByName_.find(word.substr(0, equals)); found != indexByName_.end()) {
    const Option& option = options_[found->second];
    argument.option = &option;
    if (option.takes == Takes::Nothing) {
      if (equals == npos) return argument;
    } else {
      if (equals != npos) {
        argument.values = valuesOf(option, word.substr(equals + 1));
      } else if (index + 1 < words.size()) {
        argument.values = valuesOf(option, words[index + 1]);
        argument.wordCount = 2;
      }
      return argument;
    }
  }
  for (const Option& option : options_) {
    if (!option.row.has("joined") || !word.substr(1).starts_with(option.shortName)) continue;
    const std::string value(word.substr(1 + option.shortName.size()));
    if (!fullMatch(value, *compileRegex(option.row["joined"]))) continue;
    argument.option = &option;
    argument.values = valuesOf(option, value);
    return argument;
  }
  return {.kind = Argument::Kind::Unknown, .values = {words[index]}, .firstWord = index};
}

Conversion OptionTable::convert(const Argument& argument) const {
  if (argument.kind == Argument::Kind::Input) return {Action::Pass, argument.values};
  if (argument.kind == Argument::Kind::Unknown) {
    const Words flags = convertHostFlag(argument.values[0]);
    return {flags == argument.values ? Action::Pass : Action::Change, flags};
  }
  const Option& option = *argument.option;
  if (option.takes == Takes::Nothing) return convertValue(option, "");
  if (argument.values.empty()) return {Action::Refuse, {}, "it needs a value"};
  Conversion whole;
  for (const std::string& value : argument.values) {
    Conversion each = convertValue(option, value);
    if (each.action == Action::Refuse) return each;
    whole.action = std::max(whole.action, each.action);
    whole.reason = each.reason;
    llvm::append_range(whole.flags, each.flags);
  }
  if (whole.action == Action::Drop && !whole.flags.empty()) return {Action::Change, whole.flags};
  return whole;
}

Conversion OptionTable::convertValue(const Option& option, const std::string& value) const {
  if (option.name == "compiler-options")
    return {Action::Change, value.empty() ? Words() : convertHostFlag(value)};
  if (const Library* library = option.name == "library" ? findLibrary(value) : nullptr) {
    if (library->isMissing) return {Action::Refuse, {}, cat("the target has no ", value)};
    Conversion conversion{Action::Change};
    for (const std::string& name : library->replacements) conversion.flags.push_back("-l" + name);
    return conversion;
  }
  const Node& byValue = option.row["values"];
  const Node& rule = byValue.has(value) ? byValue[value] : option.row;
  if (rule.isList()) return {Action::Change, rule.texts()};
  if (rule.has("refuse")) return {Action::Refuse, {}, rule["refuse"].text()};
  if (rule.has("to")) return {Action::Change, filledIn(rule["to"], value)};
  if (rule.has("pass")) return {Action::Pass, filledIn(rule["pass"], value)};
  if (rule.has("drop")) return {Action::Drop, {}, rule["drop"].text()};
  if (rule.has("drive")) return {Action::Drive, {}, rule["drive"].text()};
  Words allowed;
  for (const auto& entry : byValue.entries()) allowed.push_back(entry.first);
  return {Action::Refuse, {}, cat("'", value, "' is none of its values: ", join(allowed, ", "))};
}

Words OptionTable::convertHostFlag(const std::string& flag) const {
  for (const Node& rule : commonFacts_["host-flags"].items()) {
    if (fullMatch(flag, *compileRegex(rule["match"]))) return filledIn(rule["to"], flag);
  }
  return {flag};
}

const Library* OptionTable::findLibrary(std::string_view name) const {
  name = name.substr(0, name.find("_static"));
  const auto found = std::ranges::find(libraries_, name, &Library::name);
  return found == libraries_.end() ? nullptr : &*found;
}

const Library* OptionTable::findLibraryFile(std::string_view file) const {
  static const RE2 kFile(R"(lib([\w-]+)\.(?:a|so[\d.]*))");
  std::string name;
  if (!fullMatch(file, kFile, &name)) return nullptr;
  const bool isOwnArchive = file.ends_with(".a") && !contains(name, "_static") &&
                            !llvm::is_contained(commonFacts_["archives"].texts(), name);
  return isOwnArchive ? nullptr : findLibrary(name);
}

}  // namespace hipify::nvcc
