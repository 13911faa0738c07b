#include "ast/worker/kernels.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

namespace hipify::ast::worker {
namespace {

using namespace clang;
using Kernels = std::vector<const FunctionDecl*>;

bool isResolved(const CallExpr& call) {
  return !call.isInstantiationDependent() && !call.containsErrors();
}

const FunctionDecl* patternOf(const FunctionDecl* function) {
  const FunctionTemplateDecl* pattern = function->getPrimaryTemplate();
  return pattern ? pattern->getTemplatedDecl() : function;
}

bool hasPack(const FunctionDecl& kernel) {
  return llvm::any_of(kernel.parameters(), [](auto* one) { return one->isParameterPack(); });
}

bool fits(const FunctionDecl& kernel, const Launch& launch) {
  if (!launch.written.templateArguments.empty() && !kernel.getDescribedFunctionTemplate()) {
    return false;
  }
  const size_t count = launch.written.arguments.size();
  return launch.hasPackExpansion() ||
         (count >= kernel.getMostRecentDecl()->getMinRequiredArguments() &&
          (count <= kernel.getNumParams() || hasPack(kernel)));
}

// The parser knows which commas separate arguments, where the watcher could only guess.
void adoptArguments(const CallExpr& call, WrittenLaunch& launch) {
  const Tokens& list = launch.argumentList;
  std::vector<size_t> commas{0};
  for (const Expr* argument : llvm::drop_begin(call.arguments(), call.getNumArgs() > 0)) {
    if (isa<CXXDefaultArgExpr>(argument)) break;
    size_t i = commas.back() + 1;
    while (i + 1 < list.size() &&
           (list[i].isNot(tok::comma) || list[i + 1].getLocation() != argument->getBeginLoc())) {
      ++i;
    }
    if (i + 1 >= list.size()) return;
    commas.push_back(i);
  }
  commas.push_back(list.size() - 1);
  if (list.size() == 2) return;
  launch.arguments.clear();
  for (size_t i = 1; i < commas.size(); ++i) {
    launch.arguments.push_back({list[commas[i - 1]].getLocation(),
                                list[commas[i]].getLocation(),
                                {list.begin() + commas[i - 1] + 1, list.begin() + commas[i]}});
  }
}

class Resolver {
 public:
  Resolver(const Unit& unit, Scopes& scopes) : unit_(unit), scopes_(scopes) {
    for (const Node& node : unit.facts.nodes) {
      if (const auto* call = dyn_cast<CUDAKernelCallExpr>(node.expr)) {
        calls_[call->getRParenLoc()].push_back(node);
      }
    }
    for (const NamedDecl* decl : unit.facts.declarations) {
      const auto* kernel = dyn_cast<FunctionDecl>(decl);
      if (kernel && kernel->getIdentifier() && kernel->hasAttr<CUDAGlobalAttr>()) {
        kernels_[kernel->getName()].push_back(patternOf(kernel));
      }
    }
  }

  [[nodiscard]] Launch resolve(const WrittenLaunch& written, size_t id) const {
    Launch launch{.written = written, .id = id};
    if (const auto* marker = unit_.facts.probes.lookup(scopeProbe(id))) {
      launch.scope = marker->getDeclContext();
    }
    const CallExpr* asWritten = nullptr;
    for (const Node& node : calls_.lookup(written.argumentList.back().getLocation())) {
      const auto* call = cast<CallExpr>(node.expr);
      if (!node.instantiated && (!asWritten || !isResolved(*asWritten))) asWritten = call;
      if (isResolved(*call)) launch.resolved.push_back(call);
    }
    if (asWritten && !asWritten->containsErrors()) adoptArguments(*asWritten, launch.written);
    launch.isFixed = asWritten && isResolved(*asWritten);
    if (launch.isFixed) {
      launch.resolved = {asWritten};
      if (const auto* kernel = asWritten->getDirectCallee()) launch.kernels = {patternOf(kernel)};
      return launch;
    }
    launch.kernels = candidates(asWritten, launch);
    std::erase_if(launch.kernels, [&](const FunctionDecl* one) { return !fits(*one, launch); });
    return launch;
  }

