// Calls whose arguments differ on the target. Edits go round the arguments, never over them, so
// that nested calls and later passes still find their text.

#include "source/calls.h"

#include <algorithm>
#include <map>

#include <llvm/ADT/STLExtras.h>

#include "rewrite/pass.h"
#include "rewrite/releases.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

constexpr std::string_view kRule = "calls";

/// Positions count from 1, as in the profile.
struct CallRule {
  std::vector<size_t> arities;  ///< Empty: any but 0.
  std::string becomes;
  std::map<size_t, std::string> wrappers;  ///< `@` stands for the argument.
  std::map<size_t, std::string> defaults;
  std::vector<size_t> dropped;
  std::vector<std::string> droppable;  ///< The values that mean the same as no argument.
  std::string problem;
  std::string counterpart;  ///< If it is set, the rule holds only while the tables give this.
  /// Each of these arguments must be one of its words, or a variable of such a type.
  std::map<size_t, std::vector<std::string>> conditions;
};

std::vector<size_t> numbersOf(const Node& node) {
  std::vector<size_t> numbers;
  for (const Node& item : node.isText() ? std::vector{node} : node.items())
    numbers.push_back(item.number());
  return numbers;
}

size_t positionOf(const std::string& key, const Node& value) {
  return Node(Node::Kind::Text, value.origin(), key).number();
}

std::map<size_t, std::string> textsByPosition(const Node& node) {
  std::map<size_t, std::string> texts;
  for (const auto& [position, text] : node.entries())
    texts[positionOf(position, text)] = text.text();
  return texts;
}

CallRule readRule(const Node& node) {
  node.allowKeys({"names", "arguments", "becomes", "wrap", "defaults", "drop", "if-is", "report",
                  "to", "if", "from", "before"});
  CallRule rule{
      numbersOf(node["arguments"]),
      node["becomes"].text(),
      textsByPosition(node["wrap"]),
      textsByPosition(node["defaults"]),
      numbersOf(node["drop"]),
      node.has("if-is") ? node["if-is"].texts() : std::vector<std::string>{"nullptr", "NULL", "0"},
      node["report"].text(),
      node["to"].text()};
  for (const auto& [position, words] : node["if"].entries())
    rule.conditions[positionOf(position, words)] = words.texts();
  for (const auto& entry : rule.wrappers) {
    if (std::ranges::count(entry.second, '@') != 1) node["wrap"].fail("a wrapper holds one @");
  }
  if (!rule.defaults.empty() && llvm::is_contained(rule.arities, 0))
    node["defaults"].fail("a call without arguments cannot be given any");
  if (rule.droppable.empty()) node["if-is"].fail("the list is empty");
  return rule;
}

bool fits(const CallRule& rule, const Source& source, const std::vector<TokenRange>& arguments) {
  if (rule.arities.empty() ? arguments.empty()
                           : !llvm::is_contained(rule.arities, arguments.size()))
    return false;
  return std::ranges::all_of(rule.conditions, [&](const auto& condition) {
    const auto& [position, words] = condition;
    if (position == 0 || position > arguments.size()) return false;
    const TokenRange argument = arguments[position - 1];
    return !argument.empty() && (llvm::is_contained(words, source.tokens.textOf(argument)) ||
                                 llvm::is_contained(words, typeNameOf(source, argument)));
  });
}

/// Whether the wrapper is a cast that the argument does not need.
bool hasTypeAlready(const Tokens& tokens, TokenRange argument, std::string_view wrapper) {
  if (!wrapper.starts_with('(')) return false;
  const Token first = tokens[argument.first];
  if (first.is("{") || (argument.size() == 1 && first.isOneOf("nullptr", "NULL", "0"))) return true;
  std::string type;
  size_t index = argument.first + (first.text.ends_with("_cast") ? 2 : 1);
  if (!tokens[index - 1].isOneOf("(", "<")) return false;
  for (; index < argument.last && !tokens[index].isOneOf(")", ">"); ++index)
    type += tokens[index].text;
  const std::string wanted = replaceAll(wrapper.substr(1, wrapper.find(')') - 1), " ", "");
  return type == wanted || (type == "void*" && wanted == "constvoid*");
}

