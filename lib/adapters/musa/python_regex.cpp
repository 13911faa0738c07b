#include "adapters/musa/python_regex.h"

#include <llvm/ADT/StringRef.h>

#include "support/failure.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {
namespace {

using llvm::StringRef;

/// Takes the plain text off the front of a pattern: `a\.b[(]` is `a.b(`.
std::string takeLiteral(StringRef& pattern) {
  std::string literal;
  while (!pattern.empty()) {
    const bool isEscaped = pattern.size() > 1 && pattern[0] == '\\' && !isWordByte(pattern[1]);
    const bool isBracketed = pattern.size() > 2 && pattern[0] == '[' && pattern[2] == ']' &&
                             !StringRef("^\\").contains(pattern[1]);
    if (!isEscaped && !isBracketed && StringRef(R"(\[().*+?|^$)").contains(pattern[0])) break;
    const size_t length = isBracketed ? 3 : (isEscaped ? 2 : 1);
    const StringRef rest = pattern.substr(length);
    // A brace repeats only if a count follows.
    if (rest.find_first_of("*+?") == 0 ||
        (rest.starts_with("{") && rest.find_first_of("0123456789,") == 1))
      break;
    literal += pattern[length > 1 ? 1 : 0];
    pattern = rest;
  }
  return literal;
}

/// Takes `(?<!text)` off the front, any number of times and perhaps within one group.
std::vector<std::string> takeLookBehinds(StringRef& pattern, bool& wasGroup) {
  StringRef rest = pattern;
  const bool isGroup = rest.starts_with("((?<!") && rest.consume_front("(");
  std::vector<std::string> contexts;
  while (rest.consume_front("(?<!")) {
    contexts.push_back(takeLiteral(rest));
    if (!rest.consume_front(")")) return {};
  }
  // A look-behind before `a|b` concerns `a` alone.
  if ((isGroup && !rest.consume_front(")")) || rest.contains('|')) return {};
  pattern = rest;
  wasGroup = isGroup;
  return contexts;
}

/// Python's `$` also matches before the final newline, and it spells the very end `\Z`.
std::string inRe2Syntax(StringRef pattern) {
  std::string result;
  for (bool inClass = false; !pattern.empty();) {
    const StringRef text = pattern.take_front(pattern[0] == '\\' ? 2 : 1);
    pattern = pattern.substr(text.size());
    if (text == "[" || text == "]") inClass = text == "[";
    if (!inClass && text == "$") {
      result += "(?m:$)";
    } else if (!inClass && text == "{" && pattern.starts_with(",")) {
      result += "{0";
    } else {
      result += text == "\\Z" ? StringRef("\\z") : text;
    }
  }
  return result;
}

std::string rewriteInRe2Syntax(StringRef replacement, const Node& place) {
  std::string result;
  while (!replacement.empty()) {
    const size_t digits = replacement.substr(1).find_first_not_of("0123456789");
    if (replacement.consume_front("\\n")) {
      result += '\n';
    } else if (replacement.consume_front("\\t")) {
      result += '\t';
    } else if (replacement.starts_with("\\g<") && replacement.find('>') == 4) {
      result += cat('\\', replacement[3]);
      replacement = replacement.substr(5);
    } else if (replacement.starts_with("\\0") ||
               (replacement[0] == '\\' && std::min(digits, replacement.size() - 1) > 1)) {
      place.fail("this replacement cannot be expressed: only groups 1 to 9 can be used");
    } else {
      const size_t length = replacement[0] == '\\' ? 2 : 1;
      result += replacement.take_front(length);
      replacement = replacement.substr(length);
    }
  }
  return result;
}

}  // namespace

Node ruleOfSubstitution(std::string_view pattern, std::string_view replacement,
                        const Node::Origin& origin) {
  const auto text = [&](std::string value) {
    return Node(Node::Kind::Text, origin, std::move(value));
  };
  Node rule(Node::Kind::Map, origin);
  StringRef body = pattern;
  bool wasGroup = false;
  rule.add("not-after", takeLookBehinds(body, wasGroup));
  StringRef rest = body;
  const std::string literal = takeLiteral(rest);
  if (rest.empty() && !literal.empty() && !contains(replacement, "\\")) {
    rule.add("find", text(literal));
    rule.add("replace", text(std::string(replacement)));
    return rule;
  }
  rule.add("regex", text(cat(wasGroup ? "()" : "", inRe2Syntax(body))));
  rule.add("needs", rest.contains('|') ? "" : literal);
  rule.add("replace", text(rewriteInRe2Syntax(replacement, rule)));
  const auto compiled = guarded([&] { return compileRegex(rule["regex"]) != nullptr; });
  if (!compiled)
    rule.fail(cat("the rule '", pattern, "' cannot be expressed: ", compiled.error().message));
  return rule;
}

}  // namespace hipify
