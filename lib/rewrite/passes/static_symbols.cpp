// `static __constant__ int table[4];`, which the host fills through its symbol. With relocatable
// device code, Clang gives such a variable a new name when it meets the host's first use. Device
// code above that keeps the old name, and fails to link. So a use by the host is put first.

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

bool isInUnnamedNamespace(const Source& source, size_t token) {
  for (const Scope* scope = &source.scopes().at(token); scope != nullptr; scope = scope->parent) {
    if (scope->kind == ScopeKind::Namespace && source.tokens[scope->open - 1].is("namespace"))
      return true;
  }
  return false;
}

bool isUsedByDeviceThenHost(const Source& source, const Declaration& variable) {
  const Tokens& tokens = source.tokens;
  bool isUsedByDevice = false;
  for (const size_t use : tokens.find(tokens[variable.name].text)) {
    if (use <= variable.name || tokens[use].inDirective || tokens[use - 1].isOneOf(".", "->") ||
        source.scopes().at(use).function == nullptr)
      continue;
    // Beyond the variable's namespace, no declaration is found.
    const Declaration* meant = source.declarations().lookUp(use);
    if (meant != nullptr && meant != &variable) continue;
    const DeviceFunction* function = source.deviceFunctionAt(use);
    if (function == nullptr || function->alsoOnHost) return isUsedByDevice;
    isUsedByDevice = true;
  }
  return false;
}

/// The `;` that ends the declaration, or an `End` token.
Token semicolonAfter(const Tokens& tokens, size_t index) {
  for (; index < tokens.size() && !tokens[index].is(";"); ++index) {
    if (tokens[index].isOpener() && tokens[index].hasPartner()) index = tokens[index].partner;
  }
  return tokens[index];
}

class StaticSymbolsPass : public Pass {
 public:
  explicit StaticSymbolsPass(const Node& settings)
      : marks_(settings.required("marks").texts()),
        onlyWith_(settings.required("only-with").texts()) {
    settings.allowKeys({"marks", "only-with"});
  }

  void run(Draft& draft) const override {
    if (!containsAny(draft.text(), onlyWith_) || !containsAny(draft.text(), marks_)) return;
    const Source& source = draft.source();
    for (const Declaration& variable : source.declarations().all()) {
      const Token name = source.tokens[variable.name];
      if (variable.kind != DeclarationKind::Variable || !variable.isGlobal() ||
          !isStaticOnDevice(source, variable) || !isUsedByDeviceThenHost(source, variable) ||
          draft.isKept(name.begin) || source.dialects().at(variable.name) != Dialect::Shared)
        continue;
      const Token end = semicolonAfter(source.tokens, variable.name);
      if (!end.is(";")) continue;
      draft.insert(end.end(),
                   cat(" [[maybe_unused]] static void hipify_host_uses_", name.text, "() { (void)&",
                       name.text, "; }"),
                   "static-symbols");
    }
  }

 private:
  /// Constants are left out: the host can read one without its symbol.
  bool isStaticOnDevice(const Source& source, const Declaration& variable) const {
    const Tokens& tokens = source.tokens;
    bool isOnDevice = false, isStatic = false, isConstant = false;
    for (size_t index = startOfDeclaration(tokens, variable); index < variable.name; ++index) {
      const Token word = tokens[index];
      if (word.isOneOf("template", "extern", "constexpr")) return false;
      isOnDevice |= llvm::is_contained(marks_, word.text);
      isStatic |= word.is("static");
      isConstant = word.is("const") || (isConstant && !word.is("*"));
    }
    return isOnDevice && !isConstant && (isStatic || isInUnnamedNamespace(source, variable.name));
  }

  std::vector<std::string> marks_;
  std::vector<std::string> onlyWith_;
};

}  // namespace

std::unique_ptr<Pass> makeStaticSymbolsPass(const PassSetup& setup) {
  return std::make_unique<StaticSymbolsPass>(setup.settings);
}

}  // namespace hipify
