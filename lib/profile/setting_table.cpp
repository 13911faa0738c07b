#include "profile/setting_table.h"

#include <algorithm>

#include "support/text.h"

namespace hipify {
namespace {

constexpr SettingKind kindOf(SettingType type) {
  switch (type) {
    case SettingType::Flag:
      return SettingKind::Flag;
    case SettingType::List:
    case SettingType::Paths:
    case SettingType::Macros:
    case SettingType::Selection:
    case SettingType::Architectures:
      return SettingKind::List;
    case SettingType::Structure:
      return SettingKind::Structure;
    default:
      return SettingKind::Value;
  }
}

constexpr SettingRow kRows[] = {
#define OPTION(Type, member, key, initial, placeholder, section, flag, readBy, help) \
  {{key, kindOf(SettingType::Type), initial, flag, placeholder, section, help},      \
   SettingType::Type,                                                                \
   ReadBy::readBy},
#define SETTING(Type, member, key, initial, placeholder, section, help) \
  OPTION(Type, member, key, initial, placeholder, section, "", Engine, help)
#include "profile/settings.def"
};

}  // namespace

std::span<const SettingRow> settingRows() { return kRows; }

std::span<const SettingInfo> knownSettings() {
  static const std::vector<SettingInfo> kInfos = [] {
    std::vector<SettingInfo> infos;
    for (const SettingRow& row : kRows) infos.push_back(row.info);
    return infos;
  }();
  return kInfos;
}

const SettingRow* findSetting(std::string_view key) {
  const SettingRow* found =
      std::ranges::find_if(kRows, [&](const SettingRow& row) { return row.info.name == key; });
  return found == std::end(kRows) ? nullptr : found;
}

Node defaultSettings() {
  Node values = Node::map();
  for (const SettingRow& row : kRows) {
    Node value = row.info.kind == SettingKind::List ? Node::list() : Node();
    if (!row.info.defaultValue.empty()) value = std::string(row.info.defaultValue);
    values.add(std::string(row.info.name), std::move(value));
  }
  return values;
}

std::vector<std::string> pathSettingsOf(const Node& values) {
  std::vector<std::string> keys = values["path-settings"].texts();
  for (const SettingRow& row : kRows) {
    if (row.type == SettingType::Path || row.type == SettingType::Paths)
      keys.emplace_back(row.info.name);
  }
  return keys;
}

std::string_view macroNameOf(std::string_view definition) {
  return definition.substr(0,
                           std::ranges::find_if_not(definition, isWordByte) - definition.begin());
}

}  // namespace hipify