class CallsPass : public Pass {
 public:
  explicit CallsPass(const PassSetup& setup) : dictionary_(setup.dictionary) {
    setup.settings.allowKeys({"rules"});
    for (const Node& node : setup.settings["rules"].items()) {
      if (!holdsForRelease(node, dictionary_)) continue;
      for (const std::string& name : node.required("names").texts())
        rules_[name].push_back(readRule(node));
    }
    for (const auto& entry : rules_) filter_.add(entry.first);
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    for (const size_t index : tokens.passing(filter_)) {
      const Token& name = tokens[index];
      const auto rules =
          tokens[index + 1].isOneOf("(", "<") ? rules_.find(name.text) : rules_.end();
      if (rules == rules_.end()) continue;
      const std::string_view to = dictionary_.findName(name.text).to;
      if (to.empty() || draft.isKept(name.begin) || isMemberName(tokens, index) ||
          followsType(tokens, index) || (to == name.text && draft.isDeclared(to)))
        continue;
      const auto arguments = callArguments(tokens, endOfTemplateName(tokens, index));
      // The number of arguments is not known where a macro or a pack supplies them.
      if (!arguments ||
          (!arguments->empty() && tokens[arguments->back().last - 1].isOneOf("__VA_ARGS__", "...")))
        continue;
      const auto rule = std::ranges::find_if(rules->second, [&](const CallRule& candidate) {
        return (candidate.counterpart.empty() || candidate.counterpart == to) &&
               fits(candidate, draft.source(), *arguments);
      });
      if (rule != rules->second.end()) apply(draft, *rule, index, *arguments);
    }
  }

 private:
  static std::string problemOf(const Tokens& tokens, const CallRule& rule,
                               const std::vector<TokenRange>& arguments) {
    for (const size_t position : rule.dropped) {
      const bool isNeutral =
          position > 1 && position <= arguments.size() && arguments[position - 1].size() == 1 &&
          std::ranges::count(rule.droppable, tokens[arguments[position - 1].first].text) > 0;
      if (!isNeutral)
        return cat("argument ", position,
                   " does not exist on the target, and is dropped only if it is ",
                   rule.droppable[0]);
    }
    return rule.problem;
  }

  /// All of the rule, or nothing.
  static void apply(Draft& draft, const CallRule& rule, size_t name,
                    const std::vector<TokenRange>& arguments) {
    const Tokens& tokens = draft.tokens();
    if (const std::string problem = problemOf(tokens, rule, arguments); !problem.empty()) {
      const std::string subject(tokens[name].text);
      draft.report(tokens[name].begin, {.check = "call-arguments",
                                        .message = cat('\'', subject, "': ", problem),
                                        .subject = subject});
      return;
    }
    if (!rule.becomes.empty()) draft.replace(tokens[name], rule.becomes, kRule);
    for (const auto& [position, wrapper] : rule.wrappers) {
      if (position == 0 || position > arguments.size()) continue;
      const TokenRange argument = arguments[position - 1];
      if (argument.empty() || hasTypeAlready(tokens, argument, wrapper)) continue;
      draft.insert(tokens[argument.first].begin, wrapper.substr(0, wrapper.find('@')), kRule);
      draft.insert(tokens[argument.last - 1].end(), wrapper.substr(wrapper.find('@') + 1), kRule);
    }
    for (const size_t position : rule.dropped) {
      const size_t argument = arguments[position - 1].first;
      const Token& comma = tokens[argument - 1];
      const bool onlySpace =
          trimmed(draft.text().substr(comma.end(), tokens[argument].begin - comma.end())).empty();
      draft.replace({comma.begin, onlySpace ? tokens[argument].begin : comma.end()}, "", kRule);
      draft.replace(tokens[argument], "", kRule);
    }
    for (const auto& [position, value] : rule.defaults) {
      if (position > arguments.size())
        draft.insert(tokens[arguments.back().last - 1].end(), ", " + value, kRule);
    }
  }

  const Dictionary& dictionary_;
  std::map<std::string, std::vector<CallRule>, std::less<>> rules_;
  WordFilter filter_;
};

}  // namespace

std::unique_ptr<Pass> makeCallsPass(const PassSetup& setup) {
  return std::make_unique<CallsPass>(setup);
}

}  // namespace hipify
