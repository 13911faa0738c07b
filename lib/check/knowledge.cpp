#include "check/knowledge.h"

#include <algorithm>
#include <mutex>

#include "check/catalogue.h"
#include "mapping/table_files.h"
#include "profile/documents.h"
#include "support/failure.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {

/// Most runs need few of the patterns, and compiling them all would be felt.
struct Knowledge::LazyPattern {
  Node text;
  std::once_flag compiled;
  std::unique_ptr<const RE2> regex;
};

Node Knowledge::documentFor(const std::string& target) {
  return builtInDocument("parts/checks", target).value_or(Node());
}

Knowledge::Knowledge(const Settings& settings, const Dictionary& dictionary, const Inputs& inputs,
                     const SourceGroup& mainGroup)
    : settings_(settings),
      dictionary_(dictionary),
      inputs_(inputs),
      mainGroup_(mainGroup),
      common_(documentFor("")),
      target_(documentFor(settings.target)),
      sources_(common_["sources"]),
      hostSources_(common_["host-sources"]),
      notBuilt_(conditionOfUserGlobs(settings.values["not-built"])) {
  if (dictionary.choice().reverse)
    fail("check reads CUDA sources; it cannot be used with --reverse");
  if (dictionary.builtIn().empty()) {
    reference_ = std::make_unique<Dictionary>(builtInTables(target_["tables"]),
                                              std::vector<Table>(), dictionary.choice());
  }
  addTables((reference_ ? *reference_ : dictionary).builtIn());
  addTables(dictionary.overrides());
  passes_ = std::make_unique<Pipeline>(target_["passes"], settings, dictionary);

  std::vector<std::string> groups;
  for (const auto& entry : common_["words"].entries()) groups.push_back(entry.first);
  const Node& projectWords = settings.checkWords;
  projectWords.allowKeys(groups);
  for (const Node* words : {&std::as_const(common_)["words"], &target_["words"], &projectWords})
    addWords(*words);
  filter_.add(target_["emulation-prefix"].text());
  for (const Node* document : {&common_, &target_}) {
    for (const auto& [name, text] : (*document)["patterns"].entries())
      (patterns_[name] = std::make_unique<LazyPattern>())->text = text;
  }
  chooseLanes();
  defineMacros();
  for (const auto& entry : macros_) filter_.add(entry.first);
  readLevels();
}

Knowledge::~Knowledge() = default;

const Node& Knowledge::operator[](std::string_view key) const {
  return target_.has(key) ? target_[key] : common_[key];
}

void Knowledge::addWords(const Node& groups) {
  for (const auto& [group, words] : groups.entries()) {
    for (const Node& word : words.items()) {
      groups_[word.text()].push_back(group);
      filter_.add(word.text());
    }
  }
}

void Knowledge::addTables(const std::vector<Table>& tables) {
  for (const Table& table : tables) {
    for (const Row& row : table.rows()) {
      if (row.facts->kind == RowKind::Header || row.from == row.to) continue;
      for (const std::string_view name : {row.from, row.to, row.roc})
        filter_.add(name.substr(0, name.substr(0, 3).find(':')));
    }
  }
}

void Knowledge::chooseLanes() {
  lanes_ = target_["default-lanes"].number();
  widest_ = target_["default-architecture"].text();
  size_t most = 0;
  for (const std::string& architecture : settings_.architectures) {
    size_t lanes = target_["default-lanes"].number();
    for (const auto& [prefix, count] : target_["lanes"].entries()) {
      if (lowerCase(architecture).starts_with(prefix)) lanes = count.number();
    }
    if (lanes <= most) continue;
    lanes_ = most = lanes;
    widest_ = architecture;
  }
}

void Knowledge::defineMacros() {
  const std::string& chosen = settings_.release;
  const std::string release = (chosen.empty() ? target_["newest-release"].text() : chosen) + ".0.0";
  size_t at = 0;
  for (const char* part : {"major", "minor", "patch"}) {
    const size_t dot = release.find('.', at);
    define(macros_, cat("__release_", part, '=', release.substr(at, dot - at)));
    at = dot + 1;
  }
  const auto undefine = [&](const std::vector<std::string>& names) {
    for (const std::string& name : names) macros_[name] = {.defined = Truth::False};
  };
  for (const Node* document : {&common_, &target_}) {
    undefine((*document)["undefines"].texts());
    for (const std::string& text : (*document)["defines"].texts()) define(macros_, text);
  }
  for (const std::string& text : target_["device-defines"].texts()) define(deviceMacros_, text);
  undefine(settings_.ownCudaMacros);
  undefine(settings_.undefines);
  for (const std::string& text : settings_.ownTargetMacros) define(macros_, text);
  for (const std::string& text : settings_.defines) define(macros_, text);
}

void Knowledge::readLevels() {
  const Node& levels = settings_.checks;
  levels.allowKeys(checkNames());
  for (const auto& [name, level] : levels.entries()) {
    const size_t choice = level.choice({"note", "warning", "error", "off"});
    levels_[name] = choice > size_t(Level::Error) ? std::nullopt : std::optional(Level(choice));
  }
}

bool Knowledge::assignLevel(Finding& finding) const {
  if (const auto set = levels_.find(finding.check); set != levels_.end()) {
    if (!set->second) return false;
    finding.level = *set->second;
  } else if (const CheckInfo* check = findCheck(finding.check)) {
    finding.level = check->level;
  }
  if (finding.handled) finding.level = Level::Note;
  return true;
}

Dictionary::Entry Knowledge::findName(std::string_view name) const {
  const Dictionary::Entry entry = dictionary_.findName(name);
  return entry || !reference_ ? entry : reference_->findName(name);
}

Dictionary::HeaderEntry Knowledge::findHeader(std::string_view path) const {
  Dictionary::HeaderEntry entry = dictionary_.findHeader(path);
  return entry.row != nullptr || !reference_ ? entry : reference_->findHeader(path);
}

bool Knowledge::beginsQualifiedName(std::string_view prefix) const {
  return dictionary_.beginsQualifiedName(prefix) ||
         (reference_ && reference_->beginsQualifiedName(prefix));
}

std::span<const std::string_view> Knowledge::groupsOf(std::string_view word) const {
  const auto found = groups_.find(word);
  if (found == groups_.end()) return {};
  return found->second;
}

bool Knowledge::isIn(std::string_view group, std::string_view word) const {
  return std::ranges::count(groupsOf(word), group) != 0;
}

const RE2& Knowledge::pattern(std::string_view name) const {
  LazyPattern& pattern = *patterns_.at(name);
  std::call_once(pattern.compiled, [&] { pattern.regex = compileRegex(pattern.text); });
  return *pattern.regex;
}

const Macro* Knowledge::predefined(std::string_view name, std::string_view path) const {
  if (const Macro* macro = findMacro(macros_, name)) return macro;
  if (const Macro* macro = findMacro(deviceMacros_, name))
    return hostSources_.matches(path) ? nullptr : macro;
  // Only CUDA's headers define a name that should have been translated.
  static const Macro kUndefined{.defined = Truth::False};
  const Dictionary::Entry entry = findName(name);
  return entry && entry.to != name ? &kUndefined : nullptr;
}

bool Knowledge::isSource(std::string_view path) const { return sources_.matches(path); }

}  // namespace hipify
