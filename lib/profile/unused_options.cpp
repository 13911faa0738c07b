#include "profile/unused_options.h"

#include <algorithm>

#include "mapping/dictionary.h"
#include "profile/setting_table.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

bool hasVendorLibraries(const Dictionary& dictionary) {
  const auto hasSome = [](const Table& table) {
    return std::ranges::any_of(table.rows(), [](const Row& row) { return !row.roc.empty(); });
  };
  return std::ranges::any_of(dictionary.builtIn(), hasSome) ||
         std::ranges::any_of(dictionary.overrides(), hasSome);
}

/// Why an option that the profile does not refer to has no effect. Empty if it has one.
std::string_view whyUnused(ReadBy readBy, const Settings& settings, Job job,
                           const Dictionary* dictionary) {
  constexpr std::string_view kProfile = "with this profile";
  switch (readBy) {
    case ReadBy::Engine:
      return {};
    case ReadBy::Writer:
      return job == Job::Check ? "in check, which writes nothing" : "";
    case ReadBy::Tables:
      return dictionary == nullptr || hasVendorLibraries(*dictionary) ? "" : "with these tables";
    case ReadBy::Analysis:
      return job == Job::Translate && settings.textOnly ? kProfile : "";
    case ReadBy::Compiler:
      if (job != Job::Translate) return {};
      [[fallthrough]];
    case ReadBy::AstPass:
      return settings.ast || settings.staticCasts || settings.repair
                 ? kProfile
                 : "without --ast or --static-casts";
    case ReadBy::Profile:
      break;
  }
  return kProfile;
}

/// A compiler passes over such a folder in silence, and so does PyTorch's script.
void addMissingFolders(const LoadedSettings& loaded, const SettingRow& row,
                       std::vector<std::string>& messages) {
  const bool isBelowRoot = row.info.name == "extra-include-dirs";
  if (!isBelowRoot && row.info.name != "include-dirs") return;
  for (const std::string& folder : loaded.fromOptions[row.info.name].texts()) {
    if (!isFolder(isBelowRoot ? joinPath(loaded.inputs.root, folder) : folder))
      messages.push_back(
          cat(row.info.flag, ' ', folder, " has no effect: there is no such folder"));
  }
}

}  // namespace

std::vector<std::string> unusedOptions(const LoadedSettings& loaded, Job job,
                                       const Dictionary* dictionary) {
  std::vector<std::string> messages;
  for (const auto& [key, value] : loaded.fromOptions.entries()) {
    const SettingRow* row = findSetting(key);
    if (row == nullptr || (row->type == SettingType::Flag && !value.flag())) continue;
    const std::string_view reason = loaded.referenced.contains(key)
                                        ? ""
                                        : whyUnused(row->readBy, loaded.settings, job, dictionary);
    if (reason.empty()) {
      addMissingFolders(loaded, *row, messages);
    } else {
      messages.push_back(cat(row->info.flag, " has no effect ", reason));
    }
  }
  if (loaded.settings.repair && !loaded.settings.hasRepairs && loaded.referenced.contains("repair"))
    messages.emplace_back("--repair does only what --ast does with this profile and target");
  return messages;
}

}  // namespace hipify
