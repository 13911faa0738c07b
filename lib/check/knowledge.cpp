#include "check/knowledge.h"

#include <algorithm>

#include "profile/documents.h"
#include "support/failure.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {

Node Knowledge::documentFor(const std::string& target) {
  return builtInDocument("parts/checks", target).value_or(Node());
}

Knowledge::Knowledge(const Settings& settings, const Dictionary& dictionary, const Inputs& inputs,
                     const Platform& platform)
    : settings_(settings),
      dictionary_(dictionary),
      inputs_(inputs),
      common_(documentFor("")),
      target_(documentFor(settings.target)),
      fallback_(platform.fallbackTables()),
      sources_(common_["sources"]),
      units_(common_["units"]),
      notBuilt_(conditionOfUserGlobs(settings.values["not-built"])) {
  if (dictionary.choice().reverse)
    fail("check reads CUDA sources; it cannot be used with --reverse");
  addTables((fallback_ != nullptr ? *fallback_ : dictionary).builtIn());
  addTables(dictionary.overrides());
  passes_ = std::make_unique<Pipeline>(target_["passes"], settings, dictionary);

  std::vector<std::string> groups{"device-marks", "host-marks"};
  for (const auto& entry : common_["words"].entries()) groups.push_back(entry.first);
  const Node& projectWords = settings.checkWords;
  projectWords.allowKeys(groups);
  for (const Node* words : {&std::as_const(common_)["words"], &target_["words"], &projectWords})
    addWords(*words);
  filter_.add(target_["emulation-prefix"].text());
  for (const Node* document : {&target_, &common_}) {
    for (const auto& [name, text] : (*document)["patterns"].entries())
      patterns_.try_emplace(name, [&text] { return compileRegex(text); });
  }
  chooseLanes();
  // A translated test may stand for one of CUDA's.
  for (const char* key : {"target-macros", "target-mode-macros"}) {
    for (const Node& macro : platform[key].items()) filter_.add(macro.text());
  }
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

bool Knowledge::beginsQualifiedName(std::string_view prefix) const {
  return dictionary_.beginsQualifiedName(prefix) ||
         (fallback_ != nullptr && fallback_->beginsQualifiedName(prefix));
}

std::span<const std::string_view> Knowledge::groupsOf(std::string_view word) const {
  const auto found = groups_.find(word);
  if (found == groups_.end()) return {};
  return found->second;
}

bool Knowledge::isIn(std::string_view group, std::string_view word) const {
  return std::ranges::count(groupsOf(word), group) != 0;
}

const RE2& Knowledge::pattern(std::string_view name) const { return **patterns_.at(name); }

bool Knowledge::isSource(std::string_view path) const { return sources_.matches(path); }

}  // namespace hipify