 private:
  [[nodiscard]] Kernels candidates(const CallExpr* call, const Launch& launch) const {
    const Expr* callee = call ? call->getCallee()->IgnoreParenImpCasts() : nullptr;
    Kernels found;
    if (const auto* overloads = dyn_cast_or_null<OverloadExpr>(callee)) {
      for (const NamedDecl* decl : overloads->decls()) {
        const FunctionDecl* kernel = decl->getUnderlyingDecl()->getAsFunction();
        if (kernel && kernel->hasAttr<CUDAGlobalAttr>()) found.push_back(kernel);
      }
    } else if (const auto* reference = dyn_cast_or_null<DeclRefExpr>(callee)) {
      const auto* kernel = dyn_cast<FunctionDecl>(reference->getDecl());
      return kernel ? Kernels{patternOf(kernel)} : Kernels{};
    }
    // Lookup passes over a declaration that has an error, and that may be the one meant.
    for (const FunctionDecl* kernel : byName(launch)) {
      if (!callee || callee->containsErrors() || kernel->isInvalidDecl()) found.push_back(kernel);
    }
    return found;
  }

  // For a launch that an error has cost its place in the AST.
  [[nodiscard]] Kernels byName(const Launch& launch) const {
    const std::vector<StringRef>& name = launch.written.name;
    if (name.empty()) return {};
    Kernels found = kernels_.lookup(name.back());
    if (found.empty()) return {};
    const NamedDecl* inner =
        scopes_.findInner(launch.scope, launch.written.chevrons, found.front()->getDeclName());
    if (name.size() == 1 && inner && !inner->getUnderlyingDecl()->getAsFunction()) return {};
    return found;
  }

  const Unit& unit_;
  Scopes& scopes_;
  llvm::DenseMap<SourceLocation, std::vector<Node>> calls_;
  llvm::StringMap<Kernels> kernels_;
};

}  // namespace

bool Launch::hasPackExpansion() const {
  return llvm::any_of(written.arguments, std::mem_fn(&ListItem::isPackExpansion));
}

std::optional<size_t> Launch::position(size_t index, size_t count) const {
  const llvm::ArrayRef<ListItem> all = written.arguments;
  const auto isPack = std::mem_fn(&ListItem::isPackExpansion);
  if (llvm::none_of(all.take_front(index), isPack)) {
    return index < count ? std::optional(index) : std::nullopt;
  }
  const size_t fromEnd = all.size() - index;
  if (llvm::any_of(all.drop_front(index), isPack) || fromEnd > count) return std::nullopt;
  return count - fromEnd;
}

const ParmVarDecl* Launch::parameter(const FunctionDecl& kernel, size_t index) const {
  const auto pack =
      llvm::find_if(kernel.parameters(), [](auto* p) { return p->isParameterPack(); });
  const size_t fixed = pack - kernel.param_begin();
  const std::optional<size_t> place = position(index, hasPack(kernel) ? SIZE_MAX : fixed);
  if (!place) return nullptr;
  const bool afterExpansion = llvm::any_of(llvm::ArrayRef(written.arguments).take_front(index),
                                           std::mem_fn(&ListItem::isPackExpansion));
  if (afterExpansion && kernel.getMostRecentDecl()->getMinRequiredArguments() != fixed) {
    return nullptr;
  }
  if (*place >= fixed) return *pack;
  return written.arguments[index].isPackExpansion() ? nullptr : kernel.getParamDecl(*place);
}

std::vector<Launch> resolveLaunches(const Unit& unit, Scopes& scopes) {
  const Resolver resolver(unit, scopes);
  std::vector<Launch> launches;
  for (const auto& [id, written] : llvm::enumerate(unit.watcher.launches())) {
    launches.push_back(resolver.resolve(written, id));
  }
  return launches;
}

}  // namespace hipify::ast::worker
