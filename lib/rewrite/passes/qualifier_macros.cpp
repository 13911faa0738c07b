// `#ifdef __CUDA_ARCH__` around `#define BOTH __host__ __device__`. nvcc lets a function be the
// host's alone while it compiles for the host. Clang checks kernels then too, so both of its passes
// need the words, and the test becomes one for the compiler.

#include <algorithm>
#include <optional>
#include <set>

#include "rewrite/pass.h"
#include "source/macro_uses.h"

namespace hipify {
namespace {

/// The macros of a branch that does nothing but define them as qualifiers, or as nothing.
struct Qualifiers {
  std::set<std::string_view> macros;
  std::set<std::string_view> emptyMacros;
  bool hasDevice = false;
};

std::optional<Qualifiers> qualifiersOf(const Tokens& tokens, const Branch& branch) {
  Qualifiers found;
  for (size_t at = branch.tokens.first; at < branch.tokens.last; ++at) {
    const Directive* directive = tokens.directiveOf(at);
    if (directive == nullptr || !directive->defines()) return std::nullopt;
    if (at == directive->operand()) {
      found.macros.insert(tokens[at].text);
      if (at + 1 == directive->last) found.emptyMacros.insert(tokens[at].text);
    } else if (at > directive->operand() &&
               !tokens[at].isOneOf("__host__", "__device__", "__global__", "__forceinline__",
                                   "inline", "static")) {
      return std::nullopt;
    }
    found.hasDevice |= tokens[at].is("__device__");
  }
  return found;
}

/// Whether the host's pass can take the branch and still know that it is the host's. It cannot if
/// one side alone defines a macro that code may test.
bool onlyChoosesQualifiers(const Tokens& tokens, const Branch& branch) {
  const std::optional<Qualifiers> own = qualifiersOf(tokens, branch);
  if (!own || !own->hasDevice) return false;
  const Branch& last = *branch.chain->branches.back();
  if (last.directive.name != "else") return own->emptyMacros.empty();
  const std::optional<Qualifiers> others = qualifiersOf(tokens, last);
  return others && std::ranges::includes(own->macros, others->macros) &&
         std::ranges::includes(others->macros, own->emptyMacros);
}

class QualifierMacrosPass : public Pass {
 public:
  void run(Draft& draft) const override {
    if (!contains(draft.text(), "__CUDA_ARCH__")) return;
    const Tokens& tokens = draft.tokens();
    for (const Branch& branch : draft.source().conditionals().branches()) {
      const auto [macro, isNegated] = definitionTestOf(tokens, branch.directive);
      if (macro.is("__CUDA_ARCH__") && !isNegated && !draft.isKept(macro.begin) &&
          onlyChoosesQualifiers(tokens, branch))
        draft.replace(macro, "__CUDACC__", "qualifier-macros");
    }
  }
};

}  // namespace

std::unique_ptr<Pass> makeQualifierMacrosPass(const PassSetup& setup) {
  setup.settings.allowKeys({});
  return std::make_unique<QualifierMacrosPass>();
}

}  // namespace hipify
