#include "ptx/lowering.h"

#include <algorithm>
#include <set>

#include <llvm/ADT/StringExtras.h>

namespace hipify::ptx {
namespace {

using llvm::StringRef;
using Shape = Operand::Shape;

constexpr std::string_view kNamespace = "hipify_ptx::";

/// A value of PTX as an expression of C++.
struct Value {
  std::string argument;
  std::string term;
  /// The letter of the constraint that would take it, or 'p' for a predicate.
  char letter = 'n';
  bool isWritable = false;
};

Value plainValue(const std::string& text, char letter) { return {text, text, letter}; }

char letterOf(const Register& one) {
  static const std::map<std::string, char> kLetters = {
      {"bool", 'p'},     {"float", 'f'},          {"double", 'd'},
      {"unsigned", 'r'}, {"unsigned short", 'h'}, {"unsigned char", 'h'}};
  const auto found = kLetters.find(one.type);
  return found == kLetters.end() ? 'l' : found->second;
}

/// PTX reckons with 64 bits, and spells a float by its bits.
std::string literalFor(StringRef number, bool isInExpression) {
  const bool isFloat = number.starts_with_insensitive("0f");
  if (isFloat || number.starts_with_insensitive("0d"))
    return cat(kNamespace, "as<", isFloat ? "float" : "double", ">(0x", number.drop_front(2), ')');
  uint64_t value = 0;
  if (number.rtrim('U').getAsInteger(0, value)) {
    double real = 0;
    if (!llvm::to_float(number, real)) throw Refusal(cat("'", number, "' is not a number"));
    return number.str();
  }
  const bool lacksMark = value > INT64_MAX && !number.ends_with("U");
  return cat(number, lacksMark ? "U" : "", isInExpression ? "LL" : "");
}

/// For each statement, whether the scope around it goes on after the last one.
std::vector<bool> lastingScopes(const std::vector<Statement>& program) {
  std::vector<bool> isLasting(program.size());
  int unopened = 0;
  for (size_t index = program.size(); index-- > 0;) {
    if (const auto* brace = std::get_if<Brace>(&program[index].content))
      unopened = *brace == Brace::Close ? unopened + 1 : std::max(unopened - 1, 0);
    isLasting[index] = unopened == 0;
  }
  return isLasting;
}

class Lowering {
 public:
  /// With `bindsOperands`, each operand is evaluated once, into a variable.
  Lowering(const AsmStatement& statement, const Context& context, bool bindsOperands)
      : statement_(statement),
        context_(context),
        bindsOperands_(bindsOperands),
        uses_(statement.operands.size()) {}

  Code run(const std::vector<Statement>& program) {
    mayAccessMemory_ = program.empty();  // Then the clobber is all that it is for.
    const std::vector<bool> isLasting = lastingScopes(program);
    for (const auto [statement, lasts] : llvm::zip(program, isLasting)) {
      if (const auto* brace = std::get_if<Brace>(&statement.content)) {
        *brace == Brace::Open ? context_.registers.open() : context_.registers.close();
      } else if (const auto* declaration = std::get_if<Declaration>(&statement.content)) {
        context_.registers.declare(*declaration, lasts && context_.isInFunction);
      } else if (const auto* label = std::get_if<Label>(&statement.content)) {
        if (!labels_.insert(variableFor(label->name)).second)
          throw Refusal(cat("it has the label '", label->name, "' twice"));
        code_.lines.push_back({variableFor(label->name) + ":;"});
      } else {
        add(std::get<Instruction>(statement.content), statement.text);
      }
    }
    if (!std::ranges::includes(labels_, targets_))
      throw Refusal("it branches to a label in another statement");
    locals_ = context_.registers.endStatement();
    return bindsOperands_ ? block() : expression(program);
  }

  /// After `run`: whether the expression evaluates each operand as often as the statement did.
  bool evaluatesAlike() const {
    return llvm::all_of(llvm::zip(statement_.operands, uses_), [](const auto& entry) {
      const auto& [operand, uses] = entry;
      return !llvm::isDigit(operand.letter) && (uses == 1 || operand.isPure);
    });
  }
  bool hasLocals() const { return !locals_.empty(); }

