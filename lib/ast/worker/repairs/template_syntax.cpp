// Words that nvcc can do without, or passes over: `typename`, `template`, `this->` and the like.
// Clang has only one reading of each of these errors, and says how to write it.
#include <clang/Basic/DiagnosticParse.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

bool hasCertainFix(const Diagnosis& error) {
  return error.is(diag::err_missing_dependent_template_keyword, diag::err_typename_missing,
                  diag::err_typename_missing_template, diag::err_template_spec_needs_header,
                  diag::err_member_extra_qualification, diag::err_found_in_dependent_base,
                  diag::err_template_tag_noparams, diag::err_explicit_instantiation_inline,
                  diag::err_explicit_instantiation_constexpr, diag::err_static_out_of_line);
}

void applyFixes(RepairContext& context, Diagnosis& error) {
  Patch patch(context, error.location, "written as Clang requires: " + error.message);
  for (const FixItHint& fix : error.fixes) {
    const CharSourceRange range = fix.RemoveRange;
    if (range.isCharRange() && range.getBegin() == range.getEnd()) {
      patch.insert(range.getBegin(), fix.CodeToInsert);
    } else if (range.isTokenRange()) {
      patch.replace(range.getAsRange(), fix.CodeToInsert);
    } else {
      return;
    }
  }
  patch.comesFirst().propose(error);
}

// Where Clang offers no fix of its own.
const char* missingWord(const Diagnosis& error) {
  if (error.is(diag::err_template_kw_missing)) return "template ";
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(error.scope);
  return error.is(diag::err_found_in_dependent_base) && method != nullptr && method->isInstance()
             ? "this->"
             : nullptr;
}

// `x.template f()`, where `f` is no template.
void dropTemplateWord(RepairContext& context, Diagnosis& error) {
  std::optional<Span> word = context.sources.spelling(error.location);
  if (!word) return;
  const StringRef before = context.sources.textOf({word->file, 0, word->begin}).rtrim();
  const int64_t nameBegin = word->begin;
  if (!before.ends_with("template")) return;
  word = {word->file, static_cast<int64_t>(before.size() - StringRef("template").size()),
          nameBegin};
  Patch(context, error.location, "'template' is dropped before a name that is no template")
      .replace(word, "")
      .propose(error);
}

}  // namespace

void repairTemplateSyntax(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (hasCertainFix(error) && !error.fixes.empty()) {
      applyFixes(context, error);
    } else if (const char* word = missingWord(error)) {
      Patch(context, error.location, "written as Clang requires: " + error.message)
          .insert(error.location, word)
          .comesFirst()
          .propose(error);
    } else if (error.is(diag::err_template_kw_refers_to_non_template)) {
      dropTemplateWord(context, error);
    }
  }
}

}  // namespace hipify::ast::worker
