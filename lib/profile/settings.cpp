#include "profile/settings.h"

#include <utility>

#include <llvm/ADT/StringExtras.h>

#include "mapping/table.h"
#include "profile/setting_table.h"
#include "support/text.h"

namespace hipify {
namespace {

/// The 80 of `sm_80`, `compute_80`, `80` or `8.0`; 0 for any other text. The `a` of `sm_90a` and
/// the `f` of `sm_100f` name sets of instructions, and leave the number as it is.
unsigned architectureNumber(std::string_view text) {
  constexpr unsigned kOldest = 20;
  constexpr unsigned kBeyondNewest = 200;
  std::string spelling = lowerCase(text);
  if (spelling.size() > 2 && spelling[spelling.size() - 2] == '.')
    spelling.erase(spelling.size() - 2, 1);
  llvm::StringRef digits = spelling;
  if (!digits.consume_front("sm_")) digits.consume_front("compute_");
  if (!digits.consume_back("a")) digits.consume_back("f");
  unsigned number = 0;
  return digits.getAsInteger(10, number) || number < kOldest || number >= kBeyondNewest ? 0
                                                                                        : number;
}

// One function for each SettingType.

bool readFlag(const Node& node) { return node.flag(); }
std::string readText(const Node& node) { return node.text(); }
std::string readPath(const Node& node) { return node.text(); }
std::vector<std::string> readList(const Node& node) { return node.texts(); }
std::vector<std::string> readPaths(const Node& node) { return node.texts(); }
std::vector<std::string> readSelection(const Node& node) { return node.texts(); }
std::vector<std::string> readArchitectures(const Node& node) { return node.texts(); }
Node readStructure(const Node& node) { return node; }

std::string readCudaArch(const Node& node) {
  const std::string_view text =
      node.isNull() ? findSetting("cuda-arch")->info.defaultValue : std::string_view(node.text());
  const unsigned number = architectureNumber(text);
  if (number == 0) node.fail(cat("'", text, "' is not a CUDA architecture such as sm_80"));
  return cat("sm_", number);
}

LaunchStyle readLaunch(const Node& node) {
  if (node.isNull()) return LaunchStyle::ProfileDefault;
  return node.choice({"keep", "macro"}) == 0 ? LaunchStyle::Keep : LaunchStyle::Macro;
}

OutputPlace readPlace(const Node& node) { return OutputPlace(node.choice({"mirror", "beside"})); }

std::vector<std::string> readMacros(const Node& node) {
  std::vector<std::string> macros = node.texts();
  // Build tools leave an empty word where a definition does not apply.
  std::erase(macros, "");
  for (const std::string& macro : macros) {
    if (macroNameOf(macro).empty() || llvm::isDigit(macro[0]))
      node.fail(cat("'", macro, "' does not start with the name of a macro"));
  }
  return macros;
}

}  // namespace

std::string readRelease(const Node& node) {
  if (!node.text().empty() && !isRelease(node.text()))
    node.fail(cat("'", node.text(), "' is not a release such as 6.4"));
  return node.text();
}

Settings::Settings() : Settings(defaultSettings()) {}

Settings::Settings(Node expanded)
    : values(std::move(expanded))
#define SETTING(Type, member, key, ...) , member(read##Type(values[key]))
#include "profile/settings.def"
{
}

unsigned Settings::computeCapability() const { return architectureNumber(cudaArch) * 10; }

}  // namespace hipify
