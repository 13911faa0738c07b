// Tells a fork's edit from a release's code. A digest leaves out what cannot change an output
// (layout, comments, annotations, messages) and what the reader takes as data.

#include "adapters/pytorch/module_code.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "profile/documents.h"
#include "support/text.h"

namespace hipify {
namespace {

using python::Statement;
using python::Token;

class Digest {
 public:
  explicit Digest(std::span<const Statement* const> guards) : guards_(guards) {}

  void add(const Statement& statement) {
    if (isIgnored(statement)) return;
    if (statement.keyword() == "def") {
      addSignature(statement);
    } else if (llvm::is_contained(guards_, &statement)) {
      text_ += "if";
    } else if (isAnnotated(statement)) {
      addTokens(statement.tokens.first(1));
      addTokens(statement.tokens.subspan(python::findOutsideBrackets(statement.tokens, "=")));
    } else {
      addTokens(statement.tokens);
    }
    text_ += '{';
    for (const Statement& inner : statement.body) add(inner);
    text_ += '}';
  }

  std::string text() const { return hexadecimal(uint32_t(hashOf(text_))); }

 private:
  static bool isAnnotated(const Statement& statement) {
    return statement.tokens.size() > 2 && statement.tokens[1].text == ":";
  }

  static bool isIgnored(const Statement& statement) {
    const std::string_view keyword = statement.keyword();
    // `dirs.remove("build")` and the like are the walk's rules.
    const bool steersWalk =
        keyword == "dirs" && statement.tokens.size() > 1 && statement.tokens[1].text == ".";
    if (statement.isDocstring() || steersWalk || keyword == "assert" || keyword == "print")
      return true;
    return keyword == "if" && statement.tokens.back().text == "dirs" &&
           std::ranges::all_of(statement.body, isIgnored);
  }

  void addSignature(const Statement& function) {
    for (const std::string& parameter : function.parameterNames()) {
      text_ += parameter + '=';
      if (parameter != "extensions") addTokens(function.defaultValueOf(parameter));
    }
  }

  void addTokens(std::span<const Token> tokens) {
    for (size_t index = 0; index < tokens.size(); ++index) {
      const std::string_view word = tokens[index].text;
      const bool isTrailingComma =
          word == "," && index + 1 < tokens.size() && contains(")]}", tokens[index + 1].text);
      if (isTrailingComma) continue;
      const size_t quote = text_.size() + word.find_first_of("'\"");
      text_ += word;
      if (tokens[index].kind == Token::Kind::String) text_[quote] = text_.back() = '"';
      text_ += ' ';
    }
  }

  std::span<const Statement* const> guards_;
  std::string text_;
};

/// The tokens that may be names which the statement gives a value.
std::span<const Token> namesBoundBy(const Statement& statement) {
  const std::string_view keyword = statement.keyword();
  if (keyword == "from" || keyword == "import")
    return statement.tokens.subspan(python::findOutsideBrackets(statement.tokens, "import"));
  if (keyword == "def" || keyword == "class")
    return statement.tokens.subspan(1).first(std::min<size_t>(statement.tokens.size() - 1, 1));
  const size_t equals = python::findOutsideBrackets(statement.tokens, "=");
  return statement.tokens.first(equals < statement.tokens.size() ? equals : 0);
}

class UnknownCode {
 public:
  UnknownCode(const python::Module& module, std::span<const Statement* const> guards)
      : module_(module), guards_(guards) {}

  Node find() {
    search(module_.statements());
    return found_;
  }

 private:
  /// A later definition, or one under an `if`, may replace the first. So all are looked at.
  void search(const std::vector<Statement>& block) {
    const Node& known = document_["digests"];
    for (size_t index = 0; index < block.size(); ++index) {
      const Statement& statement = block[index];
      if (statement.keyword() != "def" && statement.keyword() != "class") search(statement.body);
      for (const Token& name : namesBoundBy(statement)) {
        if (!known.has(name.text)) continue;
        Digest digest(guards_);
        if (index > 0 && block[index - 1].keyword() == "@") digest.add(block[index - 1]);
        digest.add(statement);
        if (!llvm::is_contained(known[name.text].texts(), digest.text()))
          report(name, digest.text());
      }
    }
  }

  void report(const Token& name, const std::string& digest) {
    const std::string message =
        cat('\'', name.text, "' is not as in any release that is imitated (its digest is ", digest,
            "), so the result could differ from the script's; `python -m hipify_cpp SCRIPT` "
            "falls back to the script's own code");
    found_.add(
        Node::map({{"path", module_.path()}, {"line", cat(name.line)}, {"message", message}}));
  }

  const python::Module& module_;
  std::span<const Statement* const> guards_;
  const Node document_ = builtInDocument("parts/pytorch-code", "").value();
  Node found_ = Node::list();
};

}  // namespace

Node findUnknownCode(const python::Module& hipifyPython, std::span<const Statement* const> guards) {
  return UnknownCode(hipifyPython, guards).find();
}

}  // namespace hipify
