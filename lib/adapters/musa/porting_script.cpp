#include "adapters/musa/porting_script.h"

#include <algorithm>
#include <array>

#include "adapters/musa/match_rewrite.h"
#include "adapters/musa/python_regex.h"
#include "adapters/musa/script_function.h"
#include "adapters/path_conditions.h"
#include "adapters/python/interpreter.h"
#include "adapters/python/path_predicates.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Arguments;
using python::Statement;
using python::Unsupported;
using python::Value;

/// What `port_cuda` is given in place of its three folders.
constexpr const char* kSourceRoot = "/source";
constexpr const char* kInstalledRoot = "/installed";
constexpr const char* kOutputRoot = "/generated";
constexpr std::array kRoots = {kSourceRoot, kInstalledRoot, kOutputRoot};

std::string pathBelow(const std::string& path, std::string_view root) {
  const std::string normal = normalPath(path);
  if (!isWithin(normal, root)) throw Unsupported{cat("the path '", path, "'")};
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
    const std::vector<std::string> parameters = function.parameterNames();
    const auto walk = std::ranges::find_if(function.body, [](const Statement& statement) {
      return statement.keyword() == "for" && statement.hasToken("walk");
    });
    if (parameters.size() != kRoots.size() || walk == function.body.end())
      module_.failUnsupported(function.line(), "this form of port_cuda");
    for (size_t index = 0; index < kRoots.size(); ++index)
      interpreter_.globals().set(parameters[index], std::string(kRoots[index]));
    interpreter_.run({function.body.begin(), walk});
    interpreter_.reportingAt(walk->line(), [&] { readWalk(*walk, parameters[2]); });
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
      entryFields_ = method.parameterNames();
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
      throw Unsupported{"a folder with further settings"};
    Value entry(Value::Kind::Object, entryClass_);
    for (size_t index = 1; index <= kKnownFields; ++index) {
      const std::string name = index < entryFields_.size() ? entryFields_[index] : cat(index);
      const Value* given = arguments.find(index - 1, name);
      if (given == nullptr && index < kKnownFields) throw Unsupported{"a folder with defaults"};
      entry.set(name, given != nullptr && given->isTrue() ? *given : Value::list());
    }
    return entry;
  }

  void addCopy(const std::string& from, const std::string& toFolder) {
    if (!isFile(from)) fail("the script copies this file, but it is missing", from);
    const std::string path = pathBelow(from, folder_);
    const std::string output = joinPath(pathBelow(toFolder, kOutputRoot), fileNameOf(path));
    copiedFiles_.add(path);
    copiedPaths_.add(Node::map(
        {{"for", condition::is(path)}, {"in", "path"}, {"replace", Node::map({{path, output}})}}));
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
      module_.failUnsupported(step.line(), "a call with these arguments");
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
        rule.add("for", condition::negation(condition::partIs("name", names)));
      }
      rules.add(std::move(rule));
    }
    settings_.set("rules", rules);
  }

  void readWalk(const Statement& loop, std::string_view generated) {
    ScriptFunction steps(module_, loop);
    const Statement* renaming = nullptr;
    Node filter = condition::always();
    python::forEachStatement(loop.body, [&](const Statement& step) {
      if (step.body.empty() && step.hasToken(generated)) renaming = &step;
      if (step.keyword() == "for" && step.hasToken("transform_file") && !step.hasToken("walk"))
        filter = readFileLoop(step, steps);
    });
    if (renaming == nullptr || !settings_.has("rules") || !settings_.has("json-files"))
      throw Unsupported{"this walk"};
    settings_.set("folder-names", Node::list({steps.takeRenames(*renaming, "folder", {})}));
    readFolders(loop, filter, steps);
    steps.refuseOtherStrings({"", "/"});
  }

  /// Reads the rules, and returns the test that filtered files must pass.
  Node readFileLoop(const Statement& loop, ScriptFunction& steps) {
    std::string_view path;
    python::forEachStatement(loop.body, [&](const Statement& step) {
      if (!step.body.empty()) return;
      if (step.hasToken("transform_file")) {
        readRules(step);
      } else if (step.hasToken("join") && path.empty()) {
        path = step.keyword();  // The first path that the loop builds is the source's.
      }
    });
    for (const char* keyword : {"if", "elif"}) {
      if (const Statement* branch = steps.take(keyword, {path, "copy"}))
        return conditionOfTest(module_, branch->afterKeyword(), path);
    }
    return condition::always();
  }

  void readFolders(const Statement& loop, const Node& filter, ScriptFunction& steps) {
    const auto walk = std::ranges::find_if(
        loop.body, [](const Statement& statement) { return statement.hasToken("walk"); });
    if (walk == loop.body.end() || walk + 1 != loop.body.end()) throw Unsupported{"this walk"};
    const auto iterated = [&](const Statement& statement) {
      const size_t in = python::findOutsideBrackets(statement.tokens, "in");
      if (in + 1 >= statement.tokens.size()) throw Unsupported{"this walk"};
      return parseExpression(module_, statement.tokens.subspan(in + 1));
    };
    const python::Expression call = iterated(*walk);
    if (call.kind != python::Expression::Kind::Call || call.parts.size() < 2)
      throw Unsupported{"this walk"};
    std::for_each(loop.body.begin(), walk, [&](const Statement& step) { steps.take(step); });
    Node sourceFiles = Node::list();
    Node installedFiles = Node::list();
    for (const Value& entry : interpreter_.evaluate(iterated(loop)).elements()) {
      if (!entry.is(Value::Kind::Object)) throw Unsupported{"this list of folders"};
      interpreter_.globals().set(loop.tokens[1].text, entry);
      interpreter_.run({loop.body.begin(), walk});
      const std::string start = interpreter_.evaluate(call.parts[1]).text();
      const bool isInstalled = start.starts_with(kInstalledRoot);
      const std::string folder = pathBelow(start, isInstalled ? kInstalledRoot : kSourceRoot);
      (isInstalled ? installedFiles : sourceFiles).add(selectionOf(folder, entry.items(), filter));
    }
    settings_.set("source-files", sourceFiles);
    settings_.set("installed-files", installedFiles);
  }

  /// `fields` are those of `makeEntry`.
  static Node selectionOf(const std::string& folder, const std::vector<Value>& fields,
                          const Node& filter) {
    const bool isRecursive = fields[1].isTrue(), isFiltered = fields[2].isTrue();
    std::vector<Node> tests = {condition::startsWith(folder + '/')};
    if (!isRecursive) tests.push_back(condition::partIs("folder", folder));
    if (isFiltered) tests.push_back(filter);
    for (const std::string& excluded : fields[3].texts()) {
      const std::string start = normalPath(cat(folder, '/', excluded)) + '/';
      tests.push_back(condition::negation(condition::startsWith(start)));
    }
    return condition::allOf(std::move(tests));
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

Node readPortingScript(const std::string& folder) { return PortingScript(folder).read(); }

}  // namespace hipify
