// Keeps conditional code that already knows the target: the tests themselves, and each branch
// that only one vendor compiles. A branch that both compile is translated.

#include <algorithm>
#include <optional>
#include <set>

#include "rewrite/pass.h"

namespace hipify {
namespace {

/// The macro that a lone branch begins by defining.
std::string_view firstDefinition(const Tokens& tokens, const Chain& chain) {
  const Directive* first = tokens.directiveOf(chain.branches[0]->tokens.first);
  return chain.branches.size() == 1 && first != nullptr && first->defines()
             ? tokens[first->operand()].text
             : "";
}

/// As LIB_CUDACC and LIB_HIPCC are.
bool areTwins(std::string_view forCuda, std::string_view forTarget) {
  constexpr std::string_view kVendor = "_CUDA";
  const size_t at = forCuda.find(kVendor);
  if (at == std::string_view::npos || at + kVendor.size() == forCuda.size()) return false;
  return forTarget.starts_with(forCuda.substr(0, at + 1)) &&
         forTarget.ends_with(forCuda.substr(at + kVendor.size()));
}

bool includesTarget(const Source& source) {
  return std::ranges::any_of(source.tokens.includes(), [&](const Include& include) {
    return source.platform().isNativeInclude(include.name);
  });
}

/// A switch of another name, such as LIB_USE_HIP, shows itself by what it does: alone, it chooses
/// the target's headers over those of an `#else`.
std::optional<Token> ownSwitchOf(Draft& draft, const Source& source, const Chain& chain) {
  const Branch& first = *chain.branches.front();
  const Branch& last = *chain.branches.back();
  if (last.directive.name != "else" || first.directive.name == "ifndef") return {};
  std::optional<Token> name;
  for (size_t index = first.condition().first; index < first.condition().last; ++index) {
    const Token token = source.tokens[index];
    if (token.isOneOf("defined", "(", ")")) continue;
    if (name) return {};
    name = token;
  }
  const Platform& platform = source.platform();
  if (!name || !platform.mayDeriveFromMark(name->text) ||
      source.dialects().of(chain.parent) != Dialect::Shared ||
      platform.predefined(name->text, {Configuration::Kind::Ported}, {}) != nullptr)
    return {};
  bool choosesTarget = false;
  bool hasAlternative = false;
  for (const Include& include : source.tokens.includes()) {
    const Branch* branch = source.conditionals().branchAt(include.directive.first);
    hasAlternative |= branch == &last && !platform.isNativeInclude(include.name);
    if (branch != &first) continue;
    const Header* header = draft.includes().read(include.name, include.quoted);
    choosesTarget |=
        platform.isNativeInclude(include.name) ||
        (header != nullptr && source.factOf(*header, "includes target", includesTarget));
  }
  return choosesTarget && hasAlternative ? name : std::nullopt;
}

class VendorBranchesPass : public Pass {
 public:
  explicit VendorBranchesPass(const PassSetup& setup) {
    const Node& lists = setup.settings;
    lists.allowKeys({"target-macros", "target-mode-macros", "cuda-macros", "own-cuda-macros"});
    for (const auto& entry : lists.entries()) entry.second.texts();
    if (!lists.entries().empty()) {
      ownPlatform_.emplace([&profile = setup.profile, &dictionary = setup.dictionary, &lists] {
        return Platform(profile, dictionary, lists);
      });
    }
  }

  void run(Draft& draft) const override {
    if (!ownPlatform_) return keepBranches(draft, draft.source());
    keepBranches(draft, Source(draft.tokens(), draft.file().path, *ownPlatform_));
  }

 private:
  static void keepBranches(Draft& draft, const Source& source) {
    const auto& chains = source.conditionals().chains();
    if (chains.empty()) return;
    const Dialects& dialects = source.dialects();
    std::set<std::string_view> definedForTarget;
    std::set<std::string_view> switches;
    for (const Chain& chain : chains) {
      if (!dialects.choosesVendor(chain)) {
        if (const std::optional<Token> own = ownSwitchOf(draft, source, chain))
          reportSwitch(draft, source, *own, switches);
        continue;
      }
      for (const Branch* branch : chain.branches) {
        const bool isShared = dialects.of(branch) == Dialect::Shared;
        draft.keep({source.tokens[branch->directive.first].begin,
                    isShared ? branch->body.begin : branch->body.end});
      }
      if (dialects.of(chain.branches[0]) == Dialect::Target)
        definedForTarget.insert(firstDefinition(source.tokens, chain));
      if (dialects.of(chain.parent) == Dialect::Shared)
        reportUnsetSwitch(draft, source, chain, switches);
    }
    definedForTarget.erase("");
    if (definedForTarget.empty()) return;

    // Two separate `#if`s that each define one macro for one vendor are a chain in all but form.
    const Liveness asWritten = source.liveness({Configuration::Kind::Translated});
    bool tellsCompilersApart = false;
    for (const Chain& chain : chains) {
      if (asWritten.isSelected(*chain.branches[0]) != Truth::False) continue;
      const std::string_view macro = firstDefinition(source.tokens, chain);
      if (definedForTarget.contains(macro)) draft.keep(chain.text);
      for (const std::string_view other : definedForTarget)
        tellsCompilersApart = tellsCompilersApart || areTwins(macro, other);
    }
    // A library that gives each compiler a macro of its own, as Eigen does, must not see both.
    for (const Branch& branch : source.conditionals().branches()) {
      if (tellsCompilersApart && asWritten.isSelected(branch) == Truth::False)
        draft.keep({source.tokens[branch.directive.first].begin, branch.body.end});
    }
  }

  /// Without the switch, the target's compiler would be given the branches that stay CUDA.
  static void reportUnsetSwitch(Draft& draft, const Source& source, const Chain& chain,
                                std::set<std::string_view>& reported) {
    const Platform& platform = source.platform();
    std::optional<Token> found;
    for (const Branch* branch : chain.branches) {
      for (size_t index = branch->condition().first; index < branch->condition().last; ++index) {
        const Token token = source.tokens[index];
        if (platform.isUnsetSwitch(token.text)) {
          if (!found) found = token;
        } else if (platform.marksTarget(token.text)) {
          return;  // As in `defined(SWITCH) || defined(COMPILER)`.
        }
      }
    }
    if (found) reportSwitch(draft, source, *found, reported);
  }

  static void reportSwitch(Draft& draft, const Source& source, const Token& name,
                           std::set<std::string_view>& reported) {
    const Platform& platform = source.platform();
    if (!reported.insert(name.text).second || source.projectDeclares(name.text)) return;
    draft.report(name.begin,
                 {.check = "target-switch",
                  .message = cat('\'', name.text, "' selects this project's own code for ",
                                 platform.title(), ", and no compiler defines it; build with -D",
                                 name.text, ", and give hipify-cpp that flag too"),
                  .subject = std::string(name.text)});
  }

  std::optional<Lazy<Platform>> ownPlatform_;
};

}  // namespace

std::unique_ptr<Pass> makeVendorBranchesPass(const PassSetup& setup) {
  return std::make_unique<VendorBranchesPass>(setup);
}

}  // namespace hipify
