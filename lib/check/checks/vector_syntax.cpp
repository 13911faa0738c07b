// CUDA's vectors are plain structs, and `threadIdx` is one. The target's are classes with
// constructors, and its `threadIdx` is of another kind.

#include "check/context.h"
#include "rewrite/releases.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// 0 unless the type is one of CUDA's vectors of two to four members.
size_t lengthOf(std::string_view type) {
  const size_t count = componentCountOf(type);
  return count > 1 ? count : 0;
}

/// Whether a constructor cannot take the braces, for a vector or for an array of that `rank`.
bool isRefusedList(const Source& source, size_t open, size_t length, size_t rank) {
  const Tokens& tokens = source.tokens;
  if (!tokens[open].is("{") || !tokens[open].hasPartner()) return false;
  if (tokens[open + 1].is(".")) return rank == 0;
  const size_t close = tokens[open].partner;
  const std::vector<TokenRange> values =
      splitArguments(tokens, {open + 1, close - tokens[close - 1].is(",")});
  const auto isNumber = [&](TokenRange value) { return numberValueOf(source, value).has_value(); };
  if (rank == 0)
    return !values.empty() && values.size() < length && std::ranges::all_of(values, isNumber);
  return std::ranges::any_of(values, [&](TokenRange value) {
    return isNumber(value) || isRefusedList(source, value.first, length, rank - 1);
  });
}

/// The type of a lone variable or element, or of a call that makes a vector.
std::string_view typeOf(const Source& source, TokenRange value) {
  const Tokens& tokens = source.tokens;
  const Token first = tokens[value.first];
  if (first.text.starts_with("make_") && tokens[value.first + 1].partner + size_t{1} == value.last)
    return first.text.substr(first.text.find('_') + 1);
  const size_t name = subscriptedName(tokens, value.last);
  const Declaration* variable = name == value.first ? variableAt(source, name) : nullptr;
  if (variable == nullptr || declaresIndirection(tokens, *variable) != (value.size() > 1))
    return {};
  return typeNameOf(source, name);
}

bool isBuiltInIndex(const Source& source, TokenRange value) {
  return value.size() == 1 &&
         source.tokens[value.first].isOneOf("threadIdx", "blockIdx", "blockDim", "gridDim") &&
         variableAt(source, value.first) == nullptr;
}

void checkConversion(CheckContext& context, TokenRange value, std::string_view to) {
  const bool isIndex = isBuiltInIndex(context.source, value);
  const std::string_view from =
      isIndex ? context.tokens[value.first].text : typeOf(context.source, value);
  const bool isRefused =
      to == "uint3" ? isIndex || from == "dim3" : to == "dim3" && from == "uint3";
  if (!isRefused || context.source.projectDeclares(to)) return;
  const std::string message = cat(context.platform.title(), " does not convert ", from, " to ", to);
  if (isIndex) return context.reportRepairable(value.first, "vector-syntax", from, message);
  context.report(value.first, "vector-syntax", from, cat(message, "; give its three members"));
}

void checkBinding(CheckContext& context, size_t sign, TokenRange value) {
  const Source& source = context.source;
  const std::string_view type = typeOf(source, value);
  const Knowledge& knowledge = context.knowledge;
  if (isBuiltInIndex(source, value) ||
      (lengthOf(type) > 0 &&
       holdsForRelease(knowledge["vectors-are-unions"], knowledge.dictionary()) &&
       !source.projectDeclares(type)))
    context.report(sign, "vector-syntax", context.tokens.textOf(value),
                   cat("a structured binding cannot take a vector of ", context.platform.title(),
                       " apart; name its members"));
}

void checkAssignment(CheckContext& context, size_t sign) {
  const Source& source = context.source;
  const Tokens& tokens = context.tokens;
  const size_t name = subscriptedName(tokens, sign);
  const bool hasList = tokens[sign + 1].is("{");
  const bool isBinding =
      name + 1 < sign && tokens[name - tokens[name].isOneOf("&", "&&")].is("auto");
  const Declaration* declared = source.declarations().at(name);
  if (isBinding) return checkBinding(context, sign, restOfStatement(tokens, sign + 1));
  if (declared != nullptr && tokens[name - 1].is("*")) return;
  const std::string_view type =
      declared != nullptr ? typeNameOf(source, name) : typeOf(source, {name, sign});
  if (!hasList) {
    if (type == "uint3" || type == "dim3")
      checkConversion(context, restOfStatement(tokens, sign + 1), type);
    return;
  }
  size_t rank = 0;
  for (size_t i = name + 1; declared != nullptr && i < sign; i = tokens[i].partner + 1) ++rank;
  const size_t length = lengthOf(type);
  if (length > 0 && isRefusedList(source, sign + 1, length, rank) && !source.projectDeclares(type))
    context.reportRepairable(sign + 1, "vector-syntax", tokens[name].text,
                             cat(context.platform.title(), " needs braces around each ", type,
                                 ", with all its values and no names"));
}

/// `f(threadIdx)`, where the file has one `f`.
void checkArgument(CheckContext& context, size_t index) {
  const Source& source = context.source;
  const Tokens& tokens = context.tokens;
  if (!tokens[index - 1].isOneOf("(", ",") || !tokens[index + 1].isOneOf(")", ",")) return;
  size_t open = index - 1, position = 0;
  for (; open > 0 && !tokens[open].isOpener() && !tokens[open].is(";"); --open) {
    position += tokens[open].is(",");
    if (tokens[open].isCloser() && tokens[open].hasPartner()) open = tokens[open].partner;
  }
  const std::vector<const Declaration*> functions = source.declarations().of(tokens[open - 1].text);
  if (functions.size() != 1 || functions[0]->kind != DeclarationKind::Function) return;
  const auto parameters = callArguments(tokens, functions[0]->name + 1);
  if (!parameters || position >= parameters->size()) return;
  const size_t type = (*parameters)[position].first;
  checkConversion(context, {index, index + 1}, tokens[type + tokens[type].is("const")].text);
}

}  // namespace

void checkVectorSyntax(CheckContext& context) {
  if (!context.isRepairable()) return;
  context.visitWords({{"=", checkAssignment},
                      {"threadIdx", checkArgument},
                      {"blockIdx", checkArgument},
                      {"blockDim", checkArgument},
                      {"gridDim", checkArgument}});
}

}  // namespace hipify
