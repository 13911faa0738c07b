#include "adapters/musa/match_rewrite.h"

#include "adapters/musa/script_function.h"
#include "adapters/python/path_predicates.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Expression;
using python::Module;
using python::Statement;
using Form = Expression::Kind;

Expression testOf(const Module& module, const Statement& branch) {
  return parseExpression(module, branch.afterKeyword());
}

bool isSearch(const Expression& test) {
  return test.kind == Form::Binary && test.text == "in" && test.parts[0].kind == Form::String &&
         test.parts[1].kind == Form::Name;
}

/// The variable that holds the value of an expression that ends so.
std::string variableSetFrom(const Statement& function, std::string_view ending) {
  std::string name;
  python::forEachStatement(function.body, [&](const Statement& statement) {
    if (!statement.assignedValue().empty() && statement.spelling().ends_with(ending))
      name = statement.keyword();
  });
  return name;
}

/// `line == "a" or "b" in previous_line`
void addKeptLines(const Module& module, const Expression& test, const std::string& line,
                  Node& equal, Node& after) {
  const std::vector<Expression>& parts = test.parts;
  if (test.kind == Form::Binary && test.text == "or") {
    for (const Expression& part : parts) addKeptLines(module, part, line, equal, after);
  } else if (test.kind == Form::Binary && test.text == "==" && parts[0].text == line &&
             parts[1].kind == Form::String) {
    equal.add(parts[1].text);
  } else if (isSearch(test) && parts[1].text != line) {
    after.add(parts[0].text);
  } else {
    module.failUnsupported(test.line, "this test of a line");
  }
}

void readKeptLines(const Module& module, const Statement& function, ScriptFunction& steps,
                   Node& settings) {
  Node equal = Node::list();
  Node after = Node::list();
  python::forEachStatement(function.body, [&](const Statement& loop) {
    if (loop.keyword() != "for" || !loop.hasToken("transform_line")) return;
    const std::string line(loop.tokens[1].text);
    for (const Statement& step : loop.body) {
      const bool keeps = step.keyword() == "if" && step.body.size() == 1 &&
                         step.body[0].spelling().ends_with(cat('=', line));
      if (!keeps) continue;
      addKeptLines(module, testOf(module, step), line, equal, after);
      steps.take(step);
    }
  });
  settings.set("kept-lines", equal);
  settings.set("kept-after", after);
}

void readFileSteps(const Module& module, Node& settings) {
  const Statement& function = module.function("transform_file");
  const std::vector<std::string> parameters = function.parameterNames();
  if (parameters.empty()) module.failUnsupported(function.line(), "this function");
  ScriptFunction steps(module, function);
  readKeptLines(module, function, steps, settings);

  settings.set("first-line", "");
  if (const Statement* branch = steps.take("if", {"write"})) {
    const std::vector<std::string> lines = steps.stringsOf(branch->body[0]);
    if (branch->body.size() != 1 || lines.size() != 1 || !lines[0].ends_with('\n'))
      module.failUnsupported(branch->line(), "what this writes");
    steps.take(branch->body[0]);
    settings.set("first-line", lines[0].substr(0, lines[0].size() - 1));
    settings.set("first-line-files",
                 conditionOfTest(module, branch->afterKeyword(), parameters[0]));
  }

  Node renames = Node::list();
  if (const Statement* branch = steps.take("if", {"replace"})) {
    const std::string name = variableSetFrom(function, cat("basename(", parameters[0], ")"));
    renames.add(steps.takeRenames(branch->body[0], "name",
                                  conditionOfTest(module, branch->afterKeyword(), name, "name")));
  }
  settings.set("file-names", renames);
  // A mode, a temporary file's ending, a line before the first, and the fallback encoding.
  steps.refuseOtherStrings({"", "rb", "w", ".mt", "null", "unicode_escape"});
}

}  // namespace

bool readMatchRewrite(const Module& module, Node& settings) {
  readFileSteps(module, settings);
  const Statement& function = module.function("transform_line");
  ScriptFunction steps(module, function);
  Node exemptLines = Node::list();
  while (const Statement* branch = steps.take("if")) {
    const Expression test = testOf(module, *branch);
    if (test.kind != Form::Not || !isSearch(test.parts[0]) ||
        !(branch->hasToken("sub") || branch->hasToken("replace")))
      module.failUnsupported(branch->line(), "this test of a line");
    exemptLines.add(test.parts[0].parts[0].text);
  }
  steps.refuseOtherStrings({""});
  settings.set("no-rules-on", exemptLines);
  return function.hasToken("sub");
}

}  // namespace hipify
