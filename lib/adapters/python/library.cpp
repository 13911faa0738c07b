#include "adapters/python/library.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>

#include <llvm/ADT/StringRef.h>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify::python {
namespace {

using Kind = Value::Kind;

std::string boundedPath(std::string path) {
  if (path.size() > PATH_MAX)
    throw Unsupported{cat("a path past the limit of ", PATH_MAX, " bytes")};
  return path;
}

Value pathValue(std::string_view text) { return {Kind::Path, boundedPath(std::string(text))}; }

/// For results that can be far larger than all that went into them.
void expectTextSize(size_t bytes) {
  if (bytes > kMaxDataFileBytes)
    throw Unsupported{cat("a string past the limit of ", kMaxDataFileBytes >> 20, " MB")};
}

bool isLess(const Value& left, const Value& right) {
  if (!left.is(Kind::List)) return left.number() < right.number();
  return std::ranges::lexicographical_compare(left.items(), right.items(), {}, &Value::number,
                                              &Value::number);
}

bool holds(const Value& container, const Value& element) {
  if (container.is(Kind::Dict)) return container.find(element.text()) != nullptr;
  if (!container.is(Kind::List)) {
    // Linear for any two texts, which `find` is not.
    const std::string &text = container.text(), &part = element.text();
    return ::memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
  }
  return std::ranges::any_of(container.items(),
                             [&](const Value& item) { return item.equals(element); });
}

void extend(const Value& list, const Value& more) {
  for (Value& element : more.elements()) list.items().push_back(std::move(element));
}

void update(const Value& dict, const Value& source) {
  if (source.is(Kind::Dict)) {
    for (const std::string_view key : std::vector(source.keys())) dict.set(key, *source.find(key));
    return;
  }
  for (const Value& pair : source.items()) {
    if (!pair.is(Kind::List) || pair.items().size() != 2)
      throw Unsupported{"a row that is not a pair"};
    dict.set(pair.items()[0].text(), pair.items()[1]);
  }
}

/// `%s`, or `{}` and `{0}`.
std::string format(std::string_view pattern, std::string_view slot,
                   const std::vector<Value>& values) {
  std::string text;
  for (size_t next = 0; !pattern.empty(); expectTextSize(text.size())) {
    llvm::StringRef rest = pattern;
    size_t index = 0;
    if (next < values.size() && rest.consume_front(slot)) {
      text += values[next++].show();
    } else if (slot == "{}" && rest.size() > 2 && rest[0] == '{' && rest[2] == '}' &&
               !rest.substr(1, 1).getAsInteger(10, index) && index < values.size()) {
      text += values[index].show();
      rest = rest.substr(3);
    } else {
      text += pattern[0];
      rest = rest.substr(1);
    }
    pattern = rest;
  }
  return text;
}

std::optional<Value> callTextMethod(const std::string& text, std::string_view name,
                                    const Arguments& arguments) {
  if (name == "format") return format(text, "{}", arguments.positional);
  arguments.expect(0, 2);
  if (name == "lower") return lowerCase(text);
  if (name == "join") {
    const std::vector<std::string> parts = arguments[0].texts();
    expectTextSize(parts.size() * text.size());
    return join(parts, text);
  }
  if (name == "replace") {
    expectTextSize(text.size() * std::max(arguments[0].text().size(), arguments[1].text().size()));
    return replaceAll(text, arguments[0].text(), arguments[1].text());
  }
  if (name != "startswith" && name != "endswith") return std::nullopt;
  arguments.expect(1, 1);
  const auto choices =
      arguments[0].is(Kind::List) ? arguments[0].texts() : std::vector{arguments[0].text()};
  return Value::ofNumber(std::ranges::any_of(choices, [&](const std::string& choice) {
    return name == "startswith" ? text.starts_with(choice) : text.ends_with(choice);
  }));
}

std::optional<Value> callPathMethod(const std::string& path, std::string_view name,
                                    const Arguments& arguments) {
  if (name == "joinpath")
    return pathValue(joinPath(path, join(Value::list(arguments.positional).texts(), "/")));
  arguments.expect(0, 0);
  if (name == "as_posix") return path;
  if (name == "absolute") return pathValue(path.starts_with('/') ? path : absolutePath(path));
  if (name == "resolve") return pathValue(absolutePath(path));
  return std::nullopt;
}

std::optional<Value> callListMethod(const Value& list, std::string_view name,
                                    const Arguments& arguments) {
  arguments.expect(1, 1);
  std::vector<Value>& items = list.items();
  if (name == "append") {
    items.push_back(arguments[0]);
  } else if (name == "extend") {
    extend(list, arguments[0]);
  } else if (name == "remove") {
    const auto found =
        std::ranges::find_if(items, [&](const Value& item) { return item.equals(arguments[0]); });
    if (found == items.end()) throw Exception{"ValueError: the list has no such item"};
    items.erase(found);
  } else {
    return std::nullopt;
  }
  return Value();
}

std::optional<Value> callDictMethod(const Value& dict, std::string_view name,
                                    const Arguments& arguments) {
  arguments.expect(0, 2);
  if (name == "get" || name == "pop") {
    const Value* found = dict.find(arguments[0].text());
    const bool hasDefault = arguments.positional.size() == 2;
    Value result = found != nullptr ? *found : (hasDefault ? arguments[1] : Value());
    if (name == "pop" && (found != nullptr || !hasDefault)) dict.erase(arguments[0].text());
    return result;
  }
  if (name == "update") {
    update(dict, arguments[0]);
    return Value();
  }
  if (name == "keys") return Value::list(dict.elements());
  if (name == "values") return Value::list(dict.items());
  if (name != "items") return std::nullopt;
  std::vector<Value> pairs = dict.elements();
  for (size_t index = 0; index < pairs.size(); ++index)
    pairs[index] = Value::list({pairs[index], dict.items()[index]});
  return Value::list(std::move(pairs));
}

std::optional<Value> callListFunction(std::string_view name, const Arguments& arguments) {
  if (name != "any" && name != "all" && name != "sorted") return std::nullopt;
  arguments.expect(1, 1);
  std::vector<Value> items = arguments[0].elements();
  if (name == "any") return Value::ofNumber(std::ranges::any_of(items, &Value::isTrue));
  if (name == "all") return Value::ofNumber(std::ranges::all_of(items, &Value::isTrue));
  std::ranges::sort(items, {}, &Value::text);
  return Value::list(std::move(items));
}

std::optional<Value> callPathFunction(std::string_view name, const Arguments& arguments) {
  if (name == "os.path.join" || name == "pathlib.Path") {
    std::string joined;
    for (const Value& part : arguments.positional)
      joined = boundedPath(joinPath(joined, part.text()));
    return Value(name == "pathlib.Path" ? Kind::Path : Kind::Text, joined);
  }
  if (name == "os.path.dirname") return std::string(folderOf(arguments[0].text()));
  if (name == "os.path.basename") return std::string(fileNameOf(arguments[0].text()));
  if (name == "os.path.normpath") return normalPath(arguments[0].text());
  // Links are not resolved: a script that is a link still serves the tree in which it stands.
  if (name == "os.path.abspath" || name == "os.path.realpath")
    return absolutePath(arguments[0].text());
  if (name == "os.path.isdir") return Value::ofNumber(isFolder(arguments[0].text()));
  if (name == "os.path.isfile") return Value::ofNumber(isFile(arguments[0].text()));
  if (name == "os.path.exists")
    return Value::ofNumber(inspect(arguments[0].text()).kind != FileKind::Missing);
  return std::nullopt;
}

}  // namespace

