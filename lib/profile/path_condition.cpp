#include "profile/path_condition.h"

#include <algorithm>

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/GlobPattern.h>

#include "support/paths.h"
#include "support/text.h"

namespace hipify {

PathCondition::PathCondition(const Node& node) {
  if (node.isNull() || (node.isText() && node.text() == "true")) return;
  if (!node.isMap()) {
    logic_ = Logic::Any;
    if (node.isList()) {
      for (const Node& item : node.items()) addPart(PathCondition(item));
    } else if (node.text() != "false") {
      addPattern(Test::Glob, node);
    }
    return;
  }
  const std::vector<std::string> keys = {"all", "any",         "not",       "glob",
                                         "is",  "starts-with", "ends-with", "contains",
                                         "of",  "ignore-case"};
  constexpr size_t kFirstTest = 3;
  node.allowKeys(keys);
  for (const auto& [key, value] : node.entries()) {
    if (key == "of" || key == "ignore-case") continue;
    const size_t position = std::ranges::find(keys, key) - keys.begin();
    PathCondition part;
    part.logic_ = position < kFirstTest ? Logic(position) : Logic::Any;
    part.subject_ = Subject(node["of"].choice({"path", "name", "folder", "extension"}));
    part.ignoreCase_ = node["ignore-case"].flag();
    for (const Node& item : value.isList() ? value.items() : std::vector<Node>{value}) {
      if (position < kFirstTest) {
        part.addPart(PathCondition(item));
      } else {
        part.addPattern(Test(position - kFirstTest), item);
      }
    }
    addPart(std::move(part));
  }
}

// Conditions run for every file and pass, so needless levels and constants are taken out.
void PathCondition::addPart(PathCondition part) {
  if (part.patterns_.empty() && part.parts_.size() == 1 && part.logic_ != Logic::Not)
    return addPart(std::move(part.parts_[0]));
  const bool isConstant = part.patterns_.empty() && part.parts_.empty();
  if (isConstant && part.matches("") == (logic_ == Logic::All)) return;
  // `not` means "none of", so it takes the parts of an `any` as its own.
  const bool isAlike = part.logic_ == (logic_ == Logic::All ? Logic::All : Logic::Any);
  if (isAlike && !part.parts_.empty()) {
    for (PathCondition& inner : part.parts_) addPart(std::move(inner));
  } else if (isAlike && !parts_.empty() && parts_.back().testsTheSame(part)) {
    std::ranges::move(part.patterns_, std::back_inserter(parts_.back().patterns_));
  } else {
    parts_.push_back(std::move(part));
  }
}

bool PathCondition::testsTheSame(const PathCondition& other) const {
  return !patterns_.empty() && !other.patterns_.empty() && subject_ == other.subject_ &&
         ignoreCase_ == other.ignoreCase_;
}

void PathCondition::addPattern(Test test, const Node& node) {
  Pattern& pattern =
      patterns_.emplace_back(Pattern{test, ignoreCase_ ? lowerCase(node.text()) : node.text()});
  if (test != Test::Glob) return;
  const size_t wildcard = pattern.text.find_first_of("*?[");
  if (wildcard == npos || pattern.text.substr(wildcard) == "*") {
    pattern.test = wildcard == npos ? Test::Is : Test::StartsWith;
  } else {
    // As in Python's fnmatch, a backslash escapes nothing.
    pattern.globText = std::make_shared<const std::string>(replaceAll(pattern.text, "\\", "\\\\"));
    auto glob = llvm::GlobPattern::create(*pattern.globText);
    if (!glob) node.fail(cat("'", node.text(), "': ", llvm::toString(glob.takeError())));
    pattern.glob = std::make_shared<const llvm::GlobPattern>(std::move(*glob));
  }
  pattern.text.resize(std::min(wildcard, pattern.text.size()));
}

inline bool PathCondition::Pattern::matches(std::string_view subject) const {
  if (subject.size() < text.size()) return false;
  if (test == Test::Contains) return subject.find(text) != npos;
  if (test == Test::EndsWith) subject.remove_prefix(subject.size() - text.size());
  if (!text.empty() && ((subject[0] ^ text[0]) | (subject[text.size() - 1] ^ text.back()) |
                        (subject[text.size() / 2] ^ text[text.size() / 2])) != 0)
    return false;
  if (!subject.starts_with(text)) return false;
  return test == Test::Is ? subject.size() == text.size()
                          : test != Test::Glob || glob->match(subject);
}

bool PathCondition::matches(std::string_view path) const {
  if (patterns_.empty()) {
    const bool decisive = logic_ != Logic::All;
    for (const PathCondition& part : parts_) {
      if (part.matches(path) == decisive) return logic_ == Logic::Any;
    }
    return logic_ != Logic::Any;
  }
  if (subject_ == Subject::Name) path = fileNameOf(path);
  if (subject_ == Subject::Folder) path = folderOf(path);
  if (subject_ == Subject::Extension) path = extensionOf(path);
  llvm::SmallString<256> lowered;
  if (ignoreCase_) {
    lowered.resize_for_overwrite(path.size());
    std::ranges::transform(path, lowered.begin(), llvm::toLower);
    path = lowered.str();
  }
  return std::ranges::any_of(patterns_,
                             [&](const Pattern& pattern) { return pattern.matches(path); });
}

bool PathCondition::mayMatchBelow(std::string_view folder) const {
  return shareBelow(cat(folder, '/')) != Share::None;
}

PathCondition::Share PathCondition::Pattern::shareBelow(std::string_view folderWithSlash) const {
  if (test == Test::EndsWith) return Share::Some;
  const bool openEnded = test == Test::Glob ? globText->ends_with('*') : test != Test::Is;
  if (openEnded && matches(folderWithSlash)) return Share::All;
  if (test == Test::Contains || text.starts_with(folderWithSlash)) return Share::Some;
  return test == Test::Glob && folderWithSlash.starts_with(text) ? Share::Some : Share::None;
}

PathCondition::Share PathCondition::shareBelow(std::string_view folderWithSlash) const {
  if (!patterns_.empty() && (subject_ != Subject::Path || ignoreCase_)) return Share::Some;
  Share share = logic_ == Logic::All ? Share::All : Share::None;
  const Share decisive = logic_ == Logic::All ? Share::None : Share::All;
  for (size_t index = 0; index < parts_.size() + patterns_.size() && share != decisive; ++index) {
    const Share ofPart = parts_.empty() ? patterns_[index].shareBelow(folderWithSlash)
                                        : parts_[index].shareBelow(folderWithSlash);
    share = logic_ == Logic::All ? std::min(share, ofPart) : std::max(share, ofPart);
  }
  return logic_ == Logic::Not ? Share(int(Share::All) - int(share)) : share;
}

Node conditionOfUserGlobs(const Node& globs) {
  Node any = Node::list();
  for (const std::string& typed : globs.texts()) {
    const std::string glob = normalPath(typed);
    std::vector<std::string> forms = {glob.empty() ? "*" : glob};
    if (glob.find('/') == npos && !typed.starts_with("./")) forms.push_back("*/" + glob);
    if (contains(glob, "**/")) forms.push_back(replaceAll(glob, "**/", ""));
    // A name with brackets also stands for itself.
    for (size_t count = contains(glob, "[") ? forms.size() : 0; count > 0; --count)
      forms.push_back(replaceAll(forms[count - 1], "[", "[[]"));
    for (const std::string& form : forms) {
      const Node self(Node::Kind::Text, globs.origin(), form);
      const Node content(Node::Kind::Text, globs.origin(), form + "/*");
      any.add(Node::map({{"glob", Node::list({self, content})}}));
    }
  }
  return any;
}

}  // namespace hipify
