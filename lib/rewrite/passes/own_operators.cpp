// CUDA's vectors have no operators, so projects write their own, and some of those tie with the
// target's wherever they are used. An attribute makes the compiler prefer the project's.

#include <set>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

#include "rewrite/pass.h"
#include "source/vector_operators.h"

namespace hipify {
namespace {

class OwnOperatorsPass : public Pass {
 public:
  explicit OwnOperatorsPass(const Node& settings)
      : attribute_(settings.required("attribute").text()) {
    settings.allowKeys({"attribute"});
  }

  void run(Draft& draft) const override {
    if (!contains(draft.text(), "operator")) return;
    const Source& source = draft.source();
    const Tokens& tokens = source.tokens;
    // The attribute is part of the signature, so a function with a prototype is left alone.
    std::set<std::pair<std::string_view, std::string_view>> prototypes;
    for (const size_t keyword : tokens.find("operator")) {
      const std::string_view type = tiedVectorOf(source, keyword);
      if (type.empty()) continue;
      const std::pair signature(tokens[keyword + 1].text, type);
      if (tokens[tokens[keyword + 2].partner + 1].is(";")) prototypes.insert(signature);
      if (!prototypes.contains(signature) && isInline(source, keyword) && source.isDeviceSource() &&
          !draft.isKept(tokens[keyword].begin) &&
          source.dialects().at(keyword) == Dialect::Shared && !source.projectDeclares(type))
        draft.insert(tokens[keyword].begin, attribute_ + ' ', "own-operators");
    }
  }

 private:
  /// Any other function may be declared in a file that this one does not know of.
  static bool isInline(const Source& source, size_t keyword) {
    const Tokens& tokens = source.tokens;
    for (size_t i = keyword - 1; tokens[i].isIdentifier() || tokens[i].is("&"); --i) {
      if (tokens[i].inDirective != tokens[keyword].inDirective) break;
      const std::vector<const Declaration*> macros = source.declarations().of(tokens[i].text);
      const auto holdsInline = [&](const Declaration* macro) {
        if (macro->kind != DeclarationKind::Macro) return false;
        const size_t end = tokens.directiveOf(macro->name)->last;
        return llvm::any_of(llvm::seq<size_t>(macro->name, end),
                            [&](size_t word) { return saysInline(tokens[word]); });
      };
      if (saysInline(tokens[i]) || (!macros.empty() && llvm::all_of(macros, holdsInline)))
        return true;
    }
    return false;
  }

  static bool saysInline(const Token& word) {
    return word.isOneOf("inline", "__inline__", "__forceinline__", "static");
  }

  std::string attribute_;
};

}  // namespace

std::unique_ptr<Pass> makeOwnOperatorsPass(const PassSetup& setup) {
  return std::make_unique<OwnOperatorsPass>(setup.settings);
}

}  // namespace hipify
