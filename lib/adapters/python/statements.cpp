// The interpreter's statements. Its expressions are in interpreter.cpp.

#include "adapters/python/interpreter.h"
#include "adapters/python/library.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {
namespace {

using Kind = Value::Kind;
using TokenSpan = std::span<const Token>;

std::vector<TokenSpan> splitAt(TokenSpan tokens, std::string_view separator) {
  std::vector<TokenSpan> pieces;
  while (!tokens.empty()) {
    const size_t end = findOutsideBrackets(tokens, separator);
    if (end == 0) throw Unsupported{cat("'", separator, "' here")};
    pieces.push_back(tokens.first(end));
    tokens = tokens.subspan(std::min(end + 1, tokens.size()));
  }
  return pieces;
}

TokenSpan withoutParentheses(TokenSpan tokens) {
  return tokens.size() >= 2 && tokens[0].text == "(" ? tokens.subspan(1, tokens.size() - 2)
                                                     : tokens;
}

size_t stepsToRead(TokenSpan tokens) {
  return tokens.size() + ((tokens.back().text.end() - tokens.front().text.begin()) / kBytesPerStep);
}

/// The dotted name, without leading dots. PyTorch's `constants` is known by that name alone.
std::string moduleName(TokenSpan tokens) {
  std::string name;
  for (const Token& token : tokens) {
    if (token.text == "constants") name.clear();
    if (!name.empty() || token.text != ".") name += token.text;
  }
  return name;
}

}  // namespace

const Expression& Interpreter::parsed(TokenSpan tokens) {
  if (tokens.empty()) throw Unsupported{"this statement"};
  std::unique_ptr<Expression>& known = expressions_[tokens.data()];
  if (!known) known = std::make_unique<Expression>(parseExpression(module_, tokens));
  return *known;
}

Interpreter::Flow Interpreter::runBlock(std::span<const Statement> block) {
  while (!block.empty()) {
    const std::string_view word = block[0].keyword();
    const size_t length = chainLength(block);
    line_ = block[0].line();
    charge(length);
    const auto chain = block.first(length);
    const Flow flow =
        word == "if" ? runIf(chain) : (word == "try" ? runTry(chain) : runStatement(block[0]));
    if (flow != Flow::Next) return flow;
    block = block.subspan(length);
  }
  return Flow::Next;
}

Interpreter::Flow Interpreter::runIf(std::span<const Statement> chain) {
  for (const Statement& branch : chain) {
    if (branch.keyword() == "else" || compute(parsed(branch.tokens.subspan(1))).isTrue())
      return runBlock(branch.body);
  }
  return Flow::Next;
}

Interpreter::Flow Interpreter::runTry(std::span<const Statement> chain) {
  if (chain.size() < 2 || chain.back().keyword() != "except")
    throw Unsupported{"this form of 'try'"};
  const size_t depth = locals_.size();
  try {
    return runBlock(chain[0].body);
  } catch (const Exception&) {
    locals_.resize(depth);
    return runBlock(chain[1].body);
  }
}

Interpreter::Flow Interpreter::runFor(const Statement& statement) {
  const size_t in = findOutsideBrackets(statement.tokens, "in");
  if (in == statement.tokens.size()) throw Unsupported{"this loop"};
  const Expression& target = parsed(statement.tokens.subspan(1, in - 1));
  for (Value& element : elementsOf(parsed(statement.tokens.subspan(in + 1)))) {
    assign(target, std::move(element));
    const Flow flow = runBlock(statement.body);
    if (flow == Flow::Return) return flow;
    if (flow == Flow::Break) break;
  }
  return Flow::Next;
}

Interpreter::Flow Interpreter::runWith(const Statement& statement) {
  for (const TokenSpan item : splitAt(statement.tokens.subspan(1), ",")) {
    const std::vector<TokenSpan> sides = splitAt(item, "as");
    Value resource = compute(parsed(sides[0]));
    if (sides.size() > 1) assign(parsed(sides[1]), std::move(resource));
  }
  return runBlock(statement.body);
}

