// Overloads for the runtime's and the driver's status, which are one type in the target.
//
// The second is set aside if it would do what the first does: it is the same text, or both only
// give the name of a status.
#include <clang/Lex/Lexer.h>

#include "ast/worker/repair/context.h"

namespace hipify::ast::worker {
namespace {

using namespace clang;

bool takesStatus(const RepairContext& context, const FunctionDecl& function) {
  return llvm::any_of(function.parameters(), [&](const ParmVarDecl* parameter) {
    const auto* type = parameter->getType().getNonReferenceType()->getAs<EnumType>();
    return type != nullptr && !context.isOwn(type->getDecl());
  });
}

// From the name to the closing brace, without spaces and comments. A refused function has no body
// in the AST.
std::vector<StringRef> wordsOf(RepairContext& context, const FunctionDecl& function) {
  const std::optional<Span> name = context.sources.spelling(function.getLocation());
  std::vector<StringRef> words;
  if (!name) return words;
  const StringRef text = context.sources.textOf({name->file, name->begin, INT32_MAX});
  Lexer lexer(function.getLocation(), context.ast.getLangOpts(), text.begin(), text.begin(),
              text.end());
  Token token;
  for (int depth = 0; !lexer.LexFromRawLexer(token) || token.isNot(tok::eof);) {
    words.emplace_back(lexer.getBufferLocation() - token.getLength(), token.getLength());
    if (token.is(tok::l_brace)) ++depth;
    if (token.is(tok::r_brace) && --depth == 0) break;
  }
  return words;
}

// A switch in which nothing is called, and every `return` gives a string.
bool givesNames(llvm::ArrayRef<StringRef> words) {
  if (llvm::count(words, "(") != 2 || !llvm::is_contained(words, "switch")) return false;
  for (size_t at = 0; at + 1 < words.size(); ++at) {
    if (words[at] == "=" || (words[at] == "return" && !words[at + 1].starts_with("\""))) return false;
  }
  return true;
}

}  // namespace

void repairMergedStatuses(RepairContext& context) {
  for (Diagnosis& error : context.errors) {
    if (!error.is(diag::err_redefinition) || error.notes.empty()) continue;
    const auto* first =
        dyn_cast_or_null<FunctionDecl>(context.declarationAt(error.notes[0].location));
    const auto* second = dyn_cast_or_null<FunctionDecl>(context.declarationAt(error.location));
    if (first == nullptr || second == nullptr || !takesStatus(context, *first)) continue;
    error.advice = "two of CUDA's types are one in the target; rename this overload and its calls";
    const std::vector<StringRef> kept = wordsOf(context, *first);
    const std::vector<StringRef> other = wordsOf(context, *second);
    if (kept.empty() || (kept != other && !(givesNames(kept) && givesNames(other)))) continue;
    Patch(context, error.location,
          "two of CUDA's types are one in the target, so the earlier overload now serves both")
        .wrap(error.location, "", "_unused")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
