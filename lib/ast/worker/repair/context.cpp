#include "ast/worker/repair/context.h"

#include <clang/AST/RecursiveASTVisitor.h>
#include <clang/Sema/Sema.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SaveAndRestore.h>

namespace hipify::ast::worker {
namespace {

using namespace clang;

// Far above any length of text, so that wrappers lie outside other insertions.
constexpr int64_t kWrapperOrder = int64_t{1} << 40;

class OwnCodeCollector : public RecursiveASTVisitor<OwnCodeCollector> {
 public:
  explicit OwnCodeCollector(Sources& sources) : sources_(sources) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool TraverseDecl(Decl* decl) {
    if (decl == nullptr || !sources_.isOwn(decl->getLocation()) || !seen_.insert(decl).second)
      return true;
    const auto* function = dyn_cast<FunctionDecl>(decl);
    const auto* record = dyn_cast<CXXRecordDecl>(decl);
    const bool isCopy =
        (function != nullptr && function->isTemplateInstantiation()) ||
        (record != nullptr && isTemplateInstantiation(record->getTemplateSpecializationKind()));
    const llvm::SaveAndRestore inCopy(isInstantiated_, isInstantiated_ || isCopy);
    return RecursiveASTVisitor::TraverseDecl(decl);
  }

  bool VisitNamedDecl(NamedDecl* decl) {
    if (!isInstantiated_) code.declarations.push_back(decl);
    return true;
  }

  bool VisitExpr(Expr* expr) {
    code.expressions.push_back(expr);
    return true;
  }

  OwnCode code;

 private:
  Sources& sources_;
  bool isInstantiated_ = false;
  llvm::DenseSet<const Decl*> seen_;
};

OwnCode collectOwnCode(llvm::ArrayRef<Decl*> declarations, Sources& sources) {
  OwnCodeCollector collector(sources);
  for (Decl* decl : declarations) collector.TraverseDecl(decl);
  return std::move(collector.code);
}

// Half of a wrapper must not go into one branch of an #if, and the other half outside it.
bool hasWholeConditionals(StringRef text) {
  int depth = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim();
    if (!line.consume_front("#")) continue;
    line = line.ltrim();
    if (line.starts_with("if")) ++depth;
    if (line.starts_with("endif")) --depth;
    if (depth < 0 || (depth == 0 && line.starts_with("el"))) return false;
  }
  return depth == 0;
}

}  // namespace

RepairContext::RepairContext(Sema& sema, Sources& sources, std::vector<Diagnosis>& errors,
                             llvm::ArrayRef<Decl*> topLevel)
    : sema(sema),
      ast(sema.getASTContext()),
      sources(sources),
      rules(sources.setup().repairRules),
      errors(errors),
      own(collectOwnCode(topLevel, sources)) {}

void RepairContext::run(const RepairKind& kind) {
  rule_ = kind.name;
  kind.run(*this);
}

const NamedDecl* RepairContext::declarationAt(SourceLocation name) const {
  const auto found = llvm::find_if(own.declarations, [&](const NamedDecl* decl) {
    return decl->getLocation() == name && !isa<TemplateDecl>(decl) && !decl->isImplicit();
  });
  return found == own.declarations.end() ? nullptr : *found;
}

Diagnosis* RepairContext::errorAt(SourceLocation location) const {
  const auto found = std::ranges::find(errors, location, &Diagnosis::location);
  return found == errors.end() ? nullptr : &*found;
}

std::optional<WrittenCall> RepairContext::callAt(SourceLocation location) const {
  for (const Expr* expr : own.expressions) {
    std::vector<const Expr*> parts;
    if (const auto* call = dyn_cast<CallExpr>(expr); call && !isa<CXXOperatorCallExpr>(call)) {
      parts.push_back(call->getCallee());
      llvm::append_range(parts, call->arguments());
    } else if (const auto* broken = dyn_cast<RecoveryExpr>(expr)) {
      llvm::append_range(parts, broken->subExpressions());
    }
    if (parts.empty()) continue;
    const Expr* callee = parts.front()->IgnoreParenImpCasts();
    if (isa<OverloadExpr, DeclRefExpr, MemberExpr, CXXDependentScopeMemberExpr>(callee) &&
        (callee->getBeginLoc() == location || callee->getExprLoc() == location ||
         parts.front()->getBeginLoc() == location) &&
        expr->getEndLoc() != parts.back()->getEndLoc())
      return WrittenCall{callee, {parts.begin() + 1, parts.end()}};
  }
  return std::nullopt;
}

