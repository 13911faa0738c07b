#include "buildfiles/setup_script.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/flags.h"
#include "source/python_module.h"

namespace hipify::buildfiles {
namespace {

using python::Token;
using Tokens = std::span<const Token>;

bool isString(const Token& token) {
  return token.kind == Token::Kind::String && !token.text.ends_with(R"(""")") &&
         !token.text.ends_with("'''");
}

/// A string's prefix and opening quotation mark.
std::string_view openingOf(std::string_view literal) {
  return literal.substr(0, literal.find_first_of("'\"") + 1);
}

std::string contentOf(std::string_view literal) {
  literal.remove_prefix(openingOf(literal).size());
  return std::string(literal.substr(0, literal.size() - 1));
}

std::string quotedLike(std::string_view literal, std::string_view content) {
  return cat(openingOf(literal), content, openingOf(literal).back());
}

/// Only backslashes and quotation marks have escapes that matter in a flag.
std::string withoutEscapes(std::string content) {
  static const RE2 kEscape(R"(\\([\\'"]))", RE2::Latin1);
  RE2::GlobalReplace(&content, kEscape, R"(\1)");
  return content;
}

std::string withEscapes(std::string_view value, char quote) {
  return replaceAll(replaceAll(value, "\\", "\\\\"), {&quote, 1}, cat('\\', quote));
}

/// Whether the statement is `LIST.append(VALUE)` with a string, perhaps one that is added to.
bool appendsString(Tokens tokens) {
  return tokens.size() >= 6 && tokens[2].text == "append" && isString(tokens[4]) &&
         python::findOutsideBrackets(tokens.subspan(4), ")") == tokens.size() - 5;
}

class ScriptConverter {
 public:
  ScriptConverter(const python::Module& module, const Port& port) : module_(module), port_(port) {}

  Changes run() {
    if (port_.has("cuda", module_.text())) convertBlock(module_.statements());
    return std::move(changes_);
  }

 private:
  /// A block cannot lose its last statement, which may be its only one.
  enum class Place { List, Statement, LastStatement };

  /// An item of a list. Unless it begins with a string, as `"-arch=sm_" + name` does, it is syntax.
  struct Item : Word {
    Tokens tokens;
    ByteRange whole;  ///< What goes if it is dropped.
    Place place = Place::List;
  };

  size_t offsetOf(const Token& token) const { return token.text.data() - module_.text().data(); }
  ByteRange rangeOf(Tokens tokens) const {
    return {offsetOf(tokens.front()), offsetOf(tokens.back()) + tokens.back().text.size()};
  }

  ByteRange withBlanksAfter(ByteRange range, Tokens rest) const {
    const size_t next = module_.text().find_first_not_of(" \t\n", range.end);
    return {range.begin, !rest.empty() && next == offsetOf(rest[0]) ? next : range.end};
  }

  void convertBlock(std::span<const python::Statement> block) {
    for (size_t index = 0; index < block.size(); ++index) {
      // A flag and its value may be appended one after the other.
      std::vector<Item> appended;
      const Tokens first = block[index].tokens;
      for (; index < block.size() && appendsString(block[index].tokens) &&
             block[index].keyword() == first[0].text;
           ++index) {
        const Tokens tokens = block[index].tokens;
        const Tokens next = index + 1 < block.size() ? block[index + 1].tokens : Tokens();
        appended.push_back(
            itemOf(tokens.subspan(4, tokens.size() - 5), withBlanksAfter(rangeOf(tokens), next)));
        appended.back().place = next.empty() ? Place::LastStatement : Place::Statement;
      }
      if (!appended.empty()) {
        convertItems(appended, roleOf(first.first(1)));
        --index;
      } else if (!block[index].isDocstring()) {
        const size_t sign =
            llvm::find_if(first,
                          [](const Token& token) {
                            return token.text == "=" || token.text == "+=" || token.text == "(";
                          }) -
            first.begin();
        convertTokens(first, roleOf(first.first(sign)));
        convertBlock(block[index].body);
      }
    }
  }

  enum class Role { Unknown, Nvcc, Libraries, Prose };

