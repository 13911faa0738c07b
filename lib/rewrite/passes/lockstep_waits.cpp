// Reports the waits that only some threads reach. The lanes of a wavefront run one branch at a
// time, so a lane that waits for one in another branch never sees it come.

#include <algorithm>
#include <set>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"
#include "source/function_bodies.h"

namespace hipify {
namespace {

/// How many definitions are followed from a condition to the thread's index.
constexpr int kMostDefinitions = 3;
constexpr size_t kLongestDeclaration = 100;

class LockstepWaitsPass : public Pass {
 public:
  explicit LockstepWaitsPass(const Node& settings)
      : onlyWith_(settings.required("only-with").texts()),
        members_(settings["members"].texts()),
        functions_(settings["functions"].texts()),
        unshared_(settings["unless-declared-with"].texts()),
        locks_(settings["locks"].texts()),
        locksOnlyWith_(settings["locks-only-with"].texts()),
        threadWords_(settings["thread-words"].texts()) {
    settings.allowKeys({"only-with", "members", "functions", "unless-declared-with", "locks",
                        "locks-only-with", "thread-words"});
  }

  void run(Draft& draft) const override {
    if (!containsAny(draft.text(), onlyWith_)) return;
    const Source& source = draft.source();
    if (containsAny(draft.text(), locksOnlyWith_)) {
      for (const size_t call : callsOf(source, locks_, /*members=*/true))
        report(draft, call,
               "waits for a lock, and hangs if another lane of the wavefront holds it; "
               "let one thread of each block take it");
    }
    for (const size_t call : waitsIn(source)) {
      if (isReachedBySome(source, call))
        report(draft, call,
               "waits in a branch that only some threads take, and hangs if it waits for lanes of "
               "its own wavefront in another branch; give each role whole wavefronts, such as 64 "
               "threads on gfx9");
    }
  }

 private:
  static void report(Draft& draft, size_t call, std::string_view message) {
    const Token name = draft.tokens()[call];
    if (draft.source().dialects().at(call) != Dialect::Shared) return;
    draft.report(name.begin, {.check = "lockstep-wait",
                              .message = cat('\'', name.text, "' ", message),
                              .subject = std::string(name.text)});
  }

  /// Those in the bodies of device functions.
  static std::vector<size_t> callsOf(const Source& source, const std::vector<std::string>& names,
                                     std::optional<bool> members) {
    const Tokens& tokens = source.tokens;
    std::vector<size_t> calls;
    for (const std::string& name : names) {
      for (const size_t use : tokens.find(name)) {
        if (!tokens[use + 1].isOneOf("(", "<") || members == !tokens[use - 1].isOneOf(".", "->"))
          continue;
        const DeviceFunction* function = source.deviceFunctionAt(use);
        if (function != nullptr && use > function->body) calls.push_back(use);
      }
    }
    return calls;
  }

  /// The calls that wait, and those of the file's functions that hold one.
  std::set<size_t> waitsIn(const Source& source) const {
    std::vector<size_t> fresh = callsOf(source, members_, /*members=*/true);
    std::erase_if(fresh, [&](size_t call) {
      return containsAny(source.tokens.textOf(declarationOf(source, call - 2)), unshared_);
    });
    llvm::append_range(fresh, callsOf(source, functions_, /*members=*/false));
    std::set<size_t> waits;
    std::set<const DeviceFunction*> waiting;
    while (!fresh.empty()) {
      const size_t call = fresh.back();
      fresh.pop_back();
      const DeviceFunction* function = source.deviceFunctionAt(call);
      if (!waits.insert(call).second || !waiting.insert(function).second) continue;
      const TokenRange head{function->tokens.first, function->body};
      llvm::append_range(fresh, callsOf(source, functionNamesIn(source, head), {}));
    }
    return waits;
  }

  /// The statement that declares the variable which the token names; empty if none is known.
  static TokenRange declarationOf(const Source& source, size_t use) {
    const Declaration* found = source.declarations().lookUp(use);
    if (found == nullptr || found->kind != DeclarationKind::Variable) return {};
    return statementAround(source.tokens, found->name, kLongestDeclaration);
  }

  bool differsByThread(const Source& source, TokenRange range, int definitions = 0) const {
    for (size_t index = range.first; index < range.last; ++index) {
      if (!source.tokens[index].isIdentifier()) continue;
      if (containsAny(lowerCase(source.tokens[index].text), threadWords_)) return true;
      if (definitions < kMostDefinitions && source.declarations().at(index) == nullptr &&
          differsByThread(source, declarationOf(source, index), definitions + 1))
        return true;
    }
    return false;
  }

  bool isReachedBySome(const Source& source, size_t call) const {
    const Tokens& tokens = source.tokens;
    const DeviceFunction& function = *source.deviceFunctionAt(call);
    for (size_t index = function.body; index < call; ++index) {
      const Token open = tokens[index + 1];
      if (!tokens[index].isOneOf("if", "switch") || tokens[index].inDirective || !open.is("(") ||
          !open.hasPartner() || call < open.partner)
        continue;
      if (call < endOfStatement(tokens, index, function.tokens.last) &&
          differsByThread(source, {index + 2, open.partner}))
        return true;
    }
    return false;
  }

  std::vector<std::string> onlyWith_;
  std::vector<std::string> members_;
  std::vector<std::string> functions_;
  std::vector<std::string> unshared_;
  std::vector<std::string> locks_;
  std::vector<std::string> locksOnlyWith_;
  std::vector<std::string> threadWords_;
};

}  // namespace

std::unique_ptr<Pass> makeLockstepWaitsPass(const PassSetup& setup) {
  return std::make_unique<LockstepWaitsPass>(setup.settings);
}

}  // namespace hipify
