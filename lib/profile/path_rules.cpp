#include "profile/path_rules.h"

#include "support/paths.h"
#include "support/text.h"

namespace hipify {

PathRules::PathRules(const Node& rules) {
  const std::vector<std::string> parts = {"name", "folder", "stem", "extension", "path"};
  for (const Node& node : rules.items()) {
    node.allowKeys({"for", "in", "replace", "append", "if-unchanged", "stop"});
    Rule rule{PathCondition(node["for"]),
              Part(node["in"].choice(parts)),
              {},
              node["append"].text(),
              node.has("if-unchanged"),
              Part(node["if-unchanged"].choice(parts)),
              node["stop"].flag()};
    for (const auto& [from, to] : node["replace"].entries())
      rule.replacements.emplace_back(from, to.text());
    rules_.push_back(std::move(rule));
  }
}

PathRules::Span PathRules::spanOf(Part part, std::string_view path) {
  const size_t name = path.size() - fileNameOf(path).size();
  const size_t extension = path.size() - extensionOf(path).size();
  switch (part) {
    case Part::Name:
      return {name, path.size() - name};
    case Part::Folder:
      return {0, name};
    case Part::Stem:
      return {name, extension - name};
    case Part::Extension:
      return {extension, path.size() - extension};
    default:
      return {0, path.size()};
  }
}

std::string PathRules::rewrite(const Rule& rule, std::string part) {
  for (const auto& [from, to] : rule.replacements) {
    if (rule.part != Part::Extension) {
      part = replaceAll(part, from, to);
    } else if (lowerCase(part) == from) {
      return to;
    }
  }
  part += rule.suffix;
  if (rule.part == Part::Folder && !rule.suffix.empty()) part += '/';
  return part;
}

std::string PathRules::apply(std::string_view path) const {
  std::string result(path);
  for (const Rule& rule : rules_) {
    if (!rule.condition.matches(path)) continue;
    if (rule.stops) break;
    if (rule.onlyIfUnchanged) {
      const Span before = spanOf(rule.unchanged, path);
      const Span now = spanOf(rule.unchanged, result);
      if (result.compare(now.begin, now.size, path.substr(before.begin, before.size)) != 0)
        continue;
    }
    const Span span = spanOf(rule.part, result);
    result.replace(span.begin, span.size, rewrite(rule, result.substr(span.begin, span.size)));
  }
  return result;
}

}  // namespace hipify