 private:
  static std::string variableOf(size_t operand) { return cat("ptx", operand); }

  /// A "memory" clobber matters to the instructions that may access memory.
  std::string barrier() const {
    return statement_.clobbersMemory && mayAccessMemory_ ? context_.rules.memoryBarrier() : "";
  }

  Code expression(const std::vector<Statement>& program) {
    if (code_.lines.empty()) {
      std::vector<std::string> texts;
      texts.reserve(program.size());
      for (const Statement& statement : program) texts.push_back(statement.text);
      code_.lines.push_back({"(void)0;", join(texts, " ")});
    }
    std::string& code = code_.lines[0].code;
    code.pop_back();
    if (!barrier().empty()) code = cat('(', barrier(), ", ", code, ", ", barrier(), ')');
    code_.isExpression = true;
    return std::move(code_);
  }

  Code block() {
    std::vector<Line> head, ties;
    if (!labels_.empty()) head.push_back({cat("__label__ ", llvm::join(labels_, ", "), ';')});
    for (const auto [index, operand] : llvm::enumerate(statement_.operands)) {
      const bool isTied = llvm::isDigit(operand.letter);
      if (isTied) ties.push_back({cat(numbered(index).term, " = ", variableOf(index), ';')});
    }
    // An input is a copy, since the statement may write to its variable before it reads it.
    for (const auto [index, operand] : llvm::enumerate(statement_.operands)) {
      if (uses_[index] != 0 || llvm::isDigit(operand.letter)) {
        head.push_back({cat(operand.isOutput ? "auto& " : "auto ", variableOf(index), " = ",
                            operand.argument, ';')});
      } else if (!operand.isPure) {
        head.push_back({cat("(void)", operand.term, ';')});
      }
    }
    llvm::append_range(head, ties);
    for (const Register& local : locals_) head.push_back({local.definition()});
    if (!barrier().empty()) {
      head.push_back({barrier() + ';'});
      code_.lines.push_back(head.back());
    }
    code_.lines.insert(code_.lines.begin(), head.begin(), head.end());
    return std::move(code_);
  }

  void add(Instruction instruction, const std::string& text) {
    opcode_ = instruction.opcode;
    for (Operand& operand : instruction.operands) spellOutVector(operand);
    std::string code;
    if (!instruction.guard.empty()) code = cat("if (", source(instruction.guard).argument, ") ");
    if (StringRef(opcode_).split('.').first == "bra" && instruction.operands.size() == 1) {
      code += "goto " + *targets_.insert(variableFor(instruction.operands[0].values[0])).first;
    } else if (const std::optional<std::string> own = byProfile(instruction)) {
      mayAccessMemory_ = true;
      code += *own;
    } else {
      code += byTable(instruction);
    }
    code_.lines.push_back({code + ';', text});
  }

  void spellOutVector(Operand& operand) const {
    const std::string name = operand.values[0];
    const std::vector<Register>* elements = context_.registers.find(name);
    if (operand.shape != Shape::Scalar || elements == nullptr || elements->size() == 1) return;
    operand = {Shape::Vector};
    for (size_t i = 0; i < elements->size(); ++i)
      operand.values.push_back(cat(name, '.', "xyzw"[i]));
  }

  /// A rule has no say where C++ would convert an operand that PTX takes bit for bit.
  std::optional<std::string> byProfile(const Instruction& instruction) {
    const std::optional<std::string> code = context_.rules.codeFor(opcode_);
    if (!code) return std::nullopt;
    const std::vector<int> usesBefore = uses_;
    std::vector<std::string> terms;
    for (const Operand& operand : instruction.operands) {
      if (operand.values.size() != 1) break;
      const Value value = source(operand.values[0]);
      const StringRef letters = operand.shape == Shape::Address ? "l"
                                : opcode_.ends_with(".f32")     ? "fn"
                                                                : "rlhn";
      if (!letters.contains(value.letter)) break;
      terms.push_back(value.term);
    }
    auto filled =
        terms.size() == instruction.operands.size() ? fillOperands(*code, terms) : std::nullopt;
    if (!filled) uses_ = usesBefore;
    return filled;
  }

