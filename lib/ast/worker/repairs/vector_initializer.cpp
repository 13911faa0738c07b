// Braces that initialise a vector such as `float4`, which is a plain struct in CUDA and a class
// with constructors in the target.
//
// The members that are left out are written, as zeros, and so are the inner braces. With one value
// there is no error: the target's constructor copies it to every member.
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;
using Values = llvm::ArrayRef<const Expr*>;

constexpr const char* kNote = "the target's vectors are classes, so each gets all of its values";

// How many members a vector has; 0 for any other type.
size_t lengthOf(const RepairContext& context, QualType type) {
  const auto* vector =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  if (vector == nullptr || vector->getName() != context.rules.vectorTemplate) return 0;
  return vector->getTemplateArgs()[1].getAsIntegral().getZExtValue();
}

std::vector<const Expr*> valuesOf(const InitListExpr& list) {
  const InitListExpr* written = list.getSyntacticForm() ? list.getSyntacticForm() : &list;
  return {written->inits().begin(), written->inits().end()};
}

// Follows the rules by which C++ deals the values in braces out to the parts of a plain struct.
class Dealer {
 public:
  Dealer(RepairContext& context, Patch& patch) : context_(context), patch_(patch) {}

  void fill(QualType type, const InitListExpr& list) {
    const std::vector<const Expr*> all = valuesOf(list);
    Values values = all;
    if (values.empty()) return;
    const size_t length = lengthOf(context_, type);
    if (llvm::any_of(values, llvm::IsaPred<DesignatedInitExpr>)) {
      if (length > 0) dropDesignators(values, length);
    } else if (length == 0) {
      dealToParts(type, values);
    } else if (values.size() < length && !values[0]->getType()->isRecordType()) {
      wrap(values, "", zeros(length - values.size()));
    }
  }

  void pad(const Expr* value, size_t length) { wrap(value, "", zeros(length - 1)); }

  bool hasChanged = false;

 private:
  static std::string zeros(size_t count) {
    return llvm::join(std::vector<StringRef>(count, ", 0"), "");
  }

  void wrap(Values values, StringRef open, const std::string& close) {
    patch_.wrap({values.front()->getBeginLoc(), values.back()->getEndLoc()}, open, close);
    hasChanged = true;
  }

  void dropDesignators(Values values, size_t length) {
    size_t next = 0;
    std::string text;
    for (const Expr* value : values) {
      const auto* named = dyn_cast<DesignatedInitExpr>(value);
      const auto* member =
          named != nullptr && named->size() == 1 ? named->getDesignator(0) : nullptr;
      const size_t index = member != nullptr && member->isFieldDesignator()
                               ? StringRef("xyzw").find(member->getFieldName()->getName())
                               : length;
      const auto span = index < length
                            ? context_.sources.written(named->getInit()->getSourceRange())
                            : std::nullopt;
      if (!span || index < next) return;
      text += zeros(index - next) + ", " + context_.sources.textOf(*span).str();
      next = index + 1;
    }
    patch_.replace({values.front()->getBeginLoc(), values.back()->getEndLoc()},
                   (text + zeros(length - next)).substr(2));
    hasChanged = true;
  }

  // Returns whether the type has parts.
  bool dealToParts(QualType type, Values& values) {
    if (const ArrayType* array = context_.ast.getAsArrayType(type)) {
      const auto* bounded = dyn_cast<ConstantArrayType>(array);
      for (size_t left = bounded ? bounded->getZExtSize() : values.size();
           left > 0 && !values.empty(); --left)
        deal(array->getElementType(), values);
      return true;
    }
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    if (record == nullptr || !record->hasDefinition() || !record->isAggregate()) return false;
    for (const CXXBaseSpecifier& base : record->bases()) deal(base.getType(), values);
    for (const FieldDecl* field : record->fields()) {
      if (!field->isUnnamedBitField()) deal(field->getType(), values);
      if (record->isUnion()) break;
    }
    return true;
  }

