#include "profile/options.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "profile/setting_table.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

// A member of Options as a setting: null if the user left it alone.

Node nodeOf(bool flag) { return flag ? Node::ofFlag(true) : Node(); }
Node nodeOf(const std::string& text) { return text.empty() ? Node() : Node(text); }
Node nodeOf(const std::vector<std::string>& list) { return list.empty() ? Node() : Node(list); }
Node nodeOf(LaunchStyle style) {
  if (style == LaunchStyle::ProfileDefault) return {};
  return style == LaunchStyle::Macro ? "macro" : "keep";
}

// The other way: false if the member cannot say that it has this value.

bool assign(bool& flag, const std::string& value) { return flag = value == "true"; }
bool assign(std::string& text, const std::string& value) {
  text = value;
  return true;
}
bool assign(std::vector<std::string>& list, const std::string& value) {
  list.push_back(value);
  return true;
}
bool assign(LaunchStyle& style, const std::string& value) {
  for (const LaunchStyle each : {LaunchStyle::Keep, LaunchStyle::Macro}) {
    if (nodeOf(each).text() != value) continue;
    style = each;
    return true;
  }
  return false;
}

bool assignMember(Options& options, std::string_view name, const std::string& value) {
#define SETTING(...)
#define OPTION(Type, member, key, ...) \
  if (name == (key)) return assign(options.member, value);
#include "profile/settings.def"
  return false;
}

/// As for a compiler, the later of -D and -U decides.
void dropMacro(std::vector<std::string>& macros, std::string_view definition) {
  std::erase_if(macros, [&](const std::string& macro) {
    return macroNameOf(macro) == macroNameOf(definition);
  });
}

/// The same between options and the profile, whose list may still hold a `$name`.
void dropMacros(Node& values, const char* key, const Node& definitions) {
  if (definitions.isNull() || values[key].isMap()) return;
  const std::vector<std::string> dropped = definitions.texts();
  Node kept(Node::Kind::List, values[key].origin());
  for (const Node& item : values[key].isText() ? std::vector{values[key]} : values[key].items()) {
    const auto isItem = [&](const std::string& macro) {
      return !macroNameOf(macro).empty() && macroNameOf(macro) == macroNameOf(item.text());
    };
    if (!item.isText() || std::ranges::none_of(dropped, isItem)) kept.add(item);
  }
  values.set(key, std::move(kept));
}

bool replacesList(std::string_view key) {
  const SettingRow* row = findSetting(key);
  return row != nullptr &&
         (row->type == SettingType::Selection || row->type == SettingType::Architectures);
}

}  // namespace

void setOption(Options& options, std::string_view name, const std::string& value) {
  if (name == "arch") {
    llvm::SmallVector<llvm::StringRef> names;
    llvm::SplitString(value, names, ",;");
    for (const llvm::StringRef each : names) options.architectures.push_back(each.str());
    return;
  }
  if (name == "defines") dropMacro(options.undefines, value);
  if (name == "undefines") dropMacro(options.defines, value);
  const std::string key(name);
  const SettingRow* row = findSetting(name);
  if (assignMember(options, name, value)) {
    options.settings.erase(key);
  } else if (row != nullptr && row->info.kind == SettingKind::List) {
    options.listSettings[key].push_back(value);
  } else {
    options.settings[key] = value;
  }
}

Node settingsOf(const Options& options) {
  Node given = Node::map();
  const auto add = [&](const char* key, Node value) {
    if (!value.isNull()) given.add(key, std::move(value));
  };
#define SETTING(...)
#define OPTION(Type, member, key, ...) add(key, nodeOf(options.member));
#include "profile/settings.def"
  // A relative one would be taken from the root, as a reader's is.
  if (!options.patches.empty()) given.set("patches", absolutePath(options.patches));
  for (const auto& [key, value] : options.settings) given.set(key, value);
  for (const auto& [key, values] : options.listSettings) given.set(key, values);
  return given;
}

void applyOptions(Node& values, const Node& given) {
  dropMacros(values, "defines", given["undefines"]);
  dropMacros(values, "undefines", given["defines"]);
  for (const auto& [key, value] : given.entries()) {
    if (!value.isList() || replacesList(key)) {
      values.set(key, value);
      continue;
    }
    Node joined = values[key].isList() ? values[key] : Node(values[key].texts());
    for (const Node& item : value.items()) joined.add(item);
    values.set(key, std::move(joined));
  }
}

}  // namespace hipify
