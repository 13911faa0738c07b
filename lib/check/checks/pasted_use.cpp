// `pasted-name` warns of a macro that builds CUDA's names. Where it is used, the name is known.

#include <llvm/ADT/StringExtras.h>

#include "check/context.h"
#include "support/search/regex.h"

namespace hipify {
namespace {

/// One operand of `##`: a parameter's position, or else text.
struct Piece {
  std::string text;
  size_t parameter = npos;
  bool operator==(const Piece&) const = default;
};
using Paste = std::vector<Piece>;
using PastesByMacro = std::map<std::string, std::vector<Paste>, std::less<>>;

std::vector<Paste> pastesIn(const Tokens& tokens, const Directive& definition, const RE2& prefix) {
  const TokenRange parameters = macroParameters(tokens, definition);
  const auto pieceAt = [&](size_t token) {
    for (size_t i = parameters.first + 1; i < parameters.last; i += 2) {
      if (tokens[i].is(tokens[token].text)) return Piece{"", (i - parameters.first) / 2};
    }
    return Piece{std::string(tokens[token].text)};
  };
  std::vector<Paste> pastes;
  for (size_t i = parameters.last; i + 2 < definition.last; ++i) {
    if (!tokens[i + 1].is("##") || tokens[i - 1].isOneOf("::", ".", "->")) continue;
    Paste paste{pieceAt(i)};
    for (; i + 2 < definition.last && tokens[i + 1].is("##"); i += 2)
      paste.push_back(pieceAt(i + 2));
    if (fullMatch(paste[0].text, prefix)) pastes.push_back(std::move(paste));
  }
  return pastes;
}

/// What all of a macro's definitions paste, whichever `#if` chooses.
PastesByMacro pastesOf(const Source& source, const RE2& prefix) {
  PastesByMacro found;
  for (const Directive& directive : source.tokens.directives()) {
    if (!directive.defines()) continue;
    std::vector<Paste> pastes = pastesIn(source.tokens, directive, prefix);
    if (!pastes.empty() &&
        source.dialects().of(source.conditionals().branchAt(directive.first)) != Dialect::Shared)
      pastes.clear();
    auto& kept = found.try_emplace(std::string(source.tokens[directive.operand()].text), pastes)
                     .first->second;
    std::erase_if(kept, [&](const Paste& paste) { return std::ranges::count(pastes, paste) == 0; });
  }
  std::erase_if(found, [](const auto& macro) { return macro.second.empty(); });
  return found;
}

void checkUse(CheckContext& context, size_t macro, const Paste& paste) {
  const auto arguments = callArguments(context.tokens, macro + 1);
  // A prefix that is a whole name is translated in the definition.
  if (!arguments || context.platform.findName(paste[0].text)) return;
  std::string name;
  for (const Piece& piece : paste) {
    name += piece.text;
    if (piece.parameter >= arguments->size() || (*arguments)[piece.parameter].empty()) continue;
    const TokenRange argument = (*arguments)[piece.parameter];
    name += context.tokens[argument.first].text;
    if (argument.size() > 1) break;
  }
  const Dictionary::Entry entry = context.platform.findName(name);
  if (!entry || entry.to == name || context.draft.isDeclared(name)) return;
  const std::string message = cat('\'', context.tokens[macro].text, "' builds '", name,
                                  "' with ##, so it is not translated");
  if (entry.to.empty())
    return context.report(macro, "pasted-use", name, cat(message, ", and it has no counterpart"));
  context.reportRepairable(macro, "pasted-use", name, message);
}

void checkUses(CheckContext& context, const PastesByMacro& macros) {
  for (const auto& [macro, pastes] : macros) {
    for (const size_t use : context.tokens.find(macro)) {
      if (context.tokens[use].inDirective || !context.isLive(use)) continue;
      for (const Paste& paste : pastes) checkUse(context, use, paste);
    }
  }
}

/// Whether the file has something like `CALL(Malloc(`, which makes it worth reading the headers.
bool passesRestOfName(const CheckContext& context) {
  const Tokens& tokens = context.tokens;
  for (const size_t open : tokens.find("(")) {
    const Token rest = tokens[open + 1];
    if (!rest.isIdentifier() || !llvm::isUpper(rest.text[0]) || !tokens[open - 1].isIdentifier())
      continue;
    for (const Node& prefix : context.knowledge["pasted-prefixes"].items()) {
      if (context.platform.findName(cat(prefix.text(), rest.text))) return true;
    }
  }
  return false;
}

}  // namespace

void checkPastedUse(CheckContext& context) {
  const Source& source = context.source;
  const auto find = [&](const Source& in) {
    return pastesOf(in, context.knowledge.pattern("api-prefix"));
  };
  const auto mayPaste = [&](std::string_view text) {
    return contains(text, "##") && partialMatch(text, context.knowledge.pattern("pasted-prefix"));
  };
  if (mayPaste(context.draft.text())) checkUses(context, find(source));
  if (!passesRestOfName(context)) return;
  for (const Header* header :
       source.headersWhere("pastes", [&](const Header& one) { return mayPaste(one.text()); }))
    checkUses(context, source.factOf(*header, "pastes", find));
}

}  // namespace hipify
