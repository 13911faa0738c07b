#include "settings_page.h"

#include <string_view>

#include "hipify/settings.h"
#include "terminal.h"

namespace hipify::cli {
namespace {

constexpr std::string_view kIntroduction = R"(# Settings

A [profile](profiles.md) or a `hipify-cpp.yaml` sets each of these by its key. On the command line,
a setting's flag or `--set KEY=VALUE` overrides them, and `--no-NAME` switches a flag off. The flag
of a list adds to the profile's list, apart from `--include` and `--arch`, which replace it.
Only the command line can choose the `target`.

`hipify-cpp manual settings` prints this page from `lib/profile/settings.def`. The defaults are those of
the engine, and a built-in profile may have others.
)";

std::string code(std::string_view text) {
  if (text.empty()) return {};
  std::string cell = "`";
  for (const char c : text) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell + '`';
}

std::string typeOf(const SettingInfo& setting) {
  std::string_view value = setting.placeholder;
  if (value.ends_with("...")) value.remove_suffix(3);
  switch (setting.kind) {
    case SettingKind::Flag:
      return "`true` or `false`";
    case SettingKind::Value:
      return code(value);
    case SettingKind::List:
      return "list of " + code(value);
    case SettingKind::Structure:
      break;
  }
  return "YAML";
}

}  // namespace

std::string settingsPage() {
  std::string page(kIntroduction);
  std::string_view section;
  for (const SettingInfo& setting : knownSettings()) {
    if (setting.section != section) {
      section = setting.section;
      page += "\n## " + std::string(section) +
              "\n\n| Key | Flag | Value | Default | Meaning |\n|---|---|---|---|---|\n";
    }
    page += "| " +
            joined({code(setting.name), code(setting.flag), typeOf(setting),
                    code(setting.defaultValue), std::string(setting.help)},
                   " | ") +
            ". |\n";
  }
  return page;
}

}  // namespace hipify::cli