std::vector<const Expr*> RepairContext::argumentsAt(SourceRange all) const {
  for (const Expr* expr : own.expressions) {
    if (!isa<RecoveryExpr, ParenListExpr, InitListExpr, CXXUnresolvedConstructExpr>(expr)) continue;
    std::vector<const Expr*> parts;
    for (const Stmt* child : expr->children()) parts.push_back(dyn_cast_or_null<Expr>(child));
    if (parts.empty() || llvm::is_contained(parts, nullptr)) continue;
    const bool isList = isa<InitListExpr>(parts[0]) && parts[0]->getSourceRange() == all;
    if (!isList && SourceRange(parts.front()->getBeginLoc(), parts.back()->getEndLoc()) == all)
      return parts;
  }
  return {};
}

std::string RepairContext::spell(QualType type) const {
  PrintingPolicy policy = ast.getPrintingPolicy();
  policy.SuppressUnwrittenScope = true;
  return type.getNonReferenceType().getUnqualifiedType().getAsString(policy);
}

void RepairContext::warn(SourceLocation location, std::string message, std::string advice) {
  if (const std::optional<Span> site = sources.place(location))
    silent_.push_back({*site, std::move(message), std::move(advice), {}, /*isSilent=*/true});
}

Patch::Patch(RepairContext& context, SourceLocation site, const Twine& note)
    : context_(context), repair_{.rule = context.rule_, .note = note.str()} {
  const std::optional<Span> span = context.sources.place(site);
  isSound_ = span.has_value();
  repair_.site = span.value_or(Span());
}

void Patch::add(const Span& span, std::string text, int64_t order) {
  const bool usesHelpers = StringRef(text).contains_insensitive("hipify_");
  if (usesHelpers && !llvm::is_contained(repair_.helperUsers, span.file))
    repair_.helperUsers.push_back(span.file);
  const auto isSame = [&](const Change& one) { return one.span == span && one.text == text; };
  if (llvm::none_of(repair_.changes, isSame))
    repair_.changes.push_back({span, std::move(text), order});
}

Patch& Patch::insert(SourceLocation before, const Twine& text) {
  // Before a macro that begins with the token, so that the macro's other uses stay as they are.
  SourceLocation outermost = before;
  if (before.isMacroID()) context_.sema.PP.isAtStartOfMacroExpansion(before, &outermost);
  std::optional<Span> span = context_.sources.spelling(outermost);
  if (span) span->end = span->begin;
  return replace(span, text);
}

Patch& Patch::replace(SourceRange tokens, const Twine& text) {
  return replace(context_.sources.written(tokens), text);
}

Patch& Patch::replace(const std::optional<Span>& span, const Twine& text) {
  isSound_ = isSound_ && span && hasWholeConditionals(context_.sources.textOf(*span));
  if (isSound_) add(*span, text.str());
  return *this;
}

Patch& Patch::wrap(SourceRange tokens, const Twine& open, const Twine& close) {
  const std::optional<Span> span = context_.sources.written(tokens);
  isSound_ = isSound_ && span && hasWholeConditionals(context_.sources.textOf(*span));
  if (!isSound_) return *this;
  const int64_t order = kWrapperOrder - (span->end - span->begin);
  add({span->file, span->begin, span->begin}, open.str(), order);
  add({span->file, span->end, span->end}, close.str(), -order);
  return *this;
}

Patch& Patch::open(SourceLocation location, const Twine& lines) {
  const std::optional<Span> span =
      context_.sources.spelling(context_.sources.manager().getExpansionLoc(location));
  isSound_ = isSound_ && span;
  if (isSound_) repair_.openings[span->file] += lines.str();
  return *this;
}

Patch& Patch::rename(StringRef from, const Twine& to, const Twine& declaration) {
  repair_.renames.push_back({from.str(), to.str(), declaration.str()});
  return comesFirst();
}

Patch& Patch::comesFirst() {
  repair_.comesFirst = true;
  return *this;
}

Patch& Patch::answerFor(SourceRange tokens) {
  repair_.scope = context_.sources.written(tokens).value_or(Span());
  return *this;
}

bool Patch::propose(Diagnosis& error) {
  if (isSound_) error.repairs.push_back(repair_);
  return isSound_;
}

bool Patch::proposeUnasked(const Twine& message, const Twine& advice) {
  if (repair_.site.file.empty()) return false;
  std::vector<Problem>& problems = context_.silent_;
  if (problems.empty() || problems.back().site != repair_.site)
    problems.push_back({repair_.site, message.str(), advice.str(), {}, /*isSilent=*/true});
  if (isSound_) problems.back().repairs.push_back(repair_);
  return isSound_;
}

}  // namespace hipify::ast::worker