  /// By the variable, keyword or key that a value is given to.
  Role roleOf(Tokens name) const {
    for (const Token& token : llvm::reverse(name)) {
      const std::string text = isString(token) ? contentOf(token.text) : std::string(token.text);
      if (port_.is("python-nvcc-flags", text)) return Role::Nvcc;
      if (port_.is("python-libraries", text)) return Role::Libraries;
      if (port_.is("python-prose", text)) return Role::Prose;
    }
    return Role::Unknown;
  }

  Item itemOf(Tokens tokens, ByteRange whole) const {
    // What is added to the string is as good as a variable in it.
    const std::string text = contentOf(tokens[0].text) + (tokens.size() > 1 ? "${}" : "");
    return {{"", text, offsetOf(tokens[0])}, tokens, whole};
  }

  void convertTokens(Tokens tokens, Role role) {
    for (size_t index = 0; index < tokens.size(); ++index) {
      const Token& token = tokens[index];
      if (token.text == "[" || token.text == "(" || token.text == "{") {
        const Tokens rest = tokens.subspan(index + 1);
        const std::string_view closer = token.text == "[" ? "]" : token.text == "(" ? ")" : "}";
        const Tokens inner = rest.first(python::findOutsideBrackets(rest, closer));
        const bool follows =
            index > 0 &&
            !llvm::is_contained({"in", "return", "else", "or"}, tokens[index - 1].text) &&
            (tokens[index - 1].kind == Token::Kind::Name || contains(")]", tokens[index - 1].text));
        if (follows && token.text == "[") {
          convertKeys(inner);
        } else {
          const Role own = follows ? roleOf(tokens.subspan(index - 1, 1)) : Role::Unknown;
          convertSequence(inner, own == Role::Prose ? own : role, token.text == "[");
        }
        index += inner.size() + 1;
      } else if (isString(token) && role != Role::Prose) {
        const Word word{"", contentOf(token.text), offsetOf(token)};
        reportNvccFlags(word);
        replaceString(token, converted(word));
      } else if (const Node& renamed = port_["python"]["names"][token.text]; renamed.isText()) {
        changes_.edits.push_back({rangeOf({&token, 1}), renamed.text()});
      }
    }
  }

  void reportNvccFlags(const Word& word) {
    reportUnconvertedNvcc(word, port_, changes_);
    if (word.text.starts_with('-') && hasNvccFlag(port_, nvcc::splitCommandLine(word.text)))
      changes_.warn(word.at, word.text, "is not converted, since it is no item of a list of flags");
  }

  /// A key is no program's name and no flag.
  void convertKeys(Tokens tokens) {
    if (tokens.size() != 1 || !isString(tokens[0])) return convertTokens(tokens, Role::Unknown);
    const Node& renamed = port_["python"]["keys"][contentOf(tokens[0].text)];
    if (renamed.isText()) replaceString(tokens[0], renamed.text());
  }

  void convertSequence(Tokens tokens, Role role, bool isList) {
    std::vector<Item> items;
    while (!tokens.empty()) {
      const size_t comma = python::findOutsideBrackets(tokens, ",");
      const Tokens item = tokens.first(comma);
      const Tokens withComma = tokens.first(std::min(comma + 1, tokens.size()));
      tokens = tokens.subspan(withComma.size());
      const size_t sign =
          std::min(python::findOutsideBrackets(item, ":"), python::findOutsideBrackets(item, "="));
      if (item.empty()) continue;
      const ByteRange whole = withBlanksAfter(rangeOf(withComma), tokens);
      if (sign < item.size()) {
        convertKeys(item.first(sign));
        convertTokens(item.subspan(sign + 1), roleOf(item.first(sign)));
        if (sign == 1 && isString(item[0]) && contentOf(item[0].text) == "nvcc")
          addDefines(item.subspan(sign + 1));
      } else if (isList && role != Role::Prose && isString(item[0]) &&
                 (item.size() == 1 || contains("+%.", item[1].text))) {
        items.push_back(itemOf(item, whole));
      } else {
        items.push_back({{"", "${}", offsetOf(item[0]), true}, item, whole});
      }
    }
    convertItems(items, role);
  }

  void addDefines(Tokens value) {
    Texts flags = nvcc::splitCommandLine(port_.filledText(port_["python"]["flags"]));
    for (std::string& flag : flags) flag = withEscapes(flag, '"');
    std::erase_if(flags, [&](const std::string& flag) { return contains(module_.text(), flag); });
    const bool isList =
        !value.empty() && (value[0].text == "[" || roleOf(value.first(1)) == Role::Nvcc);
    if (flags.empty() || !isList) return;
    const size_t at = offsetOf(value[0]);
    const std::string items = cat('"', join(flags, "\", \""), '"');
    changes_.edits.insert(changes_.edits.begin(), {{at, at}, cat('[', items, "] + ")});
  }

