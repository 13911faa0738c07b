// Overloads for the runtime's and the driver's status, which are one type in the target.
//
// The second is set aside if it would do what the first does: it is the same text, or both only
// give the name of a status.
#include <clang/Basic/CharInfo.h>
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

// It turns a status into text, and calls nothing but the toolkit's functions that do the same.
bool givesNames(const FunctionDecl& function, llvm::ArrayRef<StringRef> words) {
  const QualType text = function.getReturnType()->getPointeeType();
  if (function.getNumParams() != 1 || text.isNull() || !text->isCharType()) return false;
  for (size_t at = 1; at + 1 < words.size(); ++at) {
    if (words[at + 1] == "(" && isAsciiIdentifierStart(words[at][0]) &&
        !llvm::is_contained({"if", "switch", "return"}, words[at]) &&
        !words[at].ends_with("GetErrorName") && !words[at].ends_with("GetErrorString"))
      return false;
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
    if (kept.empty() ||
        (kept != other && !(givesNames(*first, kept) && givesNames(*second, other))))
      continue;
    Patch(context, error.location,
          "two of CUDA's types are one in the target, so the earlier overload now serves both")
        .wrap(error.location, "", "_unused")
        .propose(error);
  }
}

}  // namespace hipify::ast::worker
