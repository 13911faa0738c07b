// The inline assembly of ROCm's own headers: compiler barriers, waits, and loads and stores that
// bypass a cache.
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/Support/Regex.h>

#include "emulate/compiler/lowering.h"
#include "support/llvm_compat.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

bool isWait(StringRef line) { return line.starts_with("s_wait") || line.starts_with("s_nop"); }

/// The lines that do something, without comments.
SmallVector<StringRef> statementsOf(StringRef text) {
  SmallVector<StringRef> statements;
  for (StringRef line : split(text, '\n')) {
    line = line.split(';').first.split("//").first.trim();
    if (!line.empty() && !isWait(line)) statements.push_back(line);
  }
  return statements;
}

class AssemblyLowering {
 public:
  AssemblyLowering(Lowering& lowering, CallInst& call)
      : lowering_(lowering),
        call_(call),
        assembly_(*cast<InlineAsm>(call.getCalledOperand())),
        builder_(&call) {}

  void run() {
    const SmallVector<StringRef> statements = statementsOf(assembly_.getAsmString());
    if (statements.empty()) return passThrough();
    if (statements.size() == 1 && (loadOrStore(statements[0]) || multiplyAdd(statements[0])))
      return;
    const std::string quoted = "'" + statements[0].str() + "'";
    static const Regex amdMnemonic("^(v|s|ds|flat|global|scratch|buffer|tbuffer|image)_");
    if (amdMnemonic.match(statements[0])) return lowering_.refuse(call_, "the assembly " + quoted);
    lowering_.error(
        lowering_.where(call_),
        "the assembly " + quoted + " is not an instruction of " + lowering_.gpu.processor);
    finish({});
  }

 private:
  /// Replaces the statement by its outputs. Those that are not given are undefined.
  void finish(ArrayRef<Value*> outputs) {
    Type* type = call_.getType();
    Value* result = type->isVoidTy() ? nullptr : UndefValue::get(type);
    for (const auto [index, output] : enumerate(outputs)) {
      if (!output) continue;
      result = !type->isStructTy()
                   ? reinterpret(builder_, output, type)
                   : builder_.CreateInsertValue(
                         result, reinterpret(builder_, output, type->getStructElementType(index)),
                         index);
    }
    replace(call_, result);
  }

  /// Nothing runs, so each output is the input that shares its register.
  void passThrough() {
    const InlineAsm::ConstraintInfoVector constraints = assembly_.ParseConstraints();
    SmallVector<Value*> operands;
    unsigned next = 0;
    for (const InlineAsm::ConstraintInfo& constraint : constraints) {
      operands.push_back(constraint.hasArg() ? call_.getArgOperand(next++) : nullptr);
    }
    SmallVector<Value*> outputs;
    for (const InlineAsm::ConstraintInfo& constraint : constraints) {
      if (constraint.Type != InlineAsm::isOutput || constraint.isIndirect) continue;
      outputs.push_back(constraint.hasMatchingInput() ? operands[constraint.MatchingInput]
                                                      : nullptr);
    }
    // With the compiler held back, lockstep is what orders the lanes' accesses.
    if (outputs.empty() || StringRef(assembly_.getConstraintString()).contains("~{memory}")) {
      lowering_.meet(builder_, "meet");
    }
    finish(outputs);
  }

  bool loadOrStore(StringRef statement) {
    static const Regex form(
        "^(flat|global|ds)_(load|read|store|write)_([a-z0-9]+) +[$]0, *[$]1(,? +off)?"
        "( +(glc|slc|dlc|sc0|sc1|nt|(th|scope):[A-Z_]+))*$");
    SmallVector<StringRef> parts;
    if (!form.match(statement, &parts)) return false;
    const unsigned bits = NameSwitch<unsigned>(parts[3])
                              .when({"byte", "ubyte", "sbyte", "b8", "u8", "i8"}, 8)
                              .when({"short", "ushort", "sshort", "b16", "u16", "i16"}, 16)
                              .when({"dword", "b32"}, 32)
                              .when({"dwordx2", "b64"}, 64)
                              .when({"dwordx4", "b128"}, 128)
                              .otherwise(0);
    const bool loads = parts[2] == "load" || parts[2] == "read";
    if (bits == 0 || call_.arg_size() < (loads ? 1 : 2) || call_.getType()->isVoidTy() == loads) {
      return false;
    }
    Value* address = call_.getArgOperand(0);
    if (!address->getType()->isPointerTy()) {
      address = builder_.CreateIntToPtr(
          address, builder_.getPtrTy(parts[1] == "ds" ? kSharedAddressSpace : 0));
    }
    Type* type = builder_.getIntNTy(bits);
    if (!loads) {
      builder_.CreateAlignedStore(reinterpret(builder_, call_.getArgOperand(1), type), address,
                                  Align(1), true);
      finish({});
      return true;
    }
    Value* value = builder_.CreateAlignedLoad(type, address, Align(1), true);
    if (is_contained({"sbyte", "sshort", "i8", "i16"}, parts[3])) {
      value = builder_.CreateSExt(value, builder_.getInt32Ty());
    }
    finish({value});
    return true;
  }

  /// rocRAND's generators use this one, and ignore its carry.
  bool multiplyAdd(StringRef statement) {
    if (statement != "v_mad_u64_u32 $0, $1, $2, $3, $4") return false;
    const auto takesSum = [](const User* user) {
      const auto* part = dyn_cast<ExtractValueInst>(user);
      return part && (part->getIndices()[0] == 0 || part->use_empty());
    };
    if (call_.arg_size() != 3 || !all_of(call_.users(), takesSum)) return false;
    const auto wide = [&](int index) {
      return reinterpret(builder_, call_.getArgOperand(index), builder_.getInt64Ty());
    };
    Value* product = builder_.CreateMul(wide(0), wide(1));
    finish({builder_.CreateAdd(product, wide(2))});
    return true;
  }

  Lowering& lowering_;
  CallInst& call_;
  const InlineAsm& assembly_;
  Builder builder_;
};

}  // namespace

void lowerInlineAssembly(Lowering& lowering, Function& function) {
  for (CallInst* call : instructionsOf<CallInst>(function)) {
    if (call->isInlineAsm()) AssemblyLowering(lowering, *call).run();
  }
}

}  // namespace hipify::emulate