  void convertItems(std::vector<Item>& items, Role role) {
    std::vector<Word*> words;
    words.reserve(items.size());
    for (Item& item : items) words.push_back(&item);
    const FlagSyntax syntax{
        .unquote = withoutEscapes, .spell = [](const Texts& flags, const Word& word) {
          const std::string_view literal = static_cast<const Item&>(word).tokens[0].text;
          return withEscapes(join(flags, "\n"), literal.back());
        }};
    convertFlags(words, role == Role::Nvcc ? Reader::Nvcc : Reader::Unknown, syntax, port_,
                 changes_);
    // An option that is left with nothing but its value gives way to that item.
    for (size_t index = 0; index + 1 < items.size(); ++index) {
      Item& value = items[index + 1];
      if (items[index].isSyntax || !items[index].text.ends_with("${}") ||
          items[index].tokens.size() > 1)
        continue;
      value.text = value.isSyntax ? "${}" : items[index].text;
      items[index].drop();
    }
    for (Item& item : items) {
      if (role == Role::Libraries) convertLibrary(item);
      if (item.isSyntax && !item.isDropped()) {
        convertTokens(item.tokens, role);
      } else {
        write(item);
      }
    }
  }

  void convertLibrary(Item& item) {
    const nvcc::Library* library = port_.options().findLibrary(item.text);
    if (library == nullptr) return;
    if (library->isMissing) changes_.warn(item.at, item.text, kMissingLibrary);
    item.text = join(library->replacements, "\n");
    if (item.text.empty()) item.drop();
  }

  /// The flags that take an item's place have line ends between them.
  void write(const Item& item) {
    if (item.isDropped())
      return changes_.edits.push_back(
          {item.whole, item.place == Place::LastStatement ? "pass" : ""});
    const Token& literal = item.tokens[0];
    const std::string text = converted({"", replaceAll(item.text, "${}", ""), item.at});
    if (item.place != Place::List && contains(text, "\n")) {
      const Token& method = (&literal)[-2];
      const size_t end = rangeOf(item.tokens).end;
      changes_.edits.push_back({{offsetOf(method), offsetOf(literal)}, "extend(["});
      replaceString(literal, text);
      changes_.edits.push_back({{end, end}, "]"});
    } else {
      replaceString(literal, text);
    }
    convertTokens(item.tokens.subspan(1), Role::Unknown);
  }

  std::string converted(const Word& word) {
    const Node& facts = port_["python"];
    if (port_.is("python-version-probe", word.text))
      changes_.warn(
          word.at, word.text,
          "may ask the compiler for CUDA's release; check what the script makes of its answer");
    if (port_.is("nvidia-program", word.text))
      changes_.warn(word.at, word.text, "is a program of NVIDIA's, and is not converted");
    if (port_.is("root-variable", word.text)) return facts["root-variable"].text();
    const std::string text =
        port_.withNewPaths(word, word.text, port_.filledText(facts["root"]), changes_);
    if (port_.namesNvcc(text))
      return cat(text.substr(0, text.rfind("nvcc")), facts["compiler"].text());
    if (!port_.furtherPattern(text).empty())
      changes_.warn(word.at, text,
                    cat("does not find the renamed sources; add ", port_.furtherPattern(text)));
    return contains(text, ".") ? port_.withNewExtensions(text) : text;
  }

  void replaceString(const Token& literal, const std::string& content) {
    if (content == contentOf(literal.text)) return;
    const std::string between = cat(openingOf(literal.text).back(), ", ", openingOf(literal.text));
    changes_.edits.push_back(
        {rangeOf({&literal, 1}), quotedLike(literal.text, replaceAll(content, "\n", between))});
  }

  const python::Module& module_;
  const Port& port_;
  Changes changes_;
};

}  // namespace

Changes convertSetupScript(std::string text, const Port& port) {
  const python::Module module("", std::move(text));
  return ScriptConverter(module, port).run();
}

}  // namespace hipify::buildfiles
