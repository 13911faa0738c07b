#include "adapters/python/path_predicates.h"

#include <map>

#include "adapters/path_conditions.h"
#include "adapters/python/expression.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Expression;
using python::Statement;
using Form = Expression::Kind;

using condition::allOf;
using condition::anyOf;
using condition::negation;

/// Conditions are tested for every file, so the usual `if test: return True` gets a short one.
Node choice(const Node& test, Node yes, Node no) {
  if (!yes.isText())
    return anyOf({allOf({test, std::move(yes)}), allOf({negation(test), std::move(no)})});
  return yes.flag() ? anyOf({test, std::move(no)}) : allOf({negation(test), std::move(no)});
}

/// The last part of the called name: `basename` for `os.path.basename(x)`.
std::string calleeOf(const Expression& call) {
  if (call.kind != Form::Call) return {};
  return call.parts[0].text;
}

/// Functions that call each other, and branches that fall through, multiply a condition's size.
class SizeLimit {
 public:
  explicit SizeLimit(const python::Module& module) : module_(module) {}

  void charge(size_t parts, unsigned line) {
    constexpr size_t kMaxParts = 100'000;
    charged_ += parts;
    if (charged_ > kMaxParts)
      module_.fail(line, cat("this test of a path is past the limit of ", kMaxParts, " parts"));
  }

  void chargeFor(const Node& condition, unsigned line) {
    charge(1 + (condition.isText() ? condition.text().size() / python::kBytesPerStep : 0), line);
    if (condition.isList()) {
      for (const Node& item : condition.items()) chargeFor(item, line);
    } else if (condition.isMap()) {
      for (const auto& entry : condition.entries()) chargeFor(entry.second, line);
    }
  }

 private:
  const python::Module& module_;
  size_t charged_ = 0;
};

class Converter {
 public:
  Converter(const python::Module& module, SizeLimit& limit, std::string_view variable,
            size_t depth = 0, std::string_view part = "path")
      : module_(module),
        limit_(limit),
        parts_{{std::string(variable), std::string(part)}},
        depth_(depth) {}

  Node ofFunction(std::string_view name, unsigned line) const {
    const Statement& function = module_.function(name);
    if (depth_ > 4 || function.tokens.size() < 5)
      module_.failUnsupported(line, cat("this use of '", name, "'"));
    Node converted = Converter(module_, limit_, function.tokens[3].text, depth_ + 1)
                         .ofBlock(function.body, condition::never());
    limit_.chargeFor(converted, line);
    return converted;
  }

  Node ofTest(const Expression& test) const {
    const std::vector<Expression>& parts = test.parts;
    const std::string callee = calleeOf(test);
    if (test.kind == Form::Name && (test.text == "True" || test.text == "False"))
      return lowerCase(test.text);
    if (test.kind == Form::Not) return negation(ofTest(parts[0]));
    if (test.kind == Form::Binary && test.text == "and")
      return allOf({ofTest(parts[0]), ofTest(parts[1])});
    if (test.kind == Form::Binary && test.text == "or")
      return anyOf({ofTest(parts[0]), ofTest(parts[1])});
    if (test.kind == Form::Binary && test.text == "in" && parts[0].kind == Form::String) {
      return comparison("contains", parts[1], parts[0]);
    }
    if (test.kind == Form::Binary &&
        (test.text == "==" || (test.text == "in" && parts[1].kind == Form::List))) {
      return comparison("is", parts[0], parts[1]);
    }
    if (test.kind == Form::Call && parts.size() == 2) {
      const bool isMethod = parts[0].kind == Form::Attribute;
      if (isMethod && callee == "startswith")
        return comparison("starts-with", parts[0].parts[0], parts[1]);
      if (isMethod && callee == "endswith")
        return comparison("ends-with", parts[0].parts[0], parts[1]);
      if (callee == "isabs") return condition::never();
      if (!isMethod && partOf(parts[1]) == "path") return ofFunction(callee, test.line);
    }
    module_.failUnsupported(test.line, "this test of a path");
  }

