#include "source/vector_operators.h"

#include <algorithm>

#include "source/calls.h"
#include "source/number_types.h"
#include "source/platform.h"

namespace hipify {

std::string_view tiedVectorOf(const Source& source, size_t keyword) {
  const Tokens& tokens = source.tokens;
  const Node& operators = source.platform()["vector-operators"];
  const Token sign = tokens[keyword + 1];
  if (std::ranges::count(operators.items(), sign.text, &Node::text) == 0) return {};
  const auto parameters = callArguments(tokens, keyword + 2);
  if (!parameters || parameters->empty() || tokens[keyword - 1].is(")") ||
      !tokens[tokens[keyword + 2].partner + 1].isOneOf("{", ";"))
    return {};
  const auto typeOf = [&](TokenRange parameter) {
    return tokens[parameter.first + tokens[parameter.first].is("const")].text;
  };
  const std::string_view type = typeOf(parameters->front());
  // With one parameter, a binary operator is a member of some other class.
  const bool isTied =
      sign.isOneOf("++", "--") || (parameters->size() == 2 && typeOf(parameters->back()) == type);
  return isTied && type != "dim3" && componentTypeOf(type) ? type : "";
}

}  // namespace hipify
