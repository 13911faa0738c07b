#include "ptx/translation.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/raw_ostream.h>

#include "support/search/regex.h"

namespace hipify::ptx {
namespace {

constexpr size_t kMostSpellings = 256;
constexpr size_t kColumns = 100;

/// Appends the code as one statement of a block.
void appendStatement(Code& whole, const Code& part) {
  whole.families.insert(part.families.begin(), part.families.end());
  for (const Line& line : part.lines) {
    const bool isDirective = line.code.starts_with('#');
    whole.lines.push_back(
        {cat(isDirective ? "" : "  ", line.code, part.isExpression ? ";" : ""), line.ptx});
  }
}

std::string conditionFor(const AsmStatement& statement, const std::vector<size_t>& choices) {
  std::vector<std::string> tests;
  for (const auto [unknown, choice] : llvm::zip(statement.unknowns, choices)) {
    std::string value;
    llvm::raw_string_ostream(value).write_escaped(unknown.values[choice]);
    tests.push_back(unknown.isNumber
                        ? cat(unknown.expression, " == ", value)
                        : cat("hipify_ptx::same(", unknown.expression, ", \"", value, "\")"));
  }
  return tests.size() > 1 ? cat('(', join(tests, " && "), ')') : tests[0];
}

/// Steps to the next combination of values. False after the last.
bool advance(const AsmStatement& statement, std::vector<size_t>& choices) {
  for (size_t index = 0; index < choices.size(); ++index) {
    if (++choices[index] < statement.unknowns[index].values.size()) return true;
    choices[index] = 0;
  }
  return false;
}

class Translator {
 public:
  Translator(const Source& source, const Context& context)
      : source_(source), context_(context), after_(context.registers) {}

  Outcome run(TokenRange content) {
    std::vector<size_t> tokens;
    for (size_t index = content.first; index < content.last; ++index) tokens.push_back(index);
    isInMacro_ = source_.tokens[content.last].inDirective;
    try {
      outcome_.code = translateBranches(tokens);
      context_.registers = after_;
    } catch (const Refusal& refusal) {
      if (outcome_.opcode.empty()) return {};
      if (!refusal.subject.empty()) outcome_.opcode = refusal.subject;
      outcome_.reason = refusal.what();
    }
    return std::move(outcome_);
  }

 private:
  /// An `#if` within the statement stays, around the code for each of its branches.
  Code translateBranches(const std::vector<size_t>& indexes) {
    const Tokens& tokens = source_.tokens;
    const auto directive =
        std::ranges::find_if(indexes, [&](size_t index) { return tokens[index].inDirective; });
    if (isInMacro_ || directive == indexes.end()) return translateSpellings(indexes);

    const Branch* test = source_.conditionals().testAt(*directive);
    const Directive* end =
        test != nullptr ? tokens.directiveOf(test->chain->tokens().last) : nullptr;
    if (end == nullptr || test != test->chain->branches[0] || end->last > indexes.back() + 1) {
      noteOpcode(statementOf(indexes));
      throw Refusal("a directive cuts through it");
    }
    const TokenRange chain{*directive, end->last};
    std::vector<std::pair<std::string, TokenRange>> branches;
    branches.reserve(test->chain->branches.size() + 1);
    for (const Branch* branch : test->chain->branches)
      branches.emplace_back(tokens.textOf(branch->directive), branch->tokens);
    if (test->chain->branches.back()->directive.name != "else")
      branches.emplace_back("#else", TokenRange());

    Code whole;
    std::vector<Code> parts;
    for (const auto& [line, kept] : branches) {
      std::vector<size_t> chosen = indexes;
      std::erase_if(chosen,
                    [&](size_t index) { return chain.contains(index) && !kept.contains(index); });
      whole.lines.push_back({line});
      appendStatement(whole, parts.emplace_back(translateBranches(chosen)));
    }
    whole.lines.push_back({"#endif"});
    const auto isLikeFirst = [&](const Code& part) { return part.lines == parts[0].lines; };
    return std::ranges::all_of(parts, isLikeFirst) ? parts[0] : whole;
  }

