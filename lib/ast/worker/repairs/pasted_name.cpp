// `#define CALL(name) cuda##name`, where translation sees no whole name. The prefix is translated
// if the target has the name that then results.
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

// The first of the tokens that `##` joined into this one.
std::optional<Span> headOf(RepairContext& context, SourceLocation name) {
  const SourceManager& manager = context.sources.manager();
  if (!manager.isWrittenInScratchSpace(manager.getSpellingLoc(name))) return std::nullopt;
  while (manager.getImmediateSpellingLoc(name).isMacroID())
    name = manager.getImmediateSpellingLoc(name);
  return context.sources.spelling(manager.getImmediateExpansionRange(name).getBegin());
}

bool isDeclared(RepairContext& context, const std::string& name) {
  IdentifierInfo* word = context.sources.preprocessor().getIdentifierInfo(name);
  return word->hasMacroDefinition() || !context.ast.getTranslationUnitDecl()->lookup(word).empty();
}

}  // namespace

void repairPastedName(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    const auto head = error.isUnknownName() ? headOf(context, error.location) : std::nullopt;
    if (!head) continue;
    error.advice = "## builds this name, so translation cannot see it; pass the macro whole names";
    llvm::SmallString<64> room;
    const StringRef name = context.sources.preprocessor().getSpelling(
        context.sources.manager().getSpellingLoc(error.location), room);
    for (const auto& [from, to] : context.rules.pastedPrefixes) {
      if (!context.sources.textOf(*head).starts_with(from) ||
          !isDeclared(context, to + name.substr(from.size()).str()))
        continue;
      Patch(context, error.location, "the macro now builds its names from '" + to + "'")
          .replace(Span{head->file, head->begin, head->begin + int64_t(from.size())}, to)
          .comesFirst()
          .propose(error);
    }
  }
}

}  // namespace hipify::ast::worker
