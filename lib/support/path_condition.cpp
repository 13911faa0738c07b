#include "support/path_condition.h"

#include <algorithm>

#include <llvm/Support/GlobPattern.h>

#include "support/paths.h"
#include "support/text.h"

namespace hipify {

PathCondition::PathCondition(const Node& node) {
  if (node.isNull() || (node.isText() && node.text() == "true")) return;
  if (node.isText()) {
    test_ = Test::Any;
    if (node.text() != "false") *this = PathCondition(Test::Glob, node, Subject::Path, false);
    return;
  }
  if (node.isList()) {
    test_ = Test::Any;
    for (const Node& item : node.items()) parts_.emplace_back(item);
    return;
  }
  const std::vector<std::string> tests = {"all", "any",         "not",       "glob",
                                          "is",  "starts-with", "ends-with", "contains"};
  std::vector<std::string> keys = tests;
  keys.insert(keys.end(), {"of", "ignore-case"});
  node.allowKeys(keys);
  const auto subject = Subject(node["of"].choice({"path", "name", "folder", "extension"}));
  for (const auto& [key, value] : node.entries()) {
    const size_t position = std::ranges::find(tests, key) - tests.begin();
    if (position == tests.size()) continue;
    const auto test = Test(position);
    PathCondition& part = parts_.emplace_back();
    part.test_ = test <= Test::Not ? test : Test::Any;
    for (const Node& item : value.isList() ? value.items() : std::vector<Node>{value}) {
      part.parts_.push_back(test <= Test::Not
                                ? PathCondition(item)
                                : PathCondition(test, item, subject, node["ignore-case"].flag()));
    }
  }
}

PathCondition::PathCondition(Test test, const Node& pattern, Subject subject, bool ignoreCase)
    : test_(test), subject_(subject), ignoreCase_(ignoreCase) {
  std::string text = ignoreCase ? lowerCase(pattern.text()) : pattern.text();
  // As in Python's fnmatch, a backslash escapes nothing.
  if (test == Test::Glob) text = replaceAll(text, "\\", "\\\\");
  pattern_ = std::make_shared<const std::string>(std::move(text));
  if (test != Test::Glob) return;
  auto glob = llvm::GlobPattern::create(*pattern_);
  if (!glob) pattern.fail(cat("'", pattern.text(), "': ", llvm::toString(glob.takeError())));
  glob_ = std::make_shared<const llvm::GlobPattern>(std::move(*glob));
}

bool PathCondition::matches(std::string_view path) const {
  const auto partMatches = [&](const PathCondition& part) { return part.matches(path); };
  if (test_ == Test::All) return std::ranges::all_of(parts_, partMatches);
  if (test_ == Test::Any) return std::ranges::any_of(parts_, partMatches);
  if (test_ == Test::Not) return std::ranges::none_of(parts_, partMatches);
  if (subject_ == Subject::Name) path = fileNameOf(path);
  if (subject_ == Subject::Folder) path = folderOf(path);
  if (subject_ == Subject::Extension) path = extensionOf(path);
  return ignoreCase_ ? matchesText(lowerCase(path)) : matchesText(path);
}

bool PathCondition::matchesText(std::string_view text) const {
  switch (test_) {
    case Test::Glob:
      return glob_->match(text);
    case Test::StartsWith:
      return text.starts_with(*pattern_);
    case Test::EndsWith:
      return text.ends_with(*pattern_);
    case Test::Contains:
      return text.find(*pattern_) != kNowhere;
    default:
      return text == *pattern_;
  }
}

bool PathCondition::mayMatchBelow(std::string_view folder) const {
  return shareBelow(cat(folder, '/')) != Share::None;
}

PathCondition::Share PathCondition::shareBelow(std::string_view folderWithSlash) const {
  if (test_ <= Test::Not) {
    Share share = test_ == Test::All ? Share::All : Share::None;
    for (const PathCondition& part : parts_) {
      const Share ofPart = part.shareBelow(folderWithSlash);
      share = test_ == Test::All ? std::min(share, ofPart) : std::max(share, ofPart);
    }
    return test_ == Test::Not ? Share(int(Share::All) - int(share)) : share;
  }
  if (subject_ != Subject::Path || ignoreCase_ || test_ == Test::EndsWith) return Share::Some;
  const bool openEnded = test_ == Test::Glob ? pattern_->ends_with('*') : test_ != Test::Is;
  if (openEnded && matchesText(folderWithSlash)) return Share::All;
  if (test_ == Test::Contains) return Share::Some;
  std::string_view fixed = *pattern_;
  if (test_ == Test::Glob) fixed = fixed.substr(0, fixed.find_first_of("*?[\\"));
  const bool agree = fixed.starts_with(folderWithSlash) || folderWithSlash.starts_with(fixed);
  return agree ? Share::Some : Share::None;
}

Node conditionOfUserGlobs(const Node& globs) {
  Node any = Node::list();
  for (const std::string& typed : globs.texts()) {
    const std::string glob = normalPath(typed);
    std::vector<std::string> forms = {glob.empty() ? "*" : glob};
    if (glob.find('/') == kNowhere && !typed.starts_with("./")) forms.push_back("*/" + glob);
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