Value applyOperator(std::string_view operation, const Value& left, const Value& right) {
  if (operation == "in") return Value::ofNumber(holds(right, left));
  if (operation == "==" || operation == "is") return Value::ofNumber(left.equals(right));
  if (operation == "!=") return Value::ofNumber(!left.equals(right));
  if (operation == "<") return Value::ofNumber(isLess(left, right));
  if (operation == ">") return Value::ofNumber(isLess(right, left));
  if (operation == "<=") return Value::ofNumber(!isLess(right, left));
  if (operation == ">=") return Value::ofNumber(!isLess(left, right));
  if (operation == "/" && left.is(Kind::Path))
    return pathValue(joinPath(left.text(), right.text()));
  if (operation == "%")
    return format(left.text(), "%s", right.is(Kind::List) ? right.items() : std::vector{right});
  if (operation == "+" && left.is(Kind::Text)) return left.text() + right.text();
  if (operation == "+" && left.is(Kind::List)) {
    Value sum = Value::list(left.items());
    extend(sum, right);
    return sum;
  }
  throw Unsupported{cat("'", operation, "' on ", left.describe())};
}

Value itemOf(const Value& object, const Value& index) {
  if (object.is(Kind::Symbol) && object.name() == "os.environ") {
    Value found = callFunction("os.getenv", {{index}});
    if (found.is(Kind::None)) throw Exception{"KeyError: " + index.text()};
    return found;
  }
  if (object.is(Kind::Dict)) {
    if (const Value* found = object.find(index.text())) return *found;
    throw Exception{"KeyError: " + index.text()};
  }
  const auto size = int64_t(object.items().size());
  const int64_t position = index.number() + (index.number() < 0 ? size : 0);
  if (position < 0 || position >= size) throw Exception{"IndexError"};
  return object.items()[position];
}

