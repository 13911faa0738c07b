#include "profile/documents.h"

#include <algorithm>
#include <map>

#include "hipify/mappings.h"
#include "profile/setting_table.h"
#include "support/built_in.h"
#include "support/data/packing.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kProjects = "projects/";

bool isReference(const Node& node) {
  if (!node.isText()) return false;
  const std::string& text = node.text();
  return text.size() > 1 && text[0] == '$' && text[1] >= 'a' && text[1] <= 'z' &&
         std::all_of(text.begin() + 1, text.end(),
                     [](char c) { return isWordByte(c) || c == '-'; });
}

class Expander {
 public:
  Expander(const Node& settings, const std::vector<std::string>& literal) : settings_(settings) {
    for (const std::string& name : literal) done_[name] = {settings[name], 1};
  }

  Node setting(const std::string& name, const Node& user) {
    auto found = done_.find(name);
    if (found != done_.end()) {
      spend(found->second.cost, user);
      return found->second.value;
    }
    if (!settings_.has(name)) {
      std::vector<std::string> names;
      for (const auto& entry : settings_.entries()) names.push_back(entry.first);
      user.fail(cat("there is no setting '", name, "'", suggestion(name, names)));
    }
    const size_t before = spent_;
    Node value = expand(settings_[name]);
    done_[name] = {value, spent_ - before};
    return value;
  }

  std::set<std::string> referenced;

 private:
  struct Expanded {
    Node value;
    size_t cost;
  };

  /// Long texts count as many values, so that one limit bounds the memory.
  static size_t costOf(const Node& node) {
    size_t bytes = node.isText() ? node.text().size() : 0;
    if (node.isMap()) {
      for (const auto& entry : node.entries()) bytes += entry.first.size();
    }
    return 1 + (bytes / (kMaxDataTextBytes / kMaxDataNodes));
  }

  void spend(size_t nodes, const Node& place) {
    spent_ += nodes;
    if (spent_ > kMaxDataNodes)
      place.fail(cat("settings expand past the limit of ", kMaxDataNodes, " values"));
  }

  Node expand(const Node& node) {
    spend(costOf(node), node);
    if (++depth_ > 2 * kMaxNesting)
      node.fail("a setting refers to itself, or is nested too deeply");
    Node result = node;
    if (isReference(node)) {
      referenced.insert(node.text().substr(1));
      result = setting(node.text().substr(1), node);
    } else if (node.isText() && node.text().starts_with("$$")) {
      result = Node(Node::Kind::Text, node.origin(), node.text().substr(1));
    } else if (node.isList()) {
      result = Node(Node::Kind::List, node.origin());
      for (const Node& item : node.items()) addItem(result, item);
    } else if (node.isMap()) {
      result = Node(Node::Kind::Map, node.origin());
      for (const auto& [key, value] : node.entries()) {
        if (key != "when") result.add(key, expand(value));
      }
    }
    --depth_;
    return result;
  }

  void addItem(Node& list, const Node& item) {
    if (item.isMap() && item.has("when") && !holds(expand(item["when"]))) return;
    const bool isPart = item.isMap() && item.has("use");
    const Node value = expand(isPart ? part(item["use"]) : item);
    if (!isPart && !(isReference(item) && (value.isList() || value.isNull()))) {
      list.add(value);
      return;
    }
    for (const Node& spliced : value.items()) list.add(spliced);
  }

  Node part(const Node& name) const {
    const auto document = builtInDocument("parts/" + name.text(), settings_["target"].text());
    if (!document) name.fail(cat("there is no built-in part '", name.text(), "'"));
    return (*document)["items"];
  }

  /// A flag, a value that is not empty, `{not: X}`, `{all: [...]}`, `{any: [...]}` or `{same: [A,
  /// B]}`.
  static bool holds(const Node& condition) {
    if (condition.isList()) return !condition.items().empty();
    if (!condition.isMap()) {
      const std::string word = lowerCase(condition.text());
      return !word.empty() && word != "false" && word != "no" && word != "off";
    }
    condition.allowKeys({"not", "all", "any", "same"});
    if (condition.has("not")) return !holds(condition["not"]);
    if (condition.has("any")) return std::ranges::any_of(condition["any"].items(), holds);
    if (!condition.has("same")) return std::ranges::all_of(condition["all"].items(), holds);
    const std::vector<std::string> texts = condition["same"].texts();
    return texts.size() == 2 && texts[0] == texts[1];
  }

  const Node& settings_;
  std::map<std::string, Expanded> done_;
  size_t depth_ = 0;
  size_t spent_ = 0;
};

}  // namespace

std::optional<Node> builtInDocument(std::string_view name, std::string_view target) {
  const BuiltInFile* file = findBuiltInFile(cat(kProjects, name, '.', target, ".yaml"));
  if (file == nullptr) file = findBuiltInFile(cat(kProjects, name, ".yaml"));
  if (file == nullptr) return std::nullopt;
  return Unpacker(file->bytes).node(std::make_shared<std::string>(cat("<built-in>/", file->name)));
}

std::vector<std::string> builtInProfileNames(std::string_view target) {
  const std::string ending = cat('.', target, ".yaml");
  std::vector<std::string> names;
  for (const BuiltInFile& file : builtInFiles()) {
    if (!file.name.starts_with(kProjects) || !file.name.ends_with(ending)) continue;
    const std::string_view name =
        file.name.substr(kProjects.size(), file.name.size() - kProjects.size() - ending.size());
    if (name.find('/') == npos) names.emplace_back(name);
  }
  return names;
}

std::vector<std::string> knownTargets() {
  const std::string start = cat(kProjects, "generic.");
  std::vector<std::string> targets;
  for (const BuiltInFile& file : builtInFiles()) {
    if (!file.name.starts_with(start)) continue;
    targets.emplace_back(file.name.substr(start.size(), file.name.rfind('.') - start.size()));
  }
  return targets;
}

Node expandSetting(const Node& settings, const std::string& name) {
  return Expander(settings, {}).setting(name, settings);
}

Node expandSettings(const Node& settings, const std::vector<std::string>& literal,
                    std::set<std::string>* referenced) {
  Expander expander(settings, literal);
  Node expanded = Node::map();
  const auto addThose = [&](bool ofEngine) {
    for (const auto& [name, value] : settings.entries()) {
      if ((findSetting(name) != nullptr) == ofEngine)
        expanded.add(name, expander.setting(name, value));
    }
  };
  addThose(/*ofEngine=*/true);
  if (referenced != nullptr) referenced->merge(expander.referenced);
  addThose(/*ofEngine=*/false);
  return expanded;
}

}  // namespace hipify
