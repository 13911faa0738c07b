// Overloads and specialisations for handles that differ in CUDA, and are all `void*` in the target.
//
// The project's handles get types of their own again, which convert to the target's. So each call
// finds its overload as before, also from a template.
#include <set>

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/repair/conversions.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

constexpr StringRef kPrefix = "distinct_";

// By the text, since a refused specialisation keeps no arguments; by the types, for aliases.
std::vector<std::string> handlesIn(RepairContext& context, SourceLocation name) {
  const Strings& handles = context.rules.pointerHandles;
  std::vector<std::string> found;
  if (const auto* function = dyn_cast_or_null<FunctionDecl>(context.declarationAt(name))) {
    for (const ParmVarDecl* parameter : function->parameters()) {
      QualType type = parameter->getType().getNonReferenceType();
      if (typedefAmong(type, handles).empty() && type->isPointerType())
        type = type->getPointeeType();
      if (std::string one = typedefAmong(type, handles); !one.empty()) found.push_back(one);
    }
  }
  const std::optional<Span> span = context.sources.place(name);
  if (!span || !found.empty()) return found;
  StringRef head = context.sources.textOf({span->file, span->begin, INT32_MAX});
  head = head.take_until([](char c) { return c == '{' || c == ';'; });
  SmallVector<StringRef> words;
  llvm::SplitString(head, words, " \t\r\n<>(),*&:");
  for (const StringRef word : words) {
    if (llvm::is_contained(handles, word)) found.push_back(word.str());
  }
  return found;
}

std::optional<Patch> separate(RepairContext& context, SourceLocation first, SourceLocation second) {
  std::vector<std::string> names = handlesIn(context, first);
  const std::vector<std::string> others = handlesIn(context, second);
  if (names == others) return std::nullopt;
  std::set<std::string> all(names.begin(), names.end());
  all.insert(others.begin(), others.end());
  Patch patch(context, second,
              "the target has one type, void*, for " + llvm::join(all, " and ") +
                  "; the project's handles now have types of their own");
  for (const std::string& name : all)
    patch.rename(name, kPrefix + name,
                 "typedef struct " + name + "_tag* " + kPrefix + name + ";\n");
  return patch;
}

}  // namespace

void repairMergedHandles(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    for (const Diagnosis& note : error.notes) {
      if (!note.pointsToEarlierDeclaration() || !context.sources.isOwn(note.location)) continue;
      if (auto patch = separate(context, note.location, error.location)) patch->propose(error);
    }
  }
  // Without their bodies, two overloads pass as one function that is declared twice.
  for (const NamedDecl* decl : context.own.declarations) {
    const auto* function = dyn_cast<FunctionDecl>(decl);
    const FunctionDecl* earlier = function != nullptr ? function->getPreviousDecl() : nullptr;
    if (earlier == nullptr || !context.isOwn(earlier) || context.errorAt(function->getLocation()))
      continue;
    if (auto patch = separate(context, earlier->getLocation(), function->getLocation())) {
      patch->proposeUnasked("these overloads are one function in the target", "rename one of them");
    }
  }
  bridgeConversions(context, [&](const Conversion& one, Diagnosis&) -> std::optional<Wrapper> {
    const std::string type = context.spell(one.to);
    if (!one.from->isVoidPointerType() || !StringRef(type).starts_with(kPrefix))
      return std::nullopt;
    return Wrapper{"static_cast<" + type + ">(", "the target's handle is cast to the project's"};
  });
}

}  // namespace hipify::ast::worker
