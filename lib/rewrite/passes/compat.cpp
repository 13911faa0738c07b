// Supplies what the target lacks and mends what it does otherwise, through the headers of
// lib/headers. What a file gets depends on that file and on what it includes.

#include <algorithm>
#include <set>

#include "rewrite/compat/differences.h"
#include "rewrite/compat/supplies.h"
#include "rewrite/compat/support_headers.h"
#include "rewrite/compat/warp_size.h"
#include "rewrite/pass.h"
#include "source/cuda_facts.h"

namespace hipify {
namespace {

using Kind = Supply::Kind;
constexpr std::string_view kRule = "compat";

/// The support headers that one file needs.
struct Needs {
  std::vector<bool> headers;
  size_t firstUse = npos;

  void add(size_t header, size_t token) {
    headers[header] = true;
    firstUse = std::min(firstUse, token);
  }
};

class CompatPass : public Pass {
 public:
  explicit CompatPass(const Node& settings)
      : settings_(settings),
        supplies_(settings["headers"]),
        warpSize_(settings["warp-size"]),
        differences_(settings) {
    // Version 1 of the profiles had `target-code` and `keywords`, whose facts lib/source now gives.
    settings.allowKeys({"headers", "warp-size", "differences", "capability-macro", "release-macro",
                        "target-code", "keywords"});
  }

  void run(Draft& draft) const override {
    replaceHeaders(draft);
    if (holdsSupportText(draft.text())) {
      const std::vector<bool> all(supplies_.headers().size(), true);
      for (const std::string& file : supplies_.filesOf(all)) keepSupportText(draft, file);
      draft.commit();
    }
    std::vector<SupplyUse> uses = usesIn(draft);
    const bool hasWarpFunctions = std::ranges::any_of(
        uses, [&](const SupplyUse& use) { return !supplies_.headerOf(*use.supply).note.empty(); });
    warpSize_.pin(draft, supplies_, hasWarpFunctions);
    if (draft.commit()) uses = usesIn(draft);

    Needs needs{std::vector<bool>(supplies_.headers().size())};
    replaceIncludes(draft, needs);
    supply(draft, uses, needs);
    supplyPlainHeaders(draft, needs);
    for (size_t index = 0; index < needs.headers.size(); ++index) {
      if (draft.wantsSupportHeader(supplies_.headers()[index].file))
        needs.add(index, draft.tokens().size());
    }
    const std::vector<std::string> files = supplies_.filesOf(needs.headers);
    differences_.report(draft, files, hasWarpFunctions);
    if (!files.empty()) addSupportHeaders(draft, files, macros(draft), needs.firstUse);
  }

 private:
  /// Without those that the project has ported itself.
  std::vector<SupplyUse> usesIn(Draft& draft) const {
    const Source& source = draft.source();
    std::vector<SupplyUse> uses = supplies_.findUses(source, draft.text(), source.isDeviceSource());
    std::erase_if(uses, [&](const SupplyUse& use) {
      const size_t name = use.tokens.last - 1;
      const Kind kind = use.supply->kind;
      return draft.isKept(source.tokens[name].begin) ||
             (kind != Kind::Name && source.dialects().at(name) != Dialect::Shared) ||
             ((kind == Kind::Name || kind == Kind::Rename) &&
              source.projectDefinesForTarget(source.tokens[name].text));
    });
    return uses;
  }

  const Supply* supplyFor(Draft& draft, const Include& include) const {
    const Supply* supply = supplies_.forInclude(include.name);
    const bool applies = supply != nullptr && !draft.isKept(include.nameBegin) &&
                         !draft.includes().hidesToolkit(include.name, include.quoted);
    return applies ? supply : nullptr;
  }

  /// In the include's own place, since a project may define the same names where it has none.
  void replaceHeaders(Draft& draft) const {
    const Tokens& tokens = draft.tokens();
    for (const Include& include : tokens.includes()) {
      const Supply* supply = supplyFor(draft, include);
      if (supply == nullptr || !supplies_.headerOf(*supply).replacesHeaders) continue;
      std::string lines = draft.requireSupportFile(supplies_.headerOf(*supply).file);
      lines.pop_back();
      draft.replace(
          {tokens[include.directive.first].begin, include.nameBegin + include.name.size() + 1},
          std::move(lines), kRule);
    }
    draft.commit();
  }

