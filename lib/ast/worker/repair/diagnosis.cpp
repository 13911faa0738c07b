#include "ast/worker/repair/diagnosis.h"

#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/SmallString.h>

namespace hipify::ast::worker {

using namespace clang;

// NOLINTBEGIN(performance-no-int-to-ptr): Clang keeps the arguments as integers.
Diagnosis::Diagnosis(const Diagnostic& info)
    : id(info.getID()),
      location(info.getLocation()),
      fixes(info.getFixItHints().begin(), info.getFixItHints().end()) {
  llvm::SmallString<128> text;
  info.FormatDiagnostic(text);
  message = text.str();
  for (const CharSourceRange& range : info.getRanges()) ranges.push_back(range.getAsRange());
  for (unsigned index = 0; index < info.getNumArgs(); ++index) {
    const DiagnosticsEngine::ArgumentKind kind = info.getArgKind(index);
    if (kind == DiagnosticsEngine::ak_qualtype) {
      types.push_back(QualType::getFromOpaquePtr(reinterpret_cast<void*>(info.getRawArg(index))));
    } else if (kind == DiagnosticsEngine::ak_nameddecl) {
      decls.push_back(reinterpret_cast<const NamedDecl*>(info.getRawArg(index)));
    } else if (kind == DiagnosticsEngine::ak_sint || kind == DiagnosticsEngine::ak_uint) {
      numbers.push_back(static_cast<int64_t>(info.getRawArg(index)));
    }
  }
}
// NOLINTEND(performance-no-int-to-ptr)

bool Diagnosis::pointsToEarlierDeclaration() const {
  return is(diag::note_previous_definition, diag::note_previous_declaration,
            diag::note_previous_builtin_declaration, diag::note_using_decl_target,
            diag::note_using_decl_conflict, diag::note_previous_use,
            diag::note_previous_explicit_instantiation);
}

bool Diagnosis::isUnknownName() const {
  return is(diag::err_undeclared_var_use, diag::err_unknown_typename, diag::err_no_member,
            diag::err_no_template, diag::err_no_member_template,
            diag::err_typename_nested_not_found);
}

std::string adviceFor(const Diagnosis& error) {
  if (!error.advice.empty()) return error.advice;
  const auto crossesSides = [](const Diagnosis& note) {
    return note.is(diag::note_ovl_candidate_bad_target);
  };
  if (error.is(diag::err_ref_bad_target) || llvm::any_of(error.notes, crossesSides))
    return "the target has this on one side only, the host or the device; call it from that side, "
           "or if it is a library's, give that library's folder with -I to have it translated";
  if (error.isUnknownName())
    return "if it is CUDA's, the target lacks it and the code must do without; if it is yours, "
           "include its header or give the build's macros with -D or -p";
  switch (error.id) {
    case diag::err_pp_file_not_found:
      return "give its folder with -I, or the build's flags with -p";
    case diag::err_pp_hash_error:
      return "give the build's macros with -D or -p, or add a branch for the target";
    case diag::err_not_found_by_two_phase_lookup:
      return "declare that function above this template";
    case diag::err_decomp_decl_anon_union_member:
      return "the target's vectors cannot be taken apart so; read x, y and the others by name";
    case diag::err_redefinition:
    case diag::err_redefinition_different_kind:
    case diag::err_redefinition_different_typedef:
    case diag::err_member_redeclared:
    case diag::err_ovl_diff_return_type:
      return "the target declares this too, or makes one type of two; rename one, or leave it out "
             "with #if";
    case diag::err_ovl_ambiguous_call:
    case diag::err_ovl_ambiguous_init:
    case diag::err_ovl_ambiguous_oper_binary:
    case diag::err_typecheck_ambiguous_condition:
      return "the target has other overloads than CUDA; cast the operands to the types you mean";
    case diag::err_ovl_no_viable_function_in_call:
    case diag::err_ovl_no_viable_function_in_init:
    case diag::err_ovl_no_viable_member_function_in_call:
    case diag::err_typecheck_call_too_few_args:
    case diag::err_typecheck_call_too_many_args:
      return "the target's takes other arguments; compare its declaration with CUDA's";
    case diag::err_asm_invalid_input_constraint:
    case diag::err_asm_invalid_output_constraint:
      return "this is inline PTX; write it in C++";
    default:
      return "change the source so that Clang accepts it too";
  }
}

}  // namespace hipify::ast::worker
