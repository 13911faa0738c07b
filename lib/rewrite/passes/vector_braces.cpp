// `float4 v{x}` leaves y, z and w at zero in CUDA. The target's constructor copies the value to
// them, and takes no other short list, so the zeros are written out. --repair does the same where
// only types can tell.

#include <algorithm>

#include "rewrite/pass.h"
#include "source/calls.h"
#include "source/cuda_facts.h"
#include "source/number_types.h"
#include "source/variable_types.h"

namespace hipify {
namespace {

/// What the one value in braces is.
enum class Value : char { Number, Vector, Unknown };

/// The type that all members of that name in the file have, or `npos`.
size_t typeOfMember(const Source& source, size_t name) {
  size_t type = npos;
  for (const Declaration* member : source.declarations().of(source.tokens[name].text)) {
    // A constructor's `, name{x}` may pass for a declaration.
    const bool mayBeInitializer = source.tokens[member->name - 1].is(",") &&
                                  source.tokens[member->name + 1].isOneOf("{", "(");
    if (member->scope != ScopeKind::Class || member->isLocal() || mayBeInitializer) continue;
    const size_t own = withoutAliases(source, member->type);
    if (declaresIndirection(source.tokens, *member) ||
        (type != npos && !source.tokens[own].is(source.tokens[type].text)))
      return npos;
    type = own;
  }
  return type;
}

/// The last word of the type in `T{`, `T v{`, `T v = {` or a constructor's `: v{`, or `npos`.
size_t typeBefore(const Source& source, size_t brace) {
  const Tokens& tokens = source.tokens;
  const size_t name = brace - (tokens[brace - 1].is("=") ? 2 : 1);
  if (!tokens[name].isIdentifier() || source.scopes().at(brace + 1).open == brace) return npos;
  const bool mayBeMember = tokens[name - 1].isOneOf(":", ",") && name + 1 == brace &&
                           source.scopes().at(name).function == nullptr;
  if (const size_t type = mayBeMember ? typeOfMember(source, name) : npos; type != npos)
    return type;
  if (const Declaration* declared = source.declarations().at(name)) {
    const bool isObject =
        variableAt(source, name) == declared && !declaresIndirection(tokens, *declared);
    return isObject && !isMemberName(tokens, declared->type)
               ? withoutAliases(source, declared->type)
               : npos;
  }
  return name + 1 == brace && !isMemberName(tokens, name) ? withoutAliases(source, name) : npos;
}

/// Elsewhere, `float4` may well be another library's.
bool isToolkitsType(const Source& source, size_t type) {
  const auto bringsToolkit = [&](const Header& header) {
    return source.factOf(header, "includes toolkit", includesToolkit);
  };
  return !isMemberName(source.tokens, type) && !source.projectDeclares(source.tokens[type].text) &&
         (source.isDeviceSource() || includesToolkit(source) ||
          !source.headersWhere("includes toolkit", bringsToolkit).empty());
}

/// Whether a macro or a pack may make several values of what is written as one.
bool mayExpand(const Source& source, TokenRange value) {
  const Tokens& tokens = source.tokens;
  const Token first = tokens[value.first];
  if (tokens[value.last - 1].isOneOf("...", "__VA_ARGS__")) return true;
  return first.isIdentifier() &&
         source.projectDeclares(first.text, "macro", [](const Source&, const Declaration& one) {
           return one.kind == DeclarationKind::Macro;
         });
}

Value kindOf(const Source& source, TokenRange value, std::string_view vector) {
  const Tokens& tokens = source.tokens;
  if (tokens[value.first].isOneOf("-", "+") && value.size() > 1) ++value.first;
  const Token first = tokens[value.first];
  if (numberValueOf(source, value) || (value.size() == 1 && (first.kind == TokenKind::Number ||
                                                             first.kind == TokenKind::Character)))
    return Value::Number;
  // `float(x)` or `static_cast<float>(x)`
  const size_t open =
      first.is("static_cast") ? endOfTemplateName(tokens, value.first) : value.first + 1;
  if (tokens[open].is("(") && tokens[open].partner + 1 == value.last) {
    const size_t type = first.is("static_cast") ? open - 2 : value.first;
    if (numberTypeAt(source, type)) return Value::Number;
    if (tokens[type].text.ends_with(vector)) return Value::Vector;
  }
  return typeNameOf(source, value) == vector ? Value::Vector : Value::Unknown;
}

class VectorBracesPass : public Pass {
 public:
  explicit VectorBracesPass(const PassSetup& setup) : isRepaired_(setup.profile.repair) {
    setup.settings.allowKeys({});
  }

  void run(Draft& draft) const override {
    const Tokens& tokens = draft.tokens();
    if (!namesVector(tokens)) return;
    const Source& source = draft.source();
    for (const size_t brace : tokens.find("{")) {
      if (!tokens[brace].hasPartner() || tokens[brace + 1].isOneOf("}", "{", ".")) continue;
      const size_t type = typeBefore(source, brace);
      const size_t length = componentCountOf(tokens[type].text);
      if (length > 1 && !draft.isKept(tokens[brace].begin)) complete(draft, brace, type, length);
    }
  }

 private:
  static bool namesVector(const Tokens& tokens) {
    for (size_t index = 0; index < tokens.size(); ++index) {
      if (componentCountOf(tokens[index].text) > 1) return true;
    }
    return false;
  }

  void complete(Draft& draft, size_t brace, size_t type, size_t length) const {
    const Source& source = draft.source();
    const Tokens& tokens = source.tokens;
    const size_t close = tokens[brace].partner;
    std::vector<TokenRange> values = splitArguments(tokens, {brace + 1, close});
    if (values.back().empty()) values.pop_back();
    if (values.size() >= length || tokens[close - 1].is(";") ||
        std::ranges::any_of(values, &TokenRange::empty) ||
        source.dialects().at(brace) != Dialect::Shared || !isToolkitsType(source, type))
      return;

    bool isCountKnown =
        std::ranges::none_of(values, [&](TokenRange one) { return mayExpand(source, one); });
    for (size_t index = brace + 1; index <= close; ++index)
      isCountKnown &= !tokens.crossesDirective(index);
    const Value kind =
        values.size() == 1 ? kindOf(source, values[0], tokens[type].text) : Value::Number;
    if (isCountKnown && kind == Value::Number) {
      std::string zeros;
      for (size_t count = values.size(); count < length; ++count) zeros += ", 0";
      draft.insert(tokens[values.back().last - 1].end(), std::move(zeros), "vector-braces");
    } else if (values.size() == 1 && kind != Value::Vector && !tokens[brace - 1].is("=") &&
               !isRepaired_) {
      // The target's compiler refuses the other forms, so only this one is silent.
      draft.report(tokens[brace].begin,
                   {.check = "other-meaning",
                    .message = cat("if this value is one number, CUDA sets only x of the '",
                                   tokens[type].text, "' to it, but ", source.platform().title(),
                                   " sets every member; write the zeros too, or give --repair"),
                    .subject = std::string(tokens[type].text)});
    }
  }

  bool isRepaired_;
};

}  // namespace

std::unique_ptr<Pass> makeVectorBracesPass(const PassSetup& setup) {
  return std::make_unique<VectorBracesPass>(setup);
}

}  // namespace hipify