  std::string byTable(const Instruction& instruction) {
    const auto isPredicate = [&](const std::string& value) {
      const std::vector<Register>* found =
          context_.registers.find(StringRef(value).ltrim("! ").str());
      // What is not declared is refused later, with a better reason.
      return found != nullptr ? letterOf(found->front()) == 'p' : !isOperandOrNumber(value);
    };
    const std::optional<Match> match = context_.instructions.match(instruction, isPredicate);
    if (!match) throw Refusal("", opcode_);
    const Form& form = *match->form;
    code_.families.emplace(form.family, opcode_);

    std::vector<std::string> qualifiers, arguments;
    for (const std::string& name : match->templateArguments)
      qualifiers.push_back(cat(kNamespace, name));
    for (size_t index = form.hasResult ? 1 : 0; index < instruction.operands.size(); ++index) {
      if (!form.parameters[index].isDropped)
        arguments.push_back(argumentFor(instruction.operands[index], form.parameters[index]));
    }
    const std::string call = cat(kNamespace, form.function,
                                 qualifiers.empty() ? "" : cat('<', join(qualifiers, ", "), '>'),
                                 '(', join(arguments, ", "), ')');
    return form.hasResult ? assignmentTo(instruction.operands[0], *match) + call : call;
  }

  std::string argumentFor(const Operand& operand, const Form::Parameter& parameter) {
    if (parameter.shape == Shape::Address) return addressFor(operand);
    if (parameter.takesPart) {
      const auto [whole, part] = StringRef(operand.values[0]).rsplit('.');
      if (part.size() == 2 && (part[0] == 'b' || part[0] == 'h') && llvm::isDigit(part[1])) {
        return cat(kNamespace, "Part(", source(whole).argument, part[0] == 'b' ? ", 8, " : ", 16, ",
                   part[1], ')');
      }
    }
    std::vector<std::string> items;
    items.reserve(operand.values.size());
    for (const std::string& value : operand.values) items.push_back(source(value).argument);
    return parameter.shape == Shape::Vector ? cat('{', join(items, ", "), '}') : items[0];
  }

  std::string addressFor(const Operand& operand) {
    mayAccessMemory_ = true;
    const Value base = source(operand.values[0]);
    if (base.letter == 'r' && !containsAny(opcode_, {".shared", ".local"}))
      throw Refusal("it takes an address of 32 bits outside shared and local memory", opcode_);
    if (operand.values.size() == 1) return base.argument;
    return cat(kNamespace, "Address(", base.argument, ", ", source(operand.values[1]).argument,
               ')');
  }

  /// The start of an assignment. A plain one serves where C++ keeps the bits of the result.
  std::string assignmentTo(const Operand& operand, const Match& match) {
    const bool isScalar = match.form->parameters[0].shape == Shape::Scalar;
    const StringRef plainLetters = match.firstType == "f32"   ? "pf"
                                   : match.firstType == "f64" ? "pd"
                                                              : "prh";
    std::vector<std::string> destinations;
    for (const std::string& name : operand.values) {
      if (name == "_") {
        if (isScalar) return "";
        destinations.push_back(cat(kNamespace, "Sink()"));
        continue;
      }
      const Value value = source(name);
      if (!value.isWritable) throw Refusal(cat("it writes to '", name, "', which is no output"));
      if (isScalar && plainLetters.contains(value.letter)) return value.term + " = ";
      destinations.push_back(value.argument);
    }
    return cat(kNamespace, "tie(", join(destinations, ", "), ") = ");
  }

  static bool isOperandOrNumber(StringRef value) {
    value = value.ltrim("%-(");
    return !value.empty() && llvm::isDigit(value[0]);
  }

  Value source(StringRef text) {
    if (text.consume_front("!")) return plainValue(cat('!', source(text.ltrim("! ")).term), 'p');
    size_t index = 0;
    if (text.starts_with("%") && !text.drop_front().getAsInteger(10, index)) return numbered(index);
    if (const std::vector<Register>* found = context_.registers.find(text.str()))
      return {found->front().name, found->front().name, letterOf(found->front()), true};
    if (text.starts_with("%") && !isOperandOrNumber(text)) return special(text);
    return constant(text);
  }

