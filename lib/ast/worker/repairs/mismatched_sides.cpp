// Declarations of one function that disagree on `__host__` and `__device__`.
//
// nvcc joins their words, and gives a specialisation those of its template. To Clang they are
// different functions: it refuses some pairs, and leaves the others to fail when they are linked.
#include <clang/Basic/SourceManager.h>

#include "ast/worker/repair/sides.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

constexpr const char* kNote =
    "nvcc joins the __host__ and __device__ of a function's declarations; now each has them all";

bool haveOneSignature(const ASTContext& ast, const FunctionDecl& a, const FunctionDecl& b) {
  const FunctionTemplateDecl* first = a.getDescribedFunctionTemplate();
  const FunctionTemplateDecl* second = b.getDescribedFunctionTemplate();
  if ((first == nullptr) != (second == nullptr)) return false;
  if (first && !ast.isSameTemplateParameterList(first->getTemplateParameters(),
                                                second->getTemplateParameters()))
    return false;
  return a.getDeclName() == b.getDeclName() &&
         ast.hasSameFunctionTypeIgnoringExceptionSpec(a.getType(), b.getType());
}

std::vector<const FunctionDecl*> earlierTwins(RepairContext& context,
                                              const FunctionDecl& function) {
  std::vector<const FunctionDecl*> twins;
  const SourceManager& manager = context.sources.manager();
  const DeclContext* scope = function.getDeclContext()->getRedeclContext();
  if (scope->isFunctionOrMethod() || function.isFunctionTemplateSpecialization()) return twins;
  for (const NamedDecl* found : scope->getPrimaryContext()->lookup(function.getDeclName())) {
    const FunctionDecl* other = found->getAsFunction();
    if (other == nullptr || !context.isOwn(other) ||
        other->getCanonicalDecl() == function.getCanonicalDecl() ||
        !manager.isBeforeInTranslationUnit(other->getFirstDecl()->getLocation(),
                                           function.getLocation()) ||
        !haveOneSignature(context.ast, function, *other))
      continue;
    // Two bodies are an overload that was written for Clang.
    if (other->hasBody() && function.doesThisDeclarationHaveABody()) continue;
    llvm::append_range(twins, other->redecls());
  }
  return twins;
}

void joinRedeclarations(RepairContext& context, const FunctionDecl& function) {
  std::vector<const FunctionDecl*> all = earlierTwins(context, function);
  const Sides own = writtenSides(function);
  if (all.empty() || writtenSides(*all[0]).effective() == own.effective()) return;
  const bool inherits = isa<ClassTemplateSpecializationDecl>(function.getDeclContext()) &&
                        !function.getDeclContext()->isDependentContext() && own == Sides();
  all.push_back(&function);
  Sides written;
  Sides joined;
  const FunctionDecl* definition = &function;
  for (const FunctionDecl* one : all) {
    written = written | writtenSides(*one);
    joined = joined | writtenSides(*one).effective();
    if (one->doesThisDeclarationHaveABody()) definition = one;
  }
  // nvcc lets a body for the device alone pass as the host's too. Clang does not.
  std::vector<Sides> choices{joined, written};
  if (inherits || written.kernel || joined == written) choices = {written};
  Diagnosis* error = context.errorAt(function.getLocation());
  for (const Sides& wanted : choices) {
    Patch patch(context, definition->getLocation(), kNote);
    for (const FunctionDecl* one : all) widen(context, patch, *one, wanted);
    if (wanted != choices.back()) patch.answerFor(definition->getSourceRange());
    if (error != nullptr) {
      patch.propose(*error);
    } else {
      patch.proposeUnasked("this is another function than its earlier declaration",
                           "give both the same __host__ and __device__");
    }
  }
}

// An explicit instantiation leaves no declaration behind, so its words go after `template`.
std::optional<Span> afterTemplateWord(RepairContext& context, SourceLocation name) {
  std::optional<Span> span = context.sources.spelling(name);
  if (!span) return span;
  const StringRef word = "template ";
  const size_t at = context.sources.textOf({span->file, 0, span->begin}).rfind(word);
  if (at == StringRef::npos) return std::nullopt;
  span->begin = span->end = static_cast<int64_t>(at + word.size());
  return span;
}

void matchTemplate(RepairContext& context, Diagnosis& error, const FunctionDecl& pattern) {
  const Sides theirs = writtenSides(pattern).effective();
  Patch patch(context, error.location, kNote);
  if (const auto* special = dyn_cast_or_null<FunctionDecl>(context.declarationAt(error.location))) {
    const Sides wanted = theirs | writtenSides(*special);
    widen(context, patch, *special, wanted);
    for (const FunctionDecl* one : pattern.redecls()) widen(context, patch, *one, wanted);
  } else if (std::optional<Span> place = afterTemplateWord(context, error.location)) {
    // Words that stand there already may be repeated.
    patch.replace(place, missingWords(context, error.location, {}, theirs));
  } else {
    return;
  }
  patch.propose(error);
}

}  // namespace

void repairMismatchedSides(RepairContext& context) {
  for (const NamedDecl* decl : context.own.declarations) {
    if (const auto* function = dyn_cast<FunctionDecl>(decl); function && !function->isImplicit())
      joinRedeclarations(context, *function);
  }
  for (Diagnosis& error : context.errors) {
    for (const Diagnosis& note : error.notes) {
      if (!note.is(diag::note_cuda_ovl_candidate_target_mismatch)) continue;
      if (const auto* pattern =
              dyn_cast_or_null<FunctionDecl>(context.declarationAt(note.location)))
        matchTemplate(context, error, *pattern);
    }
  }
}

}  // namespace hipify::ast::worker