Value sliceOf(const Value& list, const Value& from, const Value& to) {
  const std::vector<Value>& items = list.items();
  const auto size = int64_t(items.size());
  const auto bound = [&](const Value& given, int64_t otherwise) {
    if (given.is(Kind::None)) return otherwise;
    return std::clamp<int64_t>(given.number() + (given.number() < 0 ? size : 0), 0, size);
  };
  const int64_t first = bound(from, 0);
  return Value::list({items.begin() + first, items.begin() + std::max(first, bound(to, size))});
}

Value attributeOf(const Value& object, const std::string& name) {
  if (object.is(Kind::Symbol)) {
    if (name == "pardir") return std::string("..");
    if (object.name() == "sys" && name == "platform") return std::string("linux");
    if (object.name() == "os" && name == "name") return std::string("posix");
    if (name == "sep") return std::string("/");
    return {Kind::Symbol, cat(object.name(), '.', name)};
  }
  if (object.is(Kind::Path) && name == "parent")
    return pathValue(folderOf(normalPath(object.text())));
  if (object.is(Kind::Path) && name == "name") return std::string(fileNameOf(object.text()));
  if (object.is(Kind::Path) && name == "parents") {
    Value parents = Value::list();
    for (std::string path = absolutePath(object.text()); path != "/";
         path = parents.items().back().text()) {
      parents.items().push_back(pathValue(folderOf(path)));
    }
    return parents;
  }
  if (const Value* found = object.is(Kind::Object) ? object.find(name) : nullptr) return *found;
  throw Unsupported{cat("the attribute '", name, "' of ", object.describe())};
}

Value callMethod(const Value& object, std::string_view name, const Arguments& arguments) {
  std::optional<Value> result;
  if (object.is(Kind::Text)) result = callTextMethod(object.text(), name, arguments);
  if (object.is(Kind::Path)) result = callPathMethod(object.text(), name, arguments);
  if (object.is(Kind::List)) result = callListMethod(object, name, arguments);
  if (object.is(Kind::Dict)) result = callDictMethod(object, name, arguments);
  if (!result) throw Unsupported{cat("the method '", name, "' of ", object.describe())};
  return std::move(*result);
}

Value callFunction(std::string_view name, const Arguments& arguments) {
  if (name == "print" || name == "warnings.warn" || name == "sys.path.append" ||
      name == "sys.path.insert")
    return {};
  if (auto result = callPathFunction(name, arguments)) return std::move(*result);
  if (name == "os.getenv" || name == "os.environ.get") {
    if (const char* value = std::getenv(arguments[0].text().c_str())) return std::string(value);
    const Value* otherwise = arguments.find(1, "default");
    return otherwise != nullptr ? *otherwise : Value();
  }
  if (name == "collections.OrderedDict" || name == "dict") {
    arguments.expect(0, 1);
    Value dict = Value::dict();
    if (!arguments.positional.empty()) update(dict, arguments[0]);
    return dict;
  }
  if (auto result = callListFunction(name, arguments)) return std::move(*result);
  if (name == "bool") return Value::ofNumber(arguments[0].isTrue());
  if (name == "list" || name == "tuple" || name == "set" || name == "frozenset")
    return Value::list(arguments.positional.empty() ? std::vector<Value>()
                                                    : arguments[0].elements());
  if (name == "str" || name == "os.fspath") return arguments[0].show();
  if (name == "len") return Value::ofNumber(int64_t(arguments[0].items().size()));
  if (name == "isinstance" && arguments[1].name().ends_with("Mapping"))
    return Value::ofNumber(arguments[0].is(Kind::Dict));
  if (name == "sys.exit") throw Unsupported{"a script that exits here"};
  throw Unsupported{cat("the call of '", name, "'")};
}

}  // namespace hipify::python