 private:
  /// The condition under which the block returns True; `otherwise` applies if it falls through.
  Node ofBlock(std::span<const Statement> block, const Node& otherwise) {
    if (block.empty()) return otherwise;
    const Statement& first = block[0];
    if (++statements_ > kMaxNesting) module_.failUnsupported(first.line(), "a function this long");
    limit_.charge(first.tokens.size(), first.line());
    if (first.keyword() == "return") return ofTest(parse(first));
    if (first.keyword() == "raise") return condition::never();
    const size_t length = python::chainLength(block);
    if (length > kMaxNesting) module_.failUnsupported(first.line(), "a function this long");
    if (first.keyword() != "if") noteAssignment(first);
    Node result = ofBlock(block.subspan(length), otherwise);
    const Node afterwards = result;
    for (size_t branch = length; first.keyword() == "if" && branch-- > 0;) {
      Node taken = ofBlock(block[branch].body, afterwards);
      if (block[branch].keyword() == "else") {
        result = std::move(taken);
        continue;
      }
      const Node test = ofTest(parse(block[branch]));
      result = choice(test, std::move(taken), std::move(result));
    }
    return result;
  }

  void noteAssignment(const Statement& statement) {
    if (statement.isDocstring() || statement.keyword() == "assert" ||
        statement.keyword() == "_deprecated")
      return;
    const size_t equals = python::findOutsideBrackets(statement.tokens, "=");
    if (equals + 1 < statement.tokens.size()) {
      const Expression value = parseExpression(module_, statement.tokens.subspan(equals + 1));
      const std::string callee = calleeOf(value);
      const bool isName = callee == "basename" && equals == 1;
      if ((isName || (callee == "splitext" && equals == 3)) && value.parts.size() == 2 &&
          !partOf(value.parts[1]).empty()) {
        parts_[std::string(statement.tokens[equals - 1].text)] = isName ? "name" : "extension";
        return;
      }
    }
    module_.failUnsupported(statement.line(), "this statement");
  }

  Expression parse(const Statement& statement) const {
    return parseExpression(module_, statement.afterKeyword());
  }

  std::string partOf(const Expression& subject) const {
    if (calleeOf(subject) == "basename" && subject.parts.size() == 2)
      return partOf(subject.parts[1]) == "path" ? "name" : "";
    const auto found = subject.kind == Form::Name ? parts_.find(subject.text) : parts_.end();
    return found == parts_.end() ? "" : found->second;
  }

  Node comparison(const char* test, const Expression& subject, const Expression& texts) const {
    const bool lowered = calleeOf(subject) == "lower" && subject.parts[0].kind == Form::Attribute;
    const std::string part = partOf(lowered ? subject.parts[0].parts[0] : subject);
    Node choices = Node::list();
    for (const Expression& text :
         texts.kind == Form::List ? std::span(texts.parts) : std::span(&texts, 1)) {
      if (text.kind != Form::String || part.empty())
        module_.failUnsupported(subject.line, "this test of a path");
      if (!lowered || lowerCase(text.text) == text.text) choices.add(text.text);
    }
    return Node::map({{test, choices}, {"of", part}, {"ignore-case", Node::ofFlag(lowered)}});
  }

  const python::Module& module_;
  SizeLimit& limit_;
  std::map<std::string, std::string> parts_;  // Which part of the path each variable holds.
  size_t depth_;
  size_t statements_ = 0;
};

}  // namespace

Node conditionOfFunction(const python::Module& module, std::string_view function) {
  SizeLimit limit(module);
  return Converter(module, limit, "").ofFunction(function, 1);
}

Node conditionOfTest(const python::Module& module, std::span<const python::Token> test,
                     std::string_view variable, std::string_view part) {
  SizeLimit limit(module);
  return Converter(module, limit, variable, 0, part).ofTest(parseExpression(module, test));
}

}  // namespace hipify