  /// Where macros or template arguments make part of the string, the compiler compares them with
  /// the values that they are known to take, and refuses any other.
  Code translateSpellings(const std::vector<size_t>& indexes) {
    const AsmStatement statement = statementOf(indexes);
    noteOpcode(statement);
    if (outcome_.opcode.empty() || !statement.fault.empty()) throw Refusal(statement.fault);
    std::vector<size_t> choices(statement.unknowns.size());
    if (choices.empty()) return translateText(statement, choices);

    const bool isGuessed = std::ranges::any_of(statement.unknowns, &Unknown::isGuessed);
    std::vector<std::pair<Code, std::vector<std::string>>> cases;
    std::vector<std::string> conditions;
    do {
      try {
        Code code = translateText(statement, choices);
        auto alike =
            std::ranges::find_if(cases, [&](auto& one) { return one.first.lines == code.lines; });
        if (alike == cases.end())
          alike = cases.emplace(alike, std::move(code), std::vector<std::string>());
        alike->second.push_back(conditions.emplace_back(conditionFor(statement, choices)));
      } catch (const Refusal&) {
        if (!isGuessed || spellings_ > kMostSpellings) throw;
      }
    } while (advance(statement, choices));
    if (cases.empty()) throw Refusal("a template argument makes part of its text");

    Code whole{{{cat("static_assert(", join(conditions, " || "),
                     ", \"this PTX was translated for other values\");")}}};
    for (const auto& [code, when] : cases) {
      whole.lines.push_back(
          {cases.size() == 1 ? "{" : cat("if constexpr (", join(when, " || "), ") {")});
      appendStatement(whole, code);
      whole.lines.push_back({"}"});
    }
    return whole;
  }

  Code translateText(const AsmStatement& statement, const std::vector<size_t>& choices) {
    if (++spellings_ > kMostSpellings) throw Refusal("its macros spell it in too many ways");
    RegisterScopes registers = context_.registers;
    Code code = lower(parse(statement.text(choices)), statement,
                      {context_.instructions, context_.rules, registers, context_.isInFunction});
    after_ = std::move(registers);
    return code;
  }

  AsmStatement statementOf(const std::vector<size_t>& indexes) const {
    std::vector<Token> tokens;
    for (const size_t index : indexes) {
      if (isInMacro_ || !source_.tokens[index].inDirective) tokens.push_back(source_.tokens[index]);
    }
    return {source_, tokens};
  }

  void noteOpcode(const AsmStatement& statement) {
    if (!outcome_.opcode.empty()) return;
    const std::string text = statement.sampleText();
    outcome_.opcode = telltaleOpcode(text);
    // Where an unknown macro holds the opcode, the constraints that only PTX has must tell.
    const auto isOfPtx = [](const AsmOperand& one) {
      return one.letter == 'l' || one.letter == 'h';
    };
    if (outcome_.opcode.empty() && !statement.unknowns.empty() && contains(text, ";") &&
        std::ranges::any_of(statement.operands, isOfPtx))
      outcome_.opcode = statement.unknowns[0].expression;
    // An empty statement only holds the optimizer back, but other compilers refuse its constraints.
    const auto isRefused = [&](const AsmOperand& one) { return isOfPtx(one) || one.letter == 'f'; };
    if (trimmed(text).empty() && statement.unknowns.empty() &&
        std::ranges::any_of(statement.operands, isRefused))
      outcome_.opcode = "asm";
  }

  const Source& source_;
  const Context& context_;
  RegisterScopes after_;
  bool isInMacro_ = false;
  size_t spellings_ = 0;
  Outcome outcome_;
};

/// The code and its comment, which goes above it if they do not fit side by side.
std::string withComment(const Line& line, std::string_view newLine, bool commentLeads) {
  if (line.ptx.empty()) return line.code;
  const std::string comment = cat("/* ", replaceAll(line.ptx, "*/", "* /"), " */");
  if (newLine.size() + line.code.size() + comment.size() <= kColumns)
    return commentLeads ? cat(comment, ' ', line.code) : cat(line.code, "  ", comment);
  return cat(line.code.substr(0, line.code.find_first_not_of(' ')), comment, newLine, line.code);
}

}  // namespace

Outcome translate(const Source& source, TokenRange content, const Context& context) {
  return Translator(source, context).run(content);
}

std::set<std::string> memberNamesIn(const Code& code) {
  static const RE2 kMember(R"((?:::|\.)([A-Za-z_]\w*))", RE2::Latin1);
  std::set<std::string> names;
  for (const Line& line : code.lines) {
    re2::StringPiece rest = pieceOf(line.code);
    for (std::string name; RE2::FindAndConsume(&rest, kMember, &name);) names.insert(name);
  }
  return names;
}

std::string layOut(const Code& code, const Place& place) {
  const std::string newLine = cat(place.lineEnd, place.indentation);
  if (code.isExpression) {
    Line line = code.lines[0];
    if (place.guardsCommas && contains(line.code, ",")) line.code = cat('(', line.code, ')');
    return withComment(line, newLine, /*commentLeads=*/true);
  }
  std::string text = place.guardsCommas ? "__extension__({" : "do {";
  const std::string inner = newLine + "  ";
  for (const Line& line : code.lines) {
    text += line.code.starts_with('#') ? cat(place.lineEnd, line.code)
                                       : inner + withComment(line, inner, /*commentLeads=*/false);
  }
  return cat(text, newLine, place.guardsCommas ? "})" : "} while (0)");
}

}  // namespace hipify::ptx
