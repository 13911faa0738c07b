#include "adapters/python/interpreter.h"

#include <algorithm>

#include <llvm/ADT/StringRef.h>

#include "adapters/python/library.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {

using Form = Expression::Kind;
using Kind = Value::Kind;

namespace {

/// A new list or dict takes as much memory as several other values.
constexpr size_t kStepsToCollect = 4;
constexpr size_t kUsualItems = 4;

}  // namespace

Interpreter::Interpreter(const Module& module, Host host)
    : module_(module), host_(std::move(host)) {
  globals_.set("__file__", module.path());
  globals_.set("__name__", std::string("__main__"));
  globals_.set("__doc__", {});
  globals_.set("None", {});
  globals_.set("True", Value::ofNumber(1));
  globals_.set("False", Value::ofNumber(0));
  for (const char* name : {"all", "any", "bool", "frozenset", "set", "sorted", "dict", "isinstance",
                           "int", "len", "list", "open", "print", "str", "tuple"}) {
    globals_.set(name, {Kind::Symbol, name});
  }
}

void Interpreter::run(std::span<const Statement> statements) {
  reportingAt(0, [&] { return runBlock(statements); });
}

Value Interpreter::evaluate(const Expression& expression) {
  return reportingAt(0, [&] { return compute(expression); });
}

void Interpreter::failForSteps() const {
  module_.fail(line_, cat("past the limit of ", kMaxPythonSteps, " steps"));
}

Value Interpreter::lookUp(std::string_view name, uint32_t& slot) {
  if (const Value* found = scope().find(name, slot)) return *found;
  if (const Value* found = globals_.find(name)) return *found;
  if (starImport_.empty()) throw Unsupported{cat("the name '", name, "'")};
  return charged({Kind::Symbol, cat(starImport_, '.', name)});
}

/// Reads one value of an `Expression::Kind::Plain`.
Value Interpreter::readPlain(const Token*& next) {
  const Token& token = *next++;
  line_ = token.line;
  charge(1 + (token.text.size() / kBytesPerStep));
  if (token.kind == Token::Kind::String)
    return std::string(token.text.substr(1, token.text.size() - 2));
  if (uint32_t slot = 0; token.kind == Token::Kind::Name) return lookUp(token.text, slot);
  charge(kStepsToCollect);
  std::vector<Value> items;
  items.reserve(kUsualItems);
  bool isSequence = token.text == "[";
  while (next->text != ")" && next->text != "]") {
    items.push_back(readPlain(next));
    if (next->text != ",") continue;
    isSequence = true;
    ++next;
  }
  ++next;
  return isSequence || items.empty() ? Value::list(std::move(items)) : items[0];
}

void Interpreter::assign(const Expression& target, Value value) {
  charge(1 + (target.text.size() / kBytesPerStep));
  if (target.kind == Form::Name) {
    if (Value* variable = scope().find(target.text, target.slot)) {
      *variable = std::move(value);
    } else {
      scope().set(target.text, std::move(value));
    }
  } else if (target.kind == Form::Index) {
    const Value dict = compute(target.parts[0]);
    dict.set(charged(compute(target.parts[1])).text(), charged(std::move(value), &dict));
  } else if (target.kind == Form::List && value.items().size() == target.parts.size()) {
    for (size_t index = 0; index < target.parts.size(); ++index)
      assign(target.parts[index], value.items()[index]);
  } else {
    throw Unsupported{"this assignment"};
  }
}

Value Interpreter::compute(const Expression& expression) {
  line_ = expression.line;
  charge(1 + (expression.text.size() / kBytesPerStep));
  const std::vector<Expression>& parts = expression.parts;
  switch (expression.kind) {
    case Form::Name:
      return lookUp(expression.text, expression.slot);
    case Form::Plain: {
      const Token* next = expression.opening;
      return readPlain(next);
    }
    case Form::String:
      if (expression.known.is(Kind::None)) expression.known = expression.text;
      return expression.known;
    case Form::Number: {
      int64_t number = 0;
      if (llvm::StringRef(expression.text).getAsInteger(0, number))
        throw Unsupported{expression.text};
      return Value::ofNumber(number);
    }
    case Form::Format: {
      std::string text;
      for (const Expression& part : parts) text += charged(compute(part)).show();
      return text;
    }
    case Form::List: {
      charge(kStepsToCollect);
      std::vector<Value> items;
      items.reserve(parts.size());
      for (const Expression& part : parts) collect(part, items);
      return Value::list(std::move(items));
    }
    case Form::Dict: {
      charge(kStepsToCollect * (1 + parts.size()));
      Value dict = Value::dict();
      for (size_t index = 0; index < parts.size(); index += 2)
        dict.set(charged(compute(parts[index])).text(), compute(parts[index + 1]));
      return dict;
    }
    case Form::Comprehension:
      return computeComprehension(expression);
    case Form::Attribute:
      return computeAttribute(expression);
    case Form::Call:
      return computeCall(expression);
    case Form::Index:
      return itemOf(compute(parts[0]), charged(compute(parts[1])));
    case Form::Slice:
      return charged(sliceOf(compute(parts[0]), compute(parts[1]), compute(parts[2])));
    case Form::Not:
      return Value::ofNumber(!compute(parts[0]).isTrue());
    case Form::Binary:
      return computeBinary(expression);
    case Form::Conditional:
      return compute(parts[compute(parts[1]).isTrue() ? 0 : 2]);
    case Form::Keyword:
    case Form::Starred:
      break;
  }
  throw Unsupported{"this expression"};
}

