#pragma once

#include <functional>
#include <optional>
#include <span>
#include <unordered_map>

#include "python/expression.h"
#include "python/module.h"
#include "python/value.h"

namespace hipify::python {

/// Gives meaning to calls before the library does, or returns nothing. A function comes by its
/// dotted name with None as `self`; a method of an object or a path comes as `class.method`.
using Host =
    std::function<std::optional<Value>(std::string_view name, const Value& self, const Arguments&)>;

/// Works out the values that a subset of Python computes. It has no effect outside itself, and
/// anything outside the subset throws a Failure that names the file and line.
class Interpreter {
 public:
  explicit Interpreter(const Module& module, Host host = {});

  void run(std::span<const Statement> statements);
  Value evaluate(const Expression& expression);
  Value evaluate(std::span<const Token> tokens) {
    return evaluate(parseExpression(module_, tokens));
  }

  /// A dict of the module's variables.
  const Value& globals() const { return globals_; }
  /// The line being worked on.
  unsigned line() const { return line_; }

  /// Runs `body`, and reports what it does not understand at the given line.
  template <typename Body>
  auto at(unsigned line, const Body& body) const {
    try {
      return body();
    } catch (const NotUnderstood& problem) {
      module_.notUnderstood(line == 0 ? line_ : line, problem.what);
    } catch (const Raised& raised) {
      module_.fail(line == 0 ? line_ : line, "Python would stop here: " + raised.what);
    }
  }

 private:
  enum class Flow { Next, Continue, Break, Return };
  struct SimpleStatement {
    std::vector<Expression> targets;
    std::optional<Expression> value;
    bool adds = false;
  };

  // In statements.cpp.
  Flow runBlock(std::span<const Statement> block);
  Flow runIf(std::span<const Statement> chain);
  Flow runTry(std::span<const Statement> chain);
  Flow runFor(const Statement& statement);
  Flow runWith(const Statement& statement);
  Flow runStatement(const Statement& statement);
  void runImport(const Statement& statement);
  void runAssignment(const Statement& statement);
  Value callDefined(const Statement& definition, const Arguments& arguments);
  const Expression& parsed(std::span<const Token> tokens);

  // In interpreter.cpp.
  Value compute(const Expression& expression);
  void collect(const Expression& item, std::vector<Value>& items);
  Value computeBinary(const Expression& expression);
  Value computeCall(const Expression& call);
  Value computeComprehension(const Expression& expression);
  Value lookUpGlobal(const std::string& name) const;
  void assign(const Expression& target, Value value);
  void step(unsigned line);
  const Value& scope() const { return locals_.empty() ? globals_ : locals_.back(); }

  const Module& module_;
  Host host_;
  Value globals_ = Value::dict();
  std::vector<Value> locals_;
  Value returned_;
  std::string starImport_;
  std::unordered_map<const Token*, Expression> expressions_;
  std::unordered_map<const Statement*, SimpleStatement> assignments_;
  unsigned line_ = 0;
  size_t steps_ = 0;
};

}  // namespace hipify::python