  void deal(QualType type, Values& values) {
    if (values.empty()) return;
    const Expr* first = values.front();
    size_t taken = 1;
    if (const auto* list = dyn_cast<InitListExpr>(first)) {
      fill(type, *list);
    } else if (isa<StringLiteral>(first) ||
               context_.ast.hasSameUnqualifiedType(first->getType(), type)) {
      // It is the whole of this part.
    } else if (const size_t length = lengthOf(context_, type)) {
      taken = std::min(length, values.size());
      wrap(values.take_front(taken), "{", zeros(length - taken) + "}");
    } else if (dealToParts(type, values)) {
      return;
    }
    values = values.drop_front(taken);
  }

  RepairContext& context_;
  Patch& patch_;
};

// Other instantiations may give these braces another type.
bool isInTemplate(const RepairContext& context, SourceLocation brace, const Expr* own) {
  return llvm::any_of(context.own.expressions, [&](const Expr* expr) {
    const auto* list = dyn_cast<InitListExpr>(expr);
    return list != nullptr && list != own && list->getLBraceLoc() == brace &&
           list->getType()->isVoidType();
  });
}

const InitListExpr* refusedList(const Expr* value) {
  const auto* broken = dyn_cast_or_null<RecoveryExpr>(value ? value->IgnoreImplicit() : nullptr);
  return broken == nullptr || broken->subExpressions().empty()
             ? nullptr
             : dyn_cast<InitListExpr>(broken->subExpressions().back());
}

void completeRefused(RepairContext& context, QualType type, const InitListExpr* list,
                     SourceLocation from) {
  if (list == nullptr || type->isDependentType() ||
      isInTemplate(context, list->getLBraceLoc(), list))
    return;
  Patch patch(context, list->getLBraceLoc(), kNote);
  Dealer dealer(context, patch);
  dealer.fill(type.getNonReferenceType(), *list);
  for (Diagnosis& error : context.errors) {
    if (dealer.hasChanged && error.location.isValid() &&
        context.sources.manager().isPointWithin(error.location, from, list->getRBraceLoc()))
      patch.propose(error);
  }
}

void completeSingleValue(RepairContext& context, const CXXConstructExpr& built) {
  const size_t length = lengthOf(context, built.getType());
  if (length < 2 || !built.isListInitialization() || built.getNumArgs() != 1) return;
  const Expr* value = built.getArg(0);
  Expr::EvalResult number;
  if (!value->getType()->isArithmeticType() || value->isValueDependent()) return;
  if (value->EvaluateAsRValue(number, context.ast) &&
      (number.Val.isInt() ? number.Val.getInt().isZero()
                          : number.Val.isFloat() && number.Val.getFloat().isPosZero()))
    return;
  constexpr const char* kFault = "CUDA sets only x to this value, and the target every member";
  const SourceLocation brace = built.getParenOrBraceRange().getBegin();
  if (isInTemplate(context, brace, nullptr))
    return context.warn(brace, kFault, "start from empty braces, and then set x");
  Patch patch(context, brace, kNote);
  Dealer(context, patch).pad(value, length);
  patch.proposeUnasked(kFault, "write the zeros too");
}

}  // namespace

void repairVectorInitializer(RepairContext& context) {
  for (const NamedDecl* decl : context.own.declarations) {
    if (const auto* variable = dyn_cast<VarDecl>(decl)) {
      completeRefused(context, variable->getType(), refusedList(variable->getInit()),
                      variable->getLocation());
    }
  }
  for (const Expr* expr : context.own.expressions) {
    if (const auto* built = dyn_cast<CXXConstructExpr>(expr)) completeSingleValue(context, *built);
    const auto* broken = dyn_cast<RecoveryExpr>(expr);
    if (broken == nullptr || refusedList(broken) == nullptr) continue;
    // An assignment has two parts, and takes its type from the first.
    const Values parts = broken->subExpressions();
    if (parts.size() > 2) continue;
    completeRefused(context, (parts.size() == 2 ? parts[0] : broken)->getType(),
                    refusedList(broken), broken->getBeginLoc());
  }
}

}  // namespace hipify::ast::worker
