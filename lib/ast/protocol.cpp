#include "ast/protocol.h"

#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/JSON.h>

#include "support/text.h"

namespace hipify::ast {
namespace {

namespace json = llvm::json;

// Each message's fields are listed once, for both directions.
#define FIELD(name) visit(#name, message.name)
#define MESSAGE(Type, ...)                                    \
  template <typename Message>                                 \
    requires std::same_as<std::remove_const_t<Message>, Type> \
  void forEachField(Message& message, const auto& visit) {    \
    __VA_ARGS__;                                              \
  }

MESSAGE(FixRules, FIELD(ownNames), FIELD(vectorOperators), FIELD(helpers), FIELD(hideCondition),
        FIELD(preferAttribute), FIELD(members), FIELD(kernelPointers), FIELD(conversions),
        FIELD(maskFunctions), FIELD(ballotFunctions), FIELD(maskType), FIELD(deviceLaunches),
        FIELD(hostOnlyPrefixes), FIELD(launchMacros), FIELD(standIns))
MESSAGE(RepairRules, FIELD(prelude), FIELD(toolkitPrefixes), FIELD(integerHandles),
        FIELD(smallHandles), FIELD(pointerHandles), FIELD(vectorTemplate), FIELD(headers),
        FIELD(pastedPrefixes))
MESSAGE(Setup, FIELD(files), FIELD(searchable), FIELD(replacedFiles), FIELD(names), FIELD(toolkit),
        FIELD(timeoutSeconds), FIELD(casts), FIELD(fixes), FIELD(rules), FIELD(repairs),
        FIELD(repairRules))
MESSAGE(Request, FIELD(setup), FIELD(file), FIELD(flags), FIELD(precompiled), FIELD(precompile),
        FIELD(parseOnly))
MESSAGE(Span, FIELD(file), FIELD(begin), FIELD(end))
MESSAGE(CastSite, FIELD(span), FIELD(spellings), FIELD(inMacroArgument))
MESSAGE(ArgumentUse, FIELD(launch), FIELD(index), FIELD(converted), FIELD(uncertain), FIELD(sites))
MESSAGE(NameUse, FIELD(span), FIELD(entity), FIELD(reach), FIELD(proves), FIELD(ambiguous))
MESSAGE(Replacement, FIELD(span), FIELD(text))
MESSAGE(Fix, FIELD(rule), FIELD(subject), FIELD(edits), FIELD(name), FIELD(scope), FIELD(vetted))
MESSAGE(Remark, FIELD(rule), FIELD(span), FIELD(message))
MESSAGE(Change, FIELD(span), FIELD(text), FIELD(order))
MESSAGE(Rename, FIELD(from), FIELD(to), FIELD(declaration))
MESSAGE(Repair, FIELD(rule), FIELD(note), FIELD(site), FIELD(changes), FIELD(openings),
        FIELD(helperUsers), FIELD(renames), FIELD(comesFirst), FIELD(scope))
MESSAGE(Problem, FIELD(site), FIELD(message), FIELD(advice), FIELD(repairs), FIELD(isSilent),
        FIELD(stopsParse), FIELD(isUnknownName))
MESSAGE(Response, FIELD(filesRead), FIELD(guessedIncludes), FIELD(errors), FIELD(firstError),
        FIELD(launches), FIELD(arguments), FIELD(names), FIELD(fixes), FIELD(remarks),
        FIELD(problems), FIELD(preludeMisleads))
MESSAGE(Remembered, FIELD(request), FIELD(stamps), FIELD(response))

#undef MESSAGE
#undef FIELD

template <typename T>
concept Scalar = std::integral<T> || std::same_as<T, std::string>;
template <typename T>
concept Map = requires { typename T::mapped_type; };

// A path or a name need not be UTF-8, but JSON must be, so bytes travel as Latin-1.
std::string narrow(llvm::StringRef text) {
  llvm::SmallVector<llvm::UTF16> points;
  llvm::convertUTF8ToUTF16String(text, points);
  return {points.begin(), points.end()};
}

template <typename T>
void write(json::OStream& out, const T& value) {
  const auto attribute = [&](llvm::StringRef name, const auto& field) {
    out.attributeBegin(name);
    write(out, field);
    out.attributeEnd();
  };
  if constexpr (std::same_as<T, std::string>) {
    out.value(latin1ToUtf8(value));
  } else if constexpr (Scalar<T>) {
    out.value(value);
  } else if constexpr (Map<T>) {
    out.object([&] {
      for (const auto& [key, item] : value) attribute(latin1ToUtf8(key), item);
    });
  } else if constexpr (std::ranges::range<T>) {
    out.array([&] {
      for (const auto& item : value) write(out, item);
    });
  } else {
    out.object([&] { forEachField(value, attribute); });
  }
}

// A field that is left out keeps its default.
template <typename T>
bool read(const json::Value& in, T& value) {
  const json::Object* object = in.getAsObject();
  bool ok = true;
  if constexpr (Scalar<T>) {
    json::Path::Root root;
    ok = json::fromJSON(in, value, root);
    if constexpr (std::same_as<T, std::string>) value = narrow(value);
  } else if constexpr (Map<T>) {
    if (!object) return false;
    for (const auto& [key, item] : *object) ok = ok && read(item, value[narrow(key)]);
  } else if constexpr (std::ranges::range<T>) {
    if (!in.getAsArray()) return false;
    for (const json::Value& item : *in.getAsArray()) ok = ok && read(item, value.emplace_back());
  } else {
    if (!object) return false;
    forEachField(value, [&](llvm::StringRef name, auto& field) {
      if (const json::Value* item = object->get(name)) ok = ok && read(*item, field);
    });
  }
  return ok;
}

}  // namespace

template <typename Message>
std::string encode(const Message& message) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  json::OStream out(stream);
  out.object([&] {
    out.attribute("version", kProtocolVersion);
    out.attributeBegin("body");
    write(out, message);
    out.attributeEnd();
  });
  return text;
}

template <typename Message>
llvm::Expected<Message> decode(llvm::StringRef text) {
  auto parsed = json::parse(text);
  if (!parsed) return parsed.takeError();
  const json::Object* envelope = parsed->getAsObject();
  Message message;
  if (!envelope || envelope->getInteger("version") != kProtocolVersion || !envelope->get("body") ||
      !read(*envelope->get("body"), message)) {
    return llvm::createStringError("not a message of version " + std::to_string(kProtocolVersion));
  }
  return message;
}

template std::string encode(const Setup&);
template std::string encode(const Request&);
template std::string encode(const Response&);
template std::string encode(const Remembered&);
template llvm::Expected<Setup> decode(llvm::StringRef);
template llvm::Expected<Request> decode(llvm::StringRef);
template llvm::Expected<Response> decode(llvm::StringRef);
template llvm::Expected<Remembered> decode(llvm::StringRef);

}  // namespace hipify::ast
