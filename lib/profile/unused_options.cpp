#include "profile/unused_options.h"

#include <algorithm>

#include "mapping/dictionary.h"
#include "profile/setting_table.h"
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
      if (job == Job::Compile) return {};
      [[fallthrough]];
    case ReadBy::AstPass:
      return settings.ast || settings.staticCasts ? kProfile : "without --ast or --static-casts";
    case ReadBy::Profile:
      break;
  }
  return kProfile;
}

}  // namespace

std::vector<std::string> unusedOptions(const LoadedSettings& loaded, Job job,
                                       const Dictionary* dictionary) {
  std::vector<std::string> messages;
  for (const auto& [key, value] : loaded.fromOptions.entries()) {
    const SettingRow* row = findSetting(key);
    if (row == nullptr || loaded.referenced.contains(key)) continue;
    if (row->type == SettingType::Flag && !value.flag()) continue;
    const std::string_view reason = whyUnused(row->readBy, loaded.settings, job, dictionary);
    if (!reason.empty()) messages.push_back(cat(row->info.flag, " has no effect ", reason));
  }
  return messages;
}

}  // namespace hipify
