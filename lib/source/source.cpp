#include "source/source.h"

#include <algorithm>
#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "support/limits.h"

namespace hipify {
namespace {

/// Found without lexing, to tell which few headers are worth it.
std::set<std::string_view> namesAfterDefine(std::string_view text) {
  constexpr std::string_view kWord = "define";
  std::set<std::string_view> names;
  for (size_t at = 0; (at = findText(text, kWord, at)) != npos;) {
    at += kWord.size();
    names.insert(llvm::StringRef(text.substr(at)).ltrim(" \t").take_while(isWordByte));
  }
  return names;
}

}  // namespace

const Conditionals& Source::conditionals() const {
  return conditionals_ ? *conditionals_ : conditionals_.emplace(tokens);
}

const Scopes& Source::scopes() const { return scopes_ ? *scopes_ : scopes_.emplace(tokens); }

const Declarations& Source::declarations() const {
  return declarations_ ? *declarations_ : declarations_.emplace(tokens, scopes());
}

const std::vector<Launch>& Source::launches() const {
  return launches_ ? *launches_ : launches_.emplace(findLaunches(tokens));
}

const std::vector<bool>& Source::chainsThatNameTarget() const {
  if (namesTarget_) return *namesTarget_;
  std::vector<bool> found(conditionals().chains().size());
  for (const Branch& branch : conditionals().branches()) {
    for (size_t index = branch.condition().first; index < branch.condition().last; ++index) {
      if (platform().marksTarget(tokens[index].text)) found[branch.chain->index] = true;
    }
  }
  return namesTarget_.emplace(std::move(found));
}

const Dialects& Source::dialects() const {
  if (dialects_) return *dialects_;
  const AsksHeaders mayDerive = [&](std::string_view macro, const Chain*) {
    return platform().mayDeriveFromMark(macro);
  };
  return dialects_.emplace(tokens, conditionals(), platform(), chainsThatNameTarget(),
                           liveness({Configuration::Kind::Cuda}, mayDerive),
                           liveness({Configuration::Kind::Target}, mayDerive));
}

std::vector<uint32_t> Source::findAny(const std::vector<std::string>& words) const {
  std::vector<uint32_t> found;
  for (const std::string& word : words) llvm::append_range(found, tokens.find(word));
  std::ranges::sort(found);
  return found;
}

const std::vector<DeviceFunction>& Source::deviceFunctions() const {
  if (deviceFunctions_) return *deviceFunctions_;
  std::vector<DeviceFunction>& functions = deviceFunctions_.emplace();
  const std::vector<uint32_t> deviceMarks = findAny(platform().deviceMarks());
  if (deviceMarks.empty()) return functions;
  const std::vector<uint32_t> hostMarks = findAny(platform().hostMarks());
  for (const Scope& scope : scopes().all()) {
    if (scope.kind != ScopeKind::Function) continue;
    if (!functions.empty() && functions.back().tokens.contains(scope.open)) continue;
    const auto bears = [&](const std::vector<uint32_t>& marks) {
      const auto mark = std::ranges::lower_bound(marks, scope.head);
      return mark != marks.end() && *mark < scope.open;
    };
    if (bears(deviceMarks))
      functions.push_back({{scope.head, scope.close}, scope.open, bears(hostMarks)});
  }
  return functions;
}

const DeviceFunction* Source::deviceFunctionAt(size_t token) const {
  const auto function = std::ranges::upper_bound(
      deviceFunctions(), token, {}, [](const DeviceFunction& one) { return one.tokens.last; });
  return function != deviceFunctions().end() && function->tokens.contains(token) ? &*function
                                                                                 : nullptr;
}

bool Source::isDeviceSource() const {
  return platform().isDeviceSource(path_) || !findAny(platform().deviceMarks()).empty();
}

Liveness Source::evaluate(Configuration configuration, const AsksHeaders& asksHeaders,
                          bool& dependsOnPass) const {
  const bool isHostSource = !conditionals().chains().empty() && platform().isHostSource(path_);
  return {tokens, conditionals(), [&](std::string_view name, const Chain* chain) -> const Macro* {
            dependsOnPass |= platform().differsByPass(name);
            const bool namesTarget = chain != nullptr && chainsThatNameTarget()[chain->index];
            const Macro* macro =
                platform().predefined(name, configuration, {isHostSource, namesTarget});
            if (const std::string_view header = probedHeader(name); !header.empty()) {
              const bool isOwn = macro != nullptr && includes_ != nullptr &&
                                 includes_->hidesToolkit(header, name[0] == '"');
              return isOwn ? nullptr : macro;
            }
            if (macro != nullptr || !asksHeaders || !asksHeaders(name, chain)) return macro;
            macro = macroFromHeaders(name, configuration);
            dependsOnPass = true;
            return macro;
          }};
}

Liveness Source::liveness(Configuration configuration, const AsksHeaders& asksHeaders) const {
  bool dependsOnPass = false;
  return evaluate(configuration, asksHeaders, dependsOnPass);
}

Liveness Source::livenessInBothPasses(Configuration::Kind kind,
                                      const AsksHeaders& asksHeaders) const {
  bool dependsOnPass = false;
  Liveness merged = evaluate({kind, /*isDevicePass=*/true}, asksHeaders, dependsOnPass);
  if (dependsOnPass) merged.merge(liveness({kind, /*isDevicePass=*/false}, asksHeaders));
  return merged;
}

const Macro* Source::macroFromHeaders(std::string_view name, Configuration configuration) const {
  const std::vector<const Header*> definers =
      headersWhere(cat("#define ", name), [&](const Header& header) {
        return header.fact("#define", [&] { return namesAfterDefine(header.text()); })
            .contains(name);
      });
  if (definers.size() > HeaderCache::kMostMatches) return nullptr;
  const std::string key = cat("macros ", uintptr_t(&platform()), ' ', int(configuration.kind), ' ',
                              int(configuration.isDevicePass), ' ', configuration.capability);
  const Macro* agreed = nullptr;
  for (const Header* header : definers) {
    const Macros& left = header->fact(key, [&] {
      const bool isTranslated = configuration.kind == Configuration::Kind::Translated;
      const std::string& text =
          isTranslated ? header->fact("translation", [&] { return includes_->translate(*header); })
                       : header->text();
      const Tokens lexed(text);
      return Macros(Source(lexed, header->source(), platform_).liveness(configuration).macros());
    });
    const Macro* macro = findMacro(left, name);
    if (macro == nullptr) continue;
    if (agreed != nullptr && *agreed != *macro) return nullptr;
    agreed = macro;
  }
  return agreed;
}

bool Source::isProbed(const Include& include) const {
  const Branch* branch = conditionals().branchAt(include.directive.first);
  for (size_t depth = 0; branch != nullptr && depth < kMaxNesting; ++depth) {
    for (size_t index = branch->condition().first; index < branch->condition().last; ++index) {
      const std::optional<TokenRange> probe = probeAt(tokens, index);
      if (probe && probedHeader(tokens.textOf(*probe)) == include.name) return true;
    }
    branch = branch->chain->parent;
  }
  return false;
}

std::vector<const Header*> Source::headersWhere(const std::string& key,
                                                const HeaderCache::Predicate& passes) const {
  return includes_ == nullptr ? std::vector<const Header*>() : includes_->where(key, passes);
}

bool Source::projectDeclares(std::string_view name, std::string_view key,
                             const DeclarationTest& counts) const {
  const std::string query = cat(key, ' ', name);
  const auto [answer, isNew] = declared_.try_emplace(query);
  if (!isNew) return answer->second;
  const auto countsHere = [&](const Declaration* one) { return counts(*this, *one); };
  const auto namesThatCount = [&](const Source& header) {
    std::set<std::string_view> names;
    for (const Declaration& one : header.declarations().all()) {
      if (!one.isLocal() && counts(header, one)) names.insert(header.tokens[one.name].text);
    }
    return names;
  };
  const auto declaresIt = [&](const Header& header) {
    return contains(header.text(), name) &&
           factOf(header, std::string(key), namesThatCount).contains(name);
  };
  return answer->second = std::ranges::any_of(declarations().of(name), countsHere) ||
                          !headersWhere(query, declaresIt).empty();
}

bool Source::projectDeclares(std::string_view name) const {
  return projectDeclares(name, "declares", [](const Source&, const Declaration& declaration) {
    return declaration.kind != DeclarationKind::Parameter;
  });
}

bool Source::projectDefinesForTarget(std::string_view name) const {
  return projectDeclares(name, "defines for target", [](const Source& in, const Declaration& one) {
    return one.isGlobal() && in.dialects().at(one.name) == Dialect::Target;
  });
}

}  // namespace hipify
