#include "support/data/yaml.h"

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <unordered_set>

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "support/failure.h"
#include "support/files.h"
#include "support/limits.h"
#include "support/text.h"

namespace hipify {
namespace {

/// Builds Nodes from parser events, where duplicate keys and the cost of aliases are visible.
class NodeBuilder : public YAML::EventHandler {
 public:
  explicit NodeBuilder(const std::string& file)
      : file_(std::make_shared<std::string>(file)), document_(Node::Kind::Null, {file_}) {}

  Node takeDocument() { return std::move(document_); }

  [[noreturn]] void failAtDocument(std::string message) const {
    fail(std::move(message), *file_, documentLine_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override { documentLine_ = mark.line + 1; }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finish({Node(Node::Kind::Null, originOf(mark))}, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& text) override {
    finish({Node(Node::Kind::Text, originOf(mark), text), 1, text.size()}, anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail("an alias refers to itself", *file_, mark.line + 1);
    finish(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::List, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Node::Kind::Map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Measured {
    Node node;
    size_t nodes = 1;
    size_t bytes = 0;
    size_t depth = 0;
  };
  struct Collection {
    Measured content;
    YAML::anchor_t anchor;
    std::optional<Node> key;
    std::unordered_set<std::string> keys;
  };

  Node::Origin originOf(const YAML::Mark& mark) const { return {file_, unsigned(mark.line + 1)}; }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    open_.push_back({{Node(kind, originOf(mark))}, anchor});
    checkLimits(open_.back().content);
  }

  void close() {
    Collection done = std::move(open_.back());
    open_.pop_back();
    finish(std::move(done.content), done.anchor);
  }

  void checkLimits(const Measured& value) const {
    if (open_.size() + value.depth > kMaxNesting) {
      value.node.fail(cat("nested deeper than the limit of ", kMaxNesting));
    }
    if (value.nodes + anchored_.nodes > kMaxDataNodes ||
        value.bytes + anchored_.bytes > kMaxDataTextBytes) {
      value.node.fail(cat("past the limit of ", kMaxDataNodes, " values or ",
                          kMaxDataTextBytes >> 20, " MB of text, with aliases expanded"));
    }
  }

  void finish(Measured value, YAML::anchor_t anchor) {
    checkLimits(value);
    if (anchor != YAML::NullAnchor) {
      anchors_[anchor] = value;
      anchored_.nodes += value.nodes;
      anchored_.bytes += value.bytes;
    }
    if (open_.empty()) {
      if (value.node.isNull()) return;
      if (!document_.isNull())
        failAtDocument("a second YAML document starts here, or the indentation is wrong");
      document_ = std::move(value.node);
      return;
    }
    Collection& parent = open_.back();
    parent.content.nodes += value.nodes;
    parent.content.bytes += value.bytes;
    parent.content.depth = std::max(parent.content.depth, value.depth + 1);
    checkLimits(parent.content);
    if (parent.content.node.isList()) {
      parent.content.node.add(std::move(value.node));
    } else if (parent.key) {
      // yaml-cpp marks an empty value at the next token, which may be lines away.
      if (value.node.isNull()) value.node = Node(Node::Kind::Null, parent.key->origin());
      parent.content.node.add(parent.key->text(), std::move(value.node));
      parent.key.reset();
    } else if (parent.keys.insert(value.node.text()).second) {
      parent.key = std::move(value.node);
    } else {
      value.node.fail(cat("duplicate key '", value.node.text(), "'"));
    }
  }

  std::shared_ptr<const std::string> file_;
  std::vector<Collection> open_;
  std::map<YAML::anchor_t, Measured> anchors_;
  Measured anchored_;
  Node document_;
  unsigned documentLine_ = 0;
};

void emit(YAML::Emitter& out, const Node& node) {
  if (node.isNull()) {
    out << YAML::Null;
  } else if (node.isText()) {
    out << node.text();
  } else if (node.isList()) {
    out << YAML::BeginSeq;
    for (const Node& item : node.items()) emit(out, item);
    out << YAML::EndSeq;
  } else {
    out << YAML::BeginMap;
    for (const auto& [key, value] : node.entries()) emit(out << key, value);
    out << YAML::EndMap;
  }
}

/// yaml-cpp holds every token of a bracketed collection before it reports the first.
void checkTokenCount(std::string_view text, const std::string& fileName) {
  const auto startsToken = [](char c) { return contains(",[]{}:?&*!-\"'", {&c, 1}); };
  if (text.size() > kMaxDataNodes &&
      size_t(std::ranges::count_if(text, startsToken)) > kMaxDataNodes) {
    fail(cat("past the limit of ", kMaxDataNodes, " values and punctuation marks"), fileName);
  }
}

/// Text pasted from a web page has them, and they would make a key and its value one word.
void refuseNoBreakSpaces(const LineIndex& lines, const std::string& fileName) {
  for (unsigned number = 1; number <= lines.count(); ++number) {
    const std::string_view line = lines.line(number);
    if (line.find("\xC2\xA0") < line.find_first_of("#'\""))
      fail("this line holds a no-break space; type a plain one, or use quotes", fileName, number);
  }
}

/// Avoids two faults of yaml-cpp: it refuses a tab on a blank or comment line, and it takes a
/// quote that never closes unless the last line holds something.
std::string preparedForParser(const LineIndex& lines) {
  std::string text;
  for (unsigned number = 1; number <= lines.count(); ++number) {
    std::string_view line = lines.line(number);
    if (line.starts_with('\t') && (trimmed(line).empty() || trimmed(line).starts_with('#')))
      line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    text += line;
  }
  return text + (text.ends_with('\n') ? "#" : "\n#");
}

[[noreturn]] void failInParser(const YAML::Exception& error, const LineIndex& lines,
                               const std::string& fileName) {
  const unsigned number = std::clamp<int>(error.mark.line + 1, 1, int(lines.count()));
  const std::string_view line = lines.line(number);
  std::string cause = error.msg;
  if (cause == YAML::ErrorMsg::EOF_IN_SCALAR) cause = "a quote is never closed";
  if (contains(line.substr(0, line.find_first_not_of(" \t")), "\t"))
    cause = "indent with spaces, not tabs";
  fail("not valid YAML: " + cause, fileName, number);
}

}  // namespace

Node parseYaml(std::string_view text, const std::string& fileName) {
  // yaml-cpp does not know CR alone as a line end.
  if (contains(text, "\r") && !contains(text, "\n"))
    return parseYaml(replaceAll(text, "\r", "\n"), fileName);
  checkTokenCount(text, fileName);
  const LineIndex lines(text);
  if (const size_t zero = text.find('\0'); zero != npos)
    fail("holds NUL bytes, so it is binary or UTF-16", fileName, lines.lineOf(zero));
  refuseNoBreakSpaces(lines, fileName);
  std::istringstream stream(preparedForParser(lines));
  NodeBuilder builder(fileName);
  try {
    YAML::Parser parser(stream);
    // On some input, yaml-cpp yields empty documents without end.
    for (size_t count = 0; parser.HandleNextDocument(builder); ++count) {
      if (count == kMaxNesting) builder.failAtDocument("not valid YAML: this text is out of place");
    }
  } catch (const YAML::Exception& error) {
    failInParser(error, lines, fileName);
  }
  return builder.takeDocument();
}

Node readYaml(const std::string& path) { return parseYaml(readDataFile(path), path); }

std::string toYaml(const Node& node) {
  YAML::Emitter out;
  emit(out, node);
  return cat(out.c_str(), '\n');
}

}  // namespace hipify
