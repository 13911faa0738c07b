#include "python/interpreter.h"

#include <llvm/ADT/StringRef.h>

#include "python/library.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify::python {

using Form = Expression::Kind;
using Kind = Value::Kind;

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
  at(0, [&] { return runBlock(statements); });
}

Value Interpreter::evaluate(const Expression& expression) {
  return at(0, [&] { return compute(expression); });
}

void Interpreter::step(unsigned line) {
  line_ = line;
  if (++steps_ > kMaxPythonSteps)
    module_.fail(line, cat("past the limit of ", kMaxPythonSteps, " steps"));
}

Value Interpreter::lookUpGlobal(const std::string& name) const {
  if (const Value* found = globals_.find(name)) return *found;
  if (!starImport_.empty()) return {Kind::Symbol, cat(starImport_, '.', name)};
  throw NotUnderstood{cat("the name '", name, "'")};
}

void Interpreter::assign(const Expression& target, Value value) {
  if (target.kind == Form::Name) {
    if (Value* variable = scope().find(target.text, target.slot)) {
      *variable = std::move(value);
    } else {
      scope().set(target.text, std::move(value));
    }
  } else if (target.kind == Form::Index) {
    compute(target.parts[0]).set(compute(target.parts[1]).text(), std::move(value));
  } else if (target.kind == Form::List && value.items().size() == target.parts.size()) {
    for (size_t index = 0; index < target.parts.size(); ++index)
      assign(target.parts[index], value.items()[index]);
  } else {
    throw NotUnderstood{"this assignment"};
  }
}

Value Interpreter::compute(const Expression& expression) {
  step(expression.line);
  const std::vector<Expression>& parts = expression.parts;
  switch (expression.kind) {
    case Form::Name:
      if (const Value* found = scope().find(expression.text, expression.slot)) return *found;
      return lookUpGlobal(expression.text);
    case Form::String:
      return expression.text;
    case Form::Number: {
      int64_t number = 0;
      if (llvm::StringRef(expression.text).getAsInteger(0, number))
        throw NotUnderstood{expression.text};
      return Value::ofNumber(number);
    }
    case Form::Format: {
      Value text = std::string();
      for (const Expression& part : parts) text = applyOperator("+", text, compute(part).show());
      return text;
    }
    case Form::List: {
      std::vector<Value> items;
      items.reserve(parts.size());
      for (const Expression& part : parts) collect(part, items);
      return Value::list(std::move(items));
    }
    case Form::Dict: {
      Value dict = Value::dict();
      for (size_t index = 0; index < parts.size(); index += 2)
        dict.set(compute(parts[index]).text(), compute(parts[index + 1]));
      return dict;
    }
    case Form::Comprehension:
      return computeComprehension(expression);
    case Form::Attribute:
      return attributeOf(compute(parts[0]), expression.text);
    case Form::Call:
      return computeCall(expression);
    case Form::Index:
      return itemOf(compute(parts[0]), compute(parts[1]));
    case Form::Slice:
      return sliceOf(compute(parts[0]), compute(parts[1]), compute(parts[2]));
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
  throw NotUnderstood{"this expression"};
}

void Interpreter::collect(const Expression& item, std::vector<Value>& items) {
  if (item.kind != Form::Starred) return items.push_back(compute(item));
  for (Value& element : compute(item.parts[0]).elements()) {
    step(item.line);
    items.push_back(std::move(element));
  }
  if (items.size() > kMaxDataNodes) throw NotUnderstood{"a value this large"};
}

Value Interpreter::computeBinary(const Expression& expression) {
  const std::string& operation = expression.text;
  Value left = compute(expression.parts[0]);
  if (operation == "and" || operation == "or") {
    return left.isTrue() == (operation == "or") ? left : compute(expression.parts[1]);
  }
  const Value right = compute(expression.parts[1]);
  if (right.is(Kind::Object) && operation == "in" && host_) {
    if (auto answer = host_(right.name() + ".__contains__", right, {{left}})) return *answer;
    throw NotUnderstood{"a search in " + right.describe()};
  }
  return applyOperator(operation, left, right);
}

Value Interpreter::computeComprehension(const Expression& expression) {
  const std::vector<Expression>& parts = expression.parts;
  Value result = Value::list();
  for (Value& element : compute(parts[2]).elements()) {
    assign(parts[1], std::move(element));
    if (parts.size() < 4 || compute(parts[3]).isTrue()) result.items().push_back(compute(parts[0]));
  }
  return result;
}

Value Interpreter::computeCall(const Expression& call) {
  const Expression& callee = call.parts[0];
  const bool isMethod = callee.kind == Form::Attribute;
  const Value subject = compute(isMethod ? callee.parts[0] : callee);
  Arguments arguments;
  for (const Expression& argument : std::span(call.parts).subspan(1)) {
    if (argument.kind == Form::Keyword) {
      arguments.named.emplace_back(argument.text, compute(argument.parts[0]));
    } else {
      collect(argument, arguments.positional);
    }
  }
  line_ = call.line;
  const auto askHost = [&](const std::string& name, const Value& self) {
    return host_ ? host_(name, self, arguments) : std::nullopt;
  };
  if (subject.is(Kind::Symbol)) {
    const std::string name = isMethod ? cat(subject.name(), '.', callee.text) : subject.name();
    std::optional<Value> answer = askHost(name, {});
    return answer ? std::move(*answer) : callFunction(name, arguments);
  }
  if (!isMethod) {
    if (!subject.is(Kind::Function)) throw NotUnderstood{"a call of " + subject.describe()};
    return callDefined(module_.function(subject.name()), arguments);
  }
  if (subject.is(Kind::Object) || subject.is(Kind::Path)) {
    const std::string name =
        cat(subject.is(Kind::Path) ? "path" : subject.name(), '.', callee.text);
    if (auto answer = askHost(name, subject)) return std::move(*answer);
  }
  return callMethod(subject, callee.text, arguments);
}

}  // namespace hipify::python
