#include "adapters/musa/porting_script.h"

#include <algorithm>
#include <array>

#include "adapters/musa/match_rewrite.h"
#include "adapters/musa/python_regex.h"
#include "adapters/musa/script_function.h"
#include "adapters/python/interpreter.h"
#include "adapters/pytorch/path_predicates.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Arguments;
using python::NotUnderstood;
using python::Statement;
using python::Value;

/// What the script is given in place of its three folders.
constexpr std::array<const char*, 3> kRoots = {"/source", "/installed", "/generated"};

std::string pathBelow(const std::string& path, std::string_view root) {
  const std::string normal = normalPath(path);
  if (!isWithin(normal, root)) throw NotUnderstood{cat("the path '", path, "'")};
  return relativePath(normal, root);
}

/// Works out the script's values, and turns its walk over the folders into conditions.
class PortingScript {
 public:
  explicit PortingScript(const std::string& folder)
      : folder_(folder),
        module_(python::Module::read(joinPath(folder, "cuda_porting.py"))),
        interpreter_(module_, [this](std::string_view name, const Value&,
                                     const Arguments& arguments) { return call(name, arguments); }),
        usesRegex_(readMatchRewrite(python::Module::read(joinPath(folder, "match_rewrite.py")),
                                    settings_)) {}

  Node read() {
    for (const Statement& statement : module_.statements()) {
      if (statement.keyword() == "class") {
        declareClass(statement);
      } else {
        interpreter_.run({&statement, 1});
      }
    }
    const Statement& function = module_.function("port_cuda");
    const std::vector<std::string> parameters = parametersOf(function);
    const auto walk = std::ranges::find_if(function.body, [](const Statement& statement) {
      return statement.keyword() == "for" && statement.mentions("walk");
    });
    if (parameters.size() != kRoots.size() || walk == function.body.end())
      module_.notUnderstood(function.line(), "this form of port_cuda");
    for (size_t index = 0; index < kRoots.size(); ++index)
      interpreter_.globals().set(parameters[index], std::string(kRoots[index]));
    interpreter_.run({function.body.begin(), walk});
    interpreter_.at(walk->line(), [&] { readWalk(*walk, parameters[2]); });
    interpreter_.run({walk + 1, function.body.end()});
    settings_.set("macro-folder", folder_);
    settings_.set("macro-files", copiedFiles_);
    settings_.set("macro-paths", copiedPaths_);
    return settings_;
  }

 private:
  void declareClass(const Statement& statement) {
    for (const Statement& method : statement.body) {
      if (!method.spelling().starts_with("def__init__(")) continue;
      entryClass_ = statement.tokens[1].text;
      entryFields_ = parametersOf(method);
      interpreter_.globals().set(entryClass_, {Value::Kind::Symbol, entryClass_});
    }
  }

  std::optional<Value> call(std::string_view name, const Arguments& arguments) {
    if (name == entryClass_) return makeEntry(arguments);
    if (name.ends_with("init_ac_automaton")) {
      settings_.set("json-files", arguments[0].texts());
    } else if (name == "shutil.copy") {
      addCopy(arguments[0].text(), arguments[1].text());
    } else {
      return std::nullopt;
    }
    return Value();
  }

  /// A folder, whether to go below it, whether to filter its files, and folders to leave out.
  Value makeEntry(const Arguments& arguments) const {
    constexpr size_t kKnownFields = 4;
    if (arguments.positional.size() + arguments.named.size() > kKnownFields)
      throw NotUnderstood{"a folder with further settings"};
    Value entry(Value::Kind::Object, entryClass_);
    for (size_t index = 1; index <= kKnownFields; ++index) {
      const std::string name = index < entryFields_.size() ? entryFields_[index] : cat(index);
      const Value* given = arguments.find(index - 1, name);
      if (given == nullptr && index < kKnownFields) throw NotUnderstood{"a folder with defaults"};
      entry.set(name, given != nullptr && given->isTrue() ? *given : Value::list());
    }
    return entry;
  }

  void addCopy(const std::string& from, const std::string& toFolder) {
    if (!isFile(from)) fail("the script copies this file, but it is missing", from);
    const std::string path = pathBelow(from, folder_);
    const std::string output = joinPath(pathBelow(toFolder, kRoots[2]), fileNameOf(path));
    copiedFiles_.add(path);
    copiedPaths_.add(Node::map({{"for", Node::map({{"is", path}})},
                                {"in", "path"},
                                {"replace", Node::map({{path, output}})}}));
  }

  /// Where a rule's pattern is written, for messages.
  Node::Origin originOf(const std::string& pattern) {
    if (lineOfString_.keys().empty()) {
      python::forEachStatement(module_.statements(), [&](const Statement& statement) {
        for (const python::Token& token : statement.tokens) {
          if (token.kind != python::Token::Kind::String) continue;
          const std::string text = parseExpression(module_, {&token, 1}).text;
          if (!lineOfString_.find(text)) lineOfString_.set(text, Value::ofNumber(token.line));
        }
      });
    }
    const Value* line = lineOfString_.find(pattern);
    return {std::make_shared<std::string>(module_.path()),
            line != nullptr ? unsigned(line->number()) : interpreter_.line()};
  }