  Value numbered(size_t index) {
    const std::vector<AsmOperand>& operands = statement_.operands;
    if (index < operands.size() && llvm::isDigit(operands[index].letter))
      index = operands[index].letter - '0';
    if (index >= operands.size()) throw Refusal(cat("it has no operand %", index));
    const AsmOperand& operand = operands[index];
    if (!StringRef("hrlqfdn?").contains(operand.letter))
      throw Refusal(cat("'", operand.letter, "' is not a constraint of PTX"));
    ++uses_[index];
    // A statement may use the copy of an input as scratch.
    if (bindsOperands_)
      return {variableOf(index), variableOf(index), operand.letter, operand.letter != 'n'};
    return {operand.argument, operand.term, operand.letter, operand.isOutput};
  }

  Value special(StringRef name) {
    const std::string& own = context_.rules.registerFor(name.drop_front());
    if (!own.empty()) return plainValue(own, 'r');
    const SpecialRegister* known = context_.instructions.specialRegister(name.drop_front());
    if (known == nullptr) throw unknownName(name);
    code_.families.emplace(known->family, name);
    return plainValue(known->expression, 'n');
  }

  static Refusal unknownName(StringRef name) {
    return Refusal(cat("this function declares no register '", name, '\''), name.str());
  }

  Value constant(StringRef text) {
    const auto isInWord = [](char c) { return isWordByte(c) || c == '.' || c == '$'; };
    const StringRef digits = text.ltrim('-');
    const bool isSimple = llvm::all_of(text, isInWord) || llvm::all_of(digits, llvm::isDigit);
    std::string code;
    for (StringRef rest = text; !rest.empty();) {
      StringRef word = rest.take_while(isInWord);
      size_t index = 0;
      if (rest.consume_front("%") && !rest.consumeInteger(10, index)) {
        const Value value = numbered(index);
        if (value.letter != 'n')
          throw Refusal(cat("the operand '", text, "' cannot be read"), opcode_);
        code += value.term;
        continue;
      }
      if (word.empty()) {
        if (rest.empty() || !StringRef("+-*/<>&|^~() ").contains(rest[0]))
          throw Refusal(cat("the operand '", text, "' cannot be read"), opcode_);
        code += rest[0];
        rest = rest.drop_front();
        continue;
      }
      if (word == "WARP_SZ") {
        code += "32";
      } else if (llvm::isDigit(word[0]) || word[0] == '.') {
        // The sign of an exponent belongs to the number.
        if (word.ends_with_insensitive("e") && !word.starts_with_insensitive("0x") &&
            word.find_first_of("fFdD") == StringRef::npos)
          word = rest.take_front(word.size() + 1 +
                                 rest.substr(word.size() + 1).take_while(isInWord).size());
        code += literalFor(word, !isSimple);
      } else {
        throw unknownName(word);
      }
      rest = rest.drop_front(word.size());
    }
    return {code, isSimple ? code : cat('(', code, ')')};
  }

  const AsmStatement& statement_;
  const Context& context_;
  bool bindsOperands_;
  std::vector<int> uses_;  // Of each operand.
  std::string opcode_;     // Of the instruction at hand.
  bool mayAccessMemory_ = false;
  std::set<std::string> labels_;
  std::set<std::string> targets_;
  std::vector<Register> locals_;
  Code code_;
};

bool mayBeExpression(const std::vector<Statement>& program) {
  int instructions = 0;
  for (const Statement& statement : program) {
    const auto* instruction = std::get_if<Instruction>(&statement.content);
    if (std::holds_alternative<Label>(statement.content) ||
        (instruction != nullptr && (!instruction->guard.empty() || ++instructions > 1)))
      return false;
  }
  return true;
}

}  // namespace

Code lower(const std::vector<Statement>& program, const AsmStatement& statement,
           const Context& context) {
  if (mayBeExpression(program)) {
    const RegisterScopes before = context.registers;
    Lowering direct(statement, context, /*bindsOperands=*/false);
    Code code = direct.run(program);
    if (direct.evaluatesAlike() && !direct.hasLocals()) return code;
    context.registers = before;
  }
  return Lowering(statement, context, /*bindsOperands=*/true).run(program);
}

}  // namespace hipify::ptx
