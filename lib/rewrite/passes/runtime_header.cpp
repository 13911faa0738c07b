// nvcc includes its runtime header ahead of every .cu file. The target's compiler does not, so
// the include is written out where it is needed.

#include <algorithm>

#include "profile/path_condition.h"
#include "rewrite/file_opening.h"
#include "rewrite/pass.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "runtime-header";

class RuntimeHeaderPass : public Pass {
 public:
  explicit RuntimeHeaderPass(const Node& settings)
      : header_(settings.required("header").text()),
        units_(settings["units"]),
        deviceWords_(settings["device-words"].texts()) {
    settings.allowKeys({"header", "units", "device-words"});
    for (const std::string& word : deviceWords_) filter_.add(word);
  }

  void run(Draft& draft) const override {
    const bool isUnit = units_.matches(draft.file().path);
    const Tokens& tokens = draft.tokens();
    std::string lines;
    for (const std::string& header : draft.requiredIncludes()) {
      if (header != header_ && find(tokens, header) == nullptr)
        lines += cat("#include <", header, ">\n");
    }
    const Include* present = find(tokens, header_);
    if (present != nullptr && comesInTime(draft, *present)) {
      insertLines(draft, tokens.offsetAfter(present->directive), lines, kRule);
    } else if (!lines.empty() ||
               (isUnit ? mayNeedRuntime(draft) : present == nullptr && usesDeviceWords(draft))) {
      insertLines(draft, headerOffset(draft, tokens.size()),
                  cat("#include <", header_, ">\n", lines), kRule);
    }
  }

 private:
  static const Include* find(const Tokens& tokens, std::string_view header) {
    const auto found = std::ranges::find(tokens.includes(), header, &Include::name);
    return found == tokens.includes().end() ? nullptr : &*found;
  }

  static bool isOwn(Draft& draft, const Include& include) {
    return include.quoted || draft.includes().resolve(include.name, /*quoted=*/false);
  }

  /// Whether nothing stands above the include but the opening lines and system headers. Code, a
  /// project's header or a macro there may rely on the runtime, or break it.
  static bool comesInTime(Draft& draft, const Include& runtime) {
    const Tokens& tokens = draft.tokens();
    size_t next = tokens.indexAt(headerOffset(draft, tokens.size()));
    for (const Include& include : tokens.includes()) {
      if (include.directive.first != next) return false;
      if (&include == &runtime) return true;
      if (isOwn(draft, include)) return false;
      next = include.directive.last;
    }
    return false;
  }

  bool isDeviceWord(const Token& token) const {
    return std::ranges::find(deviceWords_, token.text) != deviceWords_.end();
  }

  /// A file goes without only if it is plainly C++ that includes nothing.
  static bool mayNeedRuntime(Draft& draft) {
    const Tokens& tokens = draft.tokens();
    if (draft.isChanged() || !tokens.includes().empty()) return true;
    for (size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (!token.isIdentifier() || draft.isKept(token.begin)) continue;
      // What nvcc supplies unasked: C's functions, vector types and qualifiers.
      const bool isCall = tokens[index + 1].is("(") && !followsType(tokens, index) &&
                          !token.isOneOf("if", "for", "while", "switch", "return", "sizeof");
      const bool isVectorType =
          token.text.size() > 3 && token.text.back() >= '1' && token.text.back() <= '4';
      if (isCall || isVectorType || token.text.starts_with("__") || token.is("size_t")) return true;
    }
    return false;
  }

  /// Outside any `#if` but the guard: elsewhere the header serves plain C++ too.
  bool usesDeviceWords(Draft& draft) const {
    const Tokens& tokens = draft.tokens();
    bool uses = false;
    for (const size_t index : tokens.passing(filter_)) {
      const Token token = tokens[index];
      if (!isDeviceWord(token)) continue;
      // A header that defines these itself is written to work without the runtime.
      const Directive* directive = tokens.directiveOf(index);
      if (directive != nullptr && directive->defines() && index == directive->operand())
        return false;
      uses = uses || (directive == nullptr && !draft.isKept(token.begin) &&
                      draft.source().conditionals().isUnconditional(index));
    }
    return uses;
  }

  std::string header_;
  PathCondition units_;
  std::vector<std::string> deviceWords_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeRuntimeHeaderPass(const PassSetup& setup) {
  return std::make_unique<RuntimeHeaderPass>(setup.settings);
}

}  // namespace hipify
