// `#ifdef __CUDA_ARCH__` around `#define BOTH __host__ __device__`. nvcc lets a function be the
// host's alone while it compiles for the host. Clang checks kernels then too, so both of its passes
// need the words, and the test becomes one for the compiler.

#include "rewrite/pass.h"

namespace hipify {
namespace {

bool definesOnlyQualifiers(const Tokens& tokens, TokenRange body) {
  bool hasDevice = false;
  for (size_t at = body.first; at < body.last; ++at) {
    const Directive* directive = tokens.directiveOf(at);
    if (directive == nullptr || !directive->defines()) return false;
    if (at > directive->operand() && !tokens[at].isOneOf("__host__", "__device__", "__global__",
                                                         "__forceinline__", "inline", "static"))
      return false;
    hasDevice = hasDevice || tokens[at].is("__device__");
  }
  return hasDevice;
}

class QualifierMacrosPass : public Pass {
 public:
  void run(Draft& draft) const override {
    if (draft.text().find("__CUDA_ARCH__") == std::string::npos) return;
    const Tokens& tokens = draft.tokens();
    for (const Branch& branch : draft.source().conditionals().branches()) {
      const Token macro = testedMacro(tokens, branch);
      if (macro.is("__CUDA_ARCH__") && !draft.isKept(macro.begin) &&
          definesOnlyQualifiers(tokens, branch.tokens))
        draft.replace(macro, "__CUDACC__", "qualifier-macros");
    }
  }

 private:
  /// Of `#ifdef M`, `#if defined M` or `#if defined(M)`.
  static Token testedMacro(const Tokens& tokens, const Branch& branch) {
    const TokenRange test = branch.condition();
    if (branch.directive.name == "ifdef") return tokens[test.first];
    const bool isPlain = tokens[test.first].is("defined") && (test.size() == 2 || test.size() == 4);
    return isPlain ? tokens[test.first + test.size() / 2] : Token();
  }
};

}  // namespace

std::unique_ptr<Pass> makeQualifierMacrosPass(const PassSetup& setup) {
  setup.settings.allowKeys({});
  return std::make_unique<QualifierMacrosPass>();
}

}  // namespace hipify