  /// The call's arguments are a file, the tables, the rules, and each rule's exempt files.
  void readRules(const Statement& step) {
    const size_t equals = python::findOutsideBrackets(step.tokens, "=");
    const python::Expression call = parseExpression(
        module_, step.tokens.subspan(equals + 1 < step.tokens.size() ? equals + 1 : 0));
    if (call.parts.size() != 4 && call.parts.size() != 5)
      module_.notUnderstood(step.line(), "a call with these arguments");
    const Value replacements = interpreter_.evaluate(call.parts[3]);
    const Value exemptions =
        call.parts.size() == 5 ? interpreter_.evaluate(call.parts[4]) : Value::dict();
    Node rules = Node::list();
    for (const std::string& pattern : replacements.texts()) {
      const std::string& replacement = replacements.find(pattern)->text();
      Node rule = usesRegex_ ? ruleOfSubstitution(pattern, replacement, originOf(pattern))
                             : Node::map({{"find", pattern}, {"replace", replacement}});
      if (const Value* exempt = exemptions.find(pattern)) {
        // `("a.cu")` is a string, in which Python looks for the file's name.
        const Node names = exempt->is(Value::Kind::Text) ? Node(exempt->text()) : exempt->texts();
        rule.add("for", Node::map({{"not", Node::map({{"is", names}, {"of", "name"}})}}));
      }
      rules.add(std::move(rule));
    }
    settings_.set("rules", rules);
  }

  void readWalk(const Statement& loop, std::string_view generated) {
    ScriptFunction steps(module_, loop);
    const Statement* renaming = nullptr;
    Node filter = Node::ofFlag(true);
    python::forEachStatement(loop.body, [&](const Statement& step) {
      if (step.body.empty() && step.mentions(generated)) renaming = &step;
      if (step.keyword() == "for" && step.mentions("transform_file") && !step.mentions("walk"))
        filter = readFileLoop(step, steps);
    });
    if (renaming == nullptr || !settings_.has("rules") || !settings_.has("json-files"))
      throw NotUnderstood{"this walk"};
    settings_.set("folder-names", Node::list({steps.takeRenames(*renaming, "folder", {})}));
    readFolders(loop, filter, steps);
    steps.refuseOtherStrings({"", "/"});
  }

  /// Reads the rules, and returns the test that filtered files must pass.
  Node readFileLoop(const Statement& loop, ScriptFunction& steps) {
    std::string_view path;
    python::forEachStatement(loop.body, [&](const Statement& step) {
      if (!step.body.empty()) return;
      if (step.mentions("transform_file")) {
        readRules(step);
      } else if (step.mentions("join") && path.empty()) {
        path = step.keyword();  // The first path that the loop builds is the source's.
      }
    });
    for (const char* keyword : {"if", "elif"}) {
      if (const Statement* branch = steps.take(keyword, {path, "copy"}))
        return conditionOfTest(module_, branch->tokens.subspan(1), path);
    }
    return Node::ofFlag(true);
  }

  void readFolders(const Statement& loop, const Node& filter, ScriptFunction& steps) {
    const auto walk = std::ranges::find_if(
        loop.body, [](const Statement& statement) { return statement.mentions("walk"); });
    if (walk == loop.body.end() || walk + 1 != loop.body.end()) throw NotUnderstood{"this walk"};
    const auto iterated = [&](const Statement& statement) {
      const size_t in = python::findOutsideBrackets(statement.tokens, "in");
      if (in + 1 >= statement.tokens.size()) throw NotUnderstood{"this walk"};
      return parseExpression(module_, statement.tokens.subspan(in + 1));
    };
    const python::Expression call = iterated(*walk);
    if (call.kind != python::Expression::Kind::Call || call.parts.size() < 2)
      throw NotUnderstood{"this walk"};
    std::for_each(loop.body.begin(), walk, [&](const Statement& step) { steps.take(step); });
    std::array<Node, 2> selections = {Node::list(), Node::list()};
    for (const Value& entry : interpreter_.evaluate(iterated(loop)).elements()) {
      if (!entry.is(Value::Kind::Object)) throw NotUnderstood{"this list of folders"};
      interpreter_.globals().set(loop.tokens[1].text, entry);
      interpreter_.run({loop.body.begin(), walk});
      const std::string start = interpreter_.evaluate(call.parts[1]).text();
      const size_t root = start.starts_with(kRoots[1]) ? 1 : 0;
      selections[root].add(selectionOf(pathBelow(start, kRoots[root]), entry.items(), filter));
    }
    settings_.set("source-files", selections[0]);
    settings_.set("installed-files", selections[1]);
  }

  static Node selectionOf(const std::string& folder, const std::vector<Value>& fields,
                          const Node& filter) {
    Node all = Node::list({Node::map({{"starts-with", folder + '/'}})});
    if (!fields[1].isTrue()) all.add(Node::map({{"is", folder}, {"of", "folder"}}));
    if (fields[2].isTrue()) all.add(filter);
    for (const std::string& below : fields[3].texts()) {
      const std::string start = normalPath(cat(folder, '/', below)) + '/';
      all.add(Node::map({{"not", Node::map({{"starts-with", start}})}}));
    }
    return Node::map({{"all", all}});
  }

  std::string folder_;
  python::Module module_;
  python::Interpreter interpreter_;
  Node settings_ = Node::map();
  bool usesRegex_;
  std::string entryClass_;
  std::vector<std::string> entryFields_;
  Value lineOfString_ = Value::dict();
  Node copiedFiles_ = Node::list();
  Node copiedPaths_ = Node::list();
};

}  // namespace

Node readPortingScript(const std::string& folder) {
  const Result<Node> settings = guarded([&] { return PortingScript(folder).read(); });
  if (settings) return *settings;
  // The Python front end, to which the interpreter points, stands in for PyTorch's module only.
  Error error = settings.error();
  error.message = error.message.substr(0, error.message.find("; `python"));
  throw Failure(std::move(error));
}

}  // namespace hipify
