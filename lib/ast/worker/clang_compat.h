// What differs between the releases of Clang from 19 on.
#pragma once

#include <string>

#include <clang/AST/ASTContext.h>
#include <clang/AST/Decl.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/Config/llvm-config.h>

namespace hipify::ast::worker {

#if LLVM_VERSION_MAJOR >= 21
inline constexpr unsigned kMissingReturns[] = {clang::diag::warn_falloff_nonvoid};
#else
inline constexpr unsigned kMissingReturns[] = {clang::diag::warn_falloff_nonvoid_function,
                                               clang::diag::warn_maybe_falloff_nonvoid_function};
#endif

/// The name after -W that governs a diagnostic.
inline llvm::StringRef warningOptionOf(unsigned id, [[maybe_unused]] clang::ASTContext& ast) {
#if LLVM_VERSION_MAJOR >= 20
  return ast.getDiagnostics().getDiagnosticIDs()->getWarningOptionForDiag(id);
#else
  return clang::DiagnosticIDs::getWarningOptionForDiag(id);
#endif
}

/// Those of the classes that an out-of-line member belongs to.
inline void addOuterParameterLists(
    const clang::DeclaratorDecl& member,
    llvm::SmallVectorImpl<const clang::TemplateParameterList*>& lists) {
#if LLVM_VERSION_MAJOR >= 23
  llvm::append_range(lists, member.getTemplateParameterLists());
#else
  for (unsigned i = 0; i < member.getNumTemplateParameterLists(); ++i)
    lists.push_back(member.getTemplateParameterList(i));
#endif
}

/// `typename T::a::b` as a type and the rest: T and "::a::b", or since Clang 22, T::a and "::b".
struct DependentName {
  const clang::Type* owner = nullptr;
  std::string path;
};

inline DependentName splitDependentName(const clang::DependentNameType& type) {
  std::string path = "::" + type.getIdentifier()->getName().str();
#if LLVM_VERSION_MAJOR >= 22
  const clang::NestedNameSpecifier qualifier = type.getQualifier();
  const bool isType = qualifier.getKind() == clang::NestedNameSpecifier::Kind::Type;
  return {isType ? qualifier.getAsType() : nullptr, path};
#else
  const clang::NestedNameSpecifier* qualifier = type.getQualifier();
  for (; qualifier && qualifier->getAsIdentifier(); qualifier = qualifier->getPrefix())
    path = "::" + qualifier->getAsIdentifier()->getName().str() + path;
  return {qualifier ? qualifier->getAsType() : nullptr, path};
#endif
}

}  // namespace hipify::ast::worker