Value Interpreter::computeAttribute(const Expression& expression) {
  const Value object = charged(compute(expression.parts[0]));
  // A symbol's attribute is its name, a dot and more. A loop over a table asks for it each time.
  const std::string_view last = expression.known.name();
  const bool isSame = object.is(Kind::Symbol) && expression.known.is(Kind::Symbol) &&
                      last.substr(0, last.size() - expression.text.size() - 1) == object.name();
  if (isSame) return expression.known;
  Value attribute = charged(attributeOf(object, expression.text));
  if (object.is(Kind::Symbol)) expression.known = attribute;
  return attribute;
}

std::vector<Value> Interpreter::elementsOf(const Expression& expression) {
  const Value source = compute(expression);
  std::vector<Value> elements = source.elements();
  for (const Value& element : elements) charge(source.is(Kind::Dict) ? element.shallowCost() : 1);
  return elements;
}

void Interpreter::collect(const Expression& item, std::vector<Value>& items) {
  if (item.kind != Form::Starred) return items.push_back(compute(item));
  std::ranges::move(elementsOf(item.parts[0]), std::back_inserter(items));
}

Value Interpreter::computeBinary(const Expression& expression) {
  const std::string_view operation = expression.text;
  Value left = compute(expression.parts[0]);
  if (operation == "and" || operation == "or") {
    return left.isTrue() == (operation == "or") ? left : compute(expression.parts[1]);
  }
  chargeFor(left);
  const Value right = compute(expression.parts[1]);
  if (right.is(Kind::Object) && operation == "in" && host_) {
    constexpr size_t kStepsToReadFile = 10'000;
    charge(kStepsToReadFile);
    if (auto answer = host_(right.name() + ".__contains__", right, {{left}})) return *answer;
    throw Unsupported{"a search in " + right.describe()};
  }
  if (!right.is(Kind::Dict) || operation != "in") chargeFor(right);
  Value result = applyOperator(operation, left, right);
  charge(result.shallowCost());
  return result;
}

Value Interpreter::computeComprehension(const Expression& expression) {
  const std::vector<Expression>& parts = expression.parts;
  Value result = Value::list();
  for (Value& element : elementsOf(parts[2])) {
    assign(parts[1], std::move(element));
    if (parts.size() < 4 || compute(parts[3]).isTrue()) result.items().push_back(compute(parts[0]));
  }
  return result;
}

Value Interpreter::computeCall(const Expression& expression) {
  const Expression& callee = expression.parts[0];
  const bool isMethod = callee.kind == Form::Attribute;
  const Value subject = compute(isMethod ? callee.parts[0] : callee);
  Arguments arguments;
  arguments.positional.reserve(expression.parts.size() - 1);
  for (const Expression& argument : std::span(expression.parts).subspan(1)) {
    charge(argument.text.size() / kBytesPerStep);
    if (argument.kind == Form::Keyword) {
      arguments.named.emplace_back(argument.text, compute(argument.parts[0]));
    } else {
      collect(argument, arguments.positional);
    }
  }
  line_ = expression.line;
  charge(callee.text.size() / kBytesPerStep);
  if (!isMethod && subject.is(Kind::Function))
    return callDefined(module_.function(subject.name()), arguments);

  for (const Value& argument : arguments.positional) chargeFor(argument, &subject);
  for (const auto& [name, argument] : arguments.named) chargeFor(argument, &subject);
  if (!isMethod || !takesNoLongerForMore(callee.text)) chargeFor(subject);
  Value result = call(callee, subject, arguments);
  charge(callee.text == "get" ? 1 : result.shallowCost());
  return result;
}

Value Interpreter::call(const Expression& callee, const Value& subject,
                        const Arguments& arguments) {
  const bool isMethod = callee.kind == Form::Attribute;
  const auto askHost = [&](const std::string& name, const Value& self) {
    charge(name.size() / kBytesPerStep);
    return host_ ? host_(name, self, arguments) : std::nullopt;
  };
  if (subject.is(Kind::Symbol)) {
    const std::string name = isMethod ? cat(subject.name(), '.', callee.text) : subject.name();
    std::optional<Value> answer = askHost(name, {});
    return answer ? std::move(*answer) : callFunction(name, arguments);
  }
  if (!isMethod) throw Unsupported{"a call of " + subject.describe()};
  if (subject.is(Kind::Object) || subject.is(Kind::Path)) {
    const std::string name =
        cat(subject.is(Kind::Path) ? "path" : subject.name(), '.', callee.text);
    if (auto answer = askHost(name, subject)) return std::move(*answer);
  }
  return callMethod(subject, callee.text, arguments);
}

}  // namespace hipify::python