  void replaceIncludes(Draft& draft, Needs& needs) const {
    for (const Include& include : draft.tokens().includes()) {
      const Supply* supply = supplyFor(draft, include);
      if (supply == nullptr) continue;
      draft.replace({include.nameBegin, include.nameBegin + include.name.size()}, supply->to,
                    kRule);
      needs.add(supply->header, include.directive.first);
    }
  }

  void supply(Draft& draft, const std::vector<SupplyUse>& uses, Needs& needs) const {
    const Tokens& tokens = draft.tokens();
    std::set<std::string_view> explained;
    size_t renamedUpTo = 0;
    for (const auto& [supply, range] : uses) {
      if (!supplies_.headerOf(*supply).replacesHeaders) needs.add(supply->header, range.first);
      const Token name = tokens[range.last - 1];
      const ByteRange bytes{tokens[range.first].begin, name.end()};
      if (supply->kind != Kind::Rename) {
        if (supply->kind != Kind::Mention) draft.keep(bytes);
        continue;
      }
      if (range.first < renamedUpTo) continue;
      renamedUpTo = range.last;
      draft.replace(bytes, supply->to, kRule);
      const std::string& note = supplies_.headerOf(*supply).note;
      if (note.empty() || !explained.insert(name.text).second) continue;
      draft.report(bytes.begin,
                   {.level = Level::Note,
                    .check = "warp-function",
                    .message = cat('\'', name.text, "' becomes '", supply->to, "', ", note),
                    .subject = std::string(name.text),
                    .handled = true});
    }
  }

  /// A header of plain C++ stays as it is, but it gets CUDA's functions when a `.cu` file includes
  /// it. So that file brings the support header in first.
  void supplyPlainHeaders(Draft& draft, Needs& needs) const {
    const Source& source = draft.source();
    if (!source.platform().isDeviceSource(draft.file().path)) return;
    const std::string key = cat("supplies ", uintptr_t(this));
    const auto neededBy = [&](const Header& header) -> const std::set<size_t>& {
      return source.factOf(header, key, [&](const Source& plain) {
        std::set<size_t> needed;
        if (plain.isDeviceSource() || holdsSupportText(header.text())) return needed;
        for (const auto& [supply, range] : supplies_.findUses(plain, header.text(), true)) {
          const bool isCall = supply->kind == Kind::Call || supply->kind == Kind::HostCall ||
                              supply->kind == Kind::HostSideCall;
          if (isCall && plain.dialects().at(range.first) == Dialect::Shared)
            needed.insert(supply->header);
        }
        return needed;
      });
    };
    const auto needsAny = [&](const Header& header) { return !neededBy(header).empty(); };
    if (source.headersWhere(key, needsAny).empty()) return;
    for (size_t index = 0; index < needs.headers.size(); ++index) {
      const auto needsIt = [&](const Header& header) { return neededBy(header).contains(index); };
      if (!source.headersWhere(cat(key, ' ', index), needsIt).empty())
        needs.add(index, source.tokens.size());
    }
  }

  /// They tell the support headers of the one device and toolkit that ported code sees.
  std::vector<SupportMacro> macros(Draft& draft) const {
    std::vector<SupportMacro> found;
    for (const auto& [key, name] :
         {std::pair("capability-macro", "__CUDA_ARCH__"), {"release-macro", "CUDA_VERSION"}}) {
      std::string value = statedValueOf(draft.source().platform(), name);
      if (settings_.has(key) && !value.empty())
        found.emplace_back(settings_[key].text(), std::move(value));
    }
    return found;
  }

  const Node& settings_;
  Supplies supplies_;
  WarpSize warpSize_;
  Differences differences_;
};

}  // namespace

std::unique_ptr<Pass> makeCompatPass(const PassSetup& setup) {
  return std::make_unique<CompatPass>(setup.settings);
}

}  // namespace hipify
