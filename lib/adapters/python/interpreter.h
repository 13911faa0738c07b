#pragma once

#include <functional>
#include <optional>
#include <span>

#include <llvm/ADT/DenseMap.h>

#include "adapters/python/expression.h"
#include "adapters/python/value.h"
#include "source/python_module.h"
#include "support/limits.h"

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
  auto reportingAt(unsigned line, const Body& body) const {
    try {
      return body();
    } catch (const Unsupported& problem) {
      module_.failUnsupported(line == 0 ? line_ : line, problem.what);
    } catch (const Exception& raised) {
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
  SimpleStatement parseAssignment(const Statement& statement) const;
  void runAssignment(const SimpleStatement& simple);
  Value callDefined(const Statement& definition, const Arguments& arguments);
  const Expression& parsed(std::span<const Token> tokens);

  // In interpreter.cpp.
  Value compute(const Expression& expression);
  void collect(const Expression& item, std::vector<Value>& items);
  Value computeBinary(const Expression& expression);
  Value computeCall(const Expression& call);
  Value computeComprehension(const Expression& expression);
  void assign(const Expression& target, Value value);
  Value lookUp(std::string_view name, uint32_t& slot);
  Value readPlain(const Token*& next);
  Value computeAttribute(const Expression& expression);
  Value call(const Expression& callee, const Value& subject, const Arguments& arguments);
  /// What a loop over the expression visits.
  std::vector<Value> elementsOf(const Expression& expression);

  // A budget of steps bounds time and memory: work on a value is charged its `cost`.
  void charge(size_t steps) {
    steps_ += steps;
    if (steps_ > kMaxPythonSteps) failForSteps();
  }
  [[noreturn]] void failForSteps() const;
  /// If it may be put into `holder`, it must not hold that.
  void chargeFor(const Value& value, const Value* holder = nullptr) {
    charge(value.hasItems() ? value.cost(kMaxPythonSteps - steps_, holder) : value.shallowCost());
  }
  Value charged(Value value, const Value* holder = nullptr) {
    chargeFor(value, holder);
    return value;
  }
  const Value& scope() const { return locals_.empty() ? globals_ : locals_.back(); }

  const Module& module_;
  Host host_;
  Value globals_ = Value::dict();
  std::vector<Value> locals_;
  Value returned_;
  std::string starImport_;
  llvm::DenseMap<const Token*, std::unique_ptr<Expression>> expressions_;
  llvm::DenseMap<const Statement*, std::unique_ptr<SimpleStatement>> assignments_;
  unsigned line_ = 0;
  size_t steps_ = 0;
};

}  // namespace hipify::python