Interpreter::Flow Interpreter::runStatement(const Statement& statement) {
  if (const auto known = assignments_.find(&statement); known != assignments_.end()) {
    runAssignment(*known->second);
    return Flow::Next;
  }
  charge(stepsToRead(statement.tokens));
  const std::string_view word = statement.keyword();
  const TokenSpan rest = statement.tokens.subspan(1);
  if (word == "for") return runFor(statement);
  if (word == "with") return runWith(statement);
  if (word == "continue") return Flow::Continue;
  if (word == "break") return Flow::Break;
  if (word == "return") {
    returned_ = rest.empty() ? Value() : compute(parsed(rest));
    return Flow::Return;
  }
  if (word == "raise") throw Exception{statement.spelling()};
  if (word == "import" || word == "from") {
    runImport(statement);
  } else if (word == "def" && !rest.empty() && module_.findFunction(rest[0].text) == &statement) {
    globals_.set(rest[0].text, {Kind::Function, std::string(rest[0].text)});
  } else if (word == "del" && parsed(rest).kind == Expression::Kind::Index) {
    const Value dict = compute(parsed(rest).parts[0]);
    charge(dict.shallowCost());
    dict.erase(charged(compute(parsed(rest).parts[1])).text());
  } else if (!statement.body.empty() || word == "del") {
    throw Unsupported{cat("this '", word, "'")};
  } else if (word != "pass" && word != "assert" && !statement.isDocstring()) {
    auto simple = std::make_unique<SimpleStatement>(parseAssignment(statement));
    runAssignment(*(assignments_[&statement] = std::move(simple)));
  }
  return Flow::Next;
}

void Interpreter::runImport(const Statement& statement) {
  const size_t import = findOutsideBrackets(statement.tokens, "import");
  if (import == statement.tokens.size()) throw Unsupported{"this import"};
  const std::string package =
      import == 0 ? "" : moduleName(statement.tokens.subspan(1, import - 1));
  for (const TokenSpan item :
       splitAt(withoutParentheses(statement.tokens.subspan(import + 1)), ",")) {
    const std::vector<TokenSpan> sides = splitAt(item, "as");
    const std::string name = sides.size() > 1 ? moduleName(sides[0]) : std::string(item[0].text);
    charge(package.size() / kBytesPerStep);
    if (name == "*") starImport_ = package;
    scope().set(sides.back()[0].text,
                {Kind::Symbol, package.empty() ? name : cat(package, '.', name)});
  }
}

Interpreter::SimpleStatement Interpreter::parseAssignment(const Statement& statement) const {
  SimpleStatement simple;
  std::vector<TokenSpan> sides = splitAt(statement.tokens, "=");
  if (sides.size() == 1) {
    sides = splitAt(statement.tokens, "+=");
    simple.adds = sides.size() > 1;
  }
  const size_t annotation = findOutsideBrackets(sides[0], ":");
  if (annotation < sides[0].size() && sides.size() == 1) return simple;
  sides[0] = sides[0].first(annotation);
  simple.value = parseValue(module_, sides.back());
  sides.pop_back();
  for (const TokenSpan target : sides) simple.targets.push_back(parseExpression(module_, target));
  return simple;
}

void Interpreter::runAssignment(const SimpleStatement& simple) {
  if (!simple.value) return;
  Value value = compute(*simple.value);
  if (simple.adds) {
    const Value old = compute(simple.targets[0]);
    // A list grows in place, also for its other names.
    if (old.is(Kind::List)) callMethod(old, "extend", {{charged(value, &old)}});
    value = old.is(Kind::List) ? old : charged(applyOperator("+", old, value));
  }
  for (const Expression& target : simple.targets) assign(target, value);
}

Value Interpreter::callDefined(const Statement& definition, const Arguments& arguments) {
  constexpr size_t kDeepestCall = 16;
  if (locals_.size() > kDeepestCall) throw Unsupported{"a recursive function"};
  charge(stepsToRead(definition.tokens) * (1 + arguments.named.size()));
  const TokenSpan signature = definition.tokens.subspan(2);
  const Value locals = Value::dict();
  size_t position = 0;
  for (const TokenSpan parameter :
       splitAt(withoutParentheses(signature.first(findOutsideBrackets(signature, "->"))), ",")) {
    const std::vector<TokenSpan> sides = splitAt(parameter, "=");
    const Value* given = arguments.find(position++, parameter[0].text);
    if (parameter[0].kind != Token::Kind::Name || (given == nullptr && sides.size() == 1)) {
      throw Unsupported{"a call with these arguments"};
    }
    locals.set(parameter[0].text, given != nullptr ? *given : compute(parsed(sides[1])));
  }
  locals_.push_back(locals);
  const bool returns = runBlock(definition.body) == Flow::Return;
  locals_.pop_back();
  return returns ? returned_ : Value();
}

}  // namespace hipify::python
