// The host's back end takes the GPU's address spaces for one, with pointers of 64 bits. What is
// left to do is to place shared memory, and to convert wherever a pointer's 32 bits can be seen.
#include <algorithm>

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/Utils/Local.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/ReplaceConstant.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

bool isNarrowPointer(const Type* type) {
  return type->isPointerTy() && (type->getPointerAddressSpace() == kSharedAddressSpace ||
                                 type->getPointerAddressSpace() == kPrivateAddressSpace);
}

bool holdsNarrowPointer(const Type* type) {
  return isNarrowPointer(type) || any_of(type->subtypes(), holdsNarrowPointer);
}

Value* pointerInWindow(Builder& builder, Value* offset, Type* type) {
  const bool isShared = type->getPointerAddressSpace() == kSharedAddressSpace;
  offset = builder.CreateZExt(builder.CreateZExtOrTrunc(offset, builder.getInt32Ty()),
                              builder.getInt64Ty());
  Value* address = builder.CreateOr(offset, isShared ? abi::kSharedWindow : abi::kPrivateWindow);
  // As a constant, the cast would be folded to 32 bits again.
  return builder.Insert(new IntToPtrInst(address, type));
}

/// The kernel, and each function that it may call.
SetVector<Function*> reachableFrom(Function& kernel) {
  SetVector<Function*> reached;
  reached.insert(&kernel);
  for (size_t next = 0; next < reached.size(); ++next) {
    for (CallInst* call : instructionsOf<CallInst>(*reached[next])) {
      if (auto* callee = dyn_cast<Function>(call->getCalledOperand())) {
        reached.insert(callee);
        continue;
      }
      for (Function& any : *kernel.getParent()) {
        if (!isKernel(any) && any.hasAddressTaken()) reached.insert(&any);
      }
    }
  }
  return reached;
}

/// A kernel knows the offsets of its variables. It leaves them in slots for the functions that it
/// calls, which other kernels may share.
class SharedLayout {
 public:
  explicit SharedLayout(Lowering& lowering) : lowering_(lowering) {
    for (GlobalVariable& variable : lowering.module.globals()) {
      if (variable.getAddressSpace() == kSharedAddressSpace) variables_.push_back(&variable);
    }
    convertUsersOfConstantsToInstructions(
        SmallVector<Constant*>(variables_.begin(), variables_.end()));
    for (GlobalVariable* variable : variables_) {
      variable->removeDeadConstantUsers();
      for (User* user : variable->users()) {
        if (auto* use = dyn_cast<Instruction>(user)) used_[use->getFunction()].insert(variable);
      }
    }
  }

  /// Gives the size of the static part, after which the dynamic part begins.
  uint64_t place(Function& kernel) {
    SetVector<GlobalVariable*> needed;
    SmallPtrSet<GlobalVariable*, 8> neededByCallees;
    for (Function* function : reachableFrom(kernel)) {
      for (GlobalVariable* variable : used_.lookup(function)) {
        needed.insert(variable);
        if (function != &kernel) neededByCallees.insert(variable);
      }
    }
    const DataLayout& layout = lowering_.module.getDataLayout();
    const auto alignment = [&](const GlobalVariable* variable) {
      return layout.getValueOrABITypeAlignment(variable->getAlign(), variable->getValueType());
    };
    SmallVector<GlobalVariable*> ordered = needed.takeVector();
    stable_sort(ordered, [&](auto* a, auto* b) { return alignment(a) > alignment(b); });
    DenseMap<GlobalVariable*, uint64_t> offsets;
    uint64_t size = 0;
    Align dynamicAlignment;
    for (GlobalVariable* variable : ordered) {
      if (variable->isDeclaration()) {
        dynamicAlignment = std::max(dynamicAlignment, alignment(variable));
      } else {
        offsets[variable] = alignTo(size, alignment(variable));
        size = offsets[variable] + layout.getTypeAllocSize(variable->getValueType());
      }
    }
    size = alignTo(size, dynamicAlignment);

    Builder builder(&*kernel.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    for (GlobalVariable* variable : ordered) {
      Value* address = builder.getInt64(abi::kSharedWindow +
                                        (variable->isDeclaration() ? size : offsets[variable]));
      if (neededByCallees.contains(variable)) builder.CreateStore(address, slot(variable));
      substitute(builder, variable, address);
    }
    return size;
  }

  void finish() {
    for (Function& function : lowering_.module) {
      if (isKernel(function) || !used_.contains(&function)) continue;
      Builder builder(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
      for (GlobalVariable* variable : used_[&function]) {
        substitute(builder, variable, builder.CreateLoad(builder.getInt64Ty(), slot(variable)));
      }
    }
    for (GlobalVariable* variable : variables_) {
      variable->replaceAllUsesWith(PoisonValue::get(variable->getType()));
      variable->eraseFromParent();
    }
  }

 private:
  GlobalVariable* slot(GlobalVariable* variable) {
    GlobalVariable*& slot = slots_[variable];
    Type* word = Type::getInt64Ty(variable->getContext());
    if (!slot) slot = lowering_.table(word, {ConstantInt::get(word, 0)});
    return slot;
  }

  static void substitute(Builder& builder, GlobalVariable* variable, Value* address) {
    Value* generic = builder.Insert(new IntToPtrInst(address, builder.getPtrTy()));
    const Function* function = builder.GetInsertBlock()->getParent();
    variable->replaceUsesWithIf(builder.CreateAddrSpaceCast(generic, variable->getType()),
                                [&](Use& use) {
                                  const auto* user = dyn_cast<Instruction>(use.getUser());
                                  return user && user->getFunction() == function;
                                });
  }

  Lowering& lowering_;
  std::vector<GlobalVariable*> variables_;
  DenseMap<const Function*, SetVector<GlobalVariable*>> used_;
  DenseMap<GlobalVariable*, GlobalVariable*> slots_;
};

/// Puts an instruction in the place of each constant that is an offset in a window.
void widenConstants(Instruction& instruction) {
  if (isa<ICmpInst>(instruction)) return;
  for (Use& operand : instruction.operands()) {
    auto* constant = dyn_cast<Constant>(operand);
    if (!constant || !isNarrowPointer(constant->getType())) continue;
    const DataLayout& layout = instruction.getModule()->getDataLayout();
    APInt offset(32, 0);
    const Value* base = constant->stripAndAccumulateConstantOffsets(layout, offset, true);
    if (Operator::getOpcode(base) == Instruction::IntToPtr) {
      const auto* start = dyn_cast<ConstantInt>(cast<Operator>(base)->getOperand(0));
      if (!start) continue;
      offset += start->getValue().zextOrTrunc(32);
    } else if (!isa<ConstantPointerNull>(base) || base->getType() != constant->getType()) {
      continue;
    }
    auto* phi = dyn_cast<PHINode>(&instruction);
    Builder builder(phi ? phi->getIncomingBlock(operand)->getTerminator() : &instruction);
    Value* pointer = pointerInWindow(builder, builder.getInt(offset), constant->getType());
    if (phi) {
      phi->setIncomingValueForBlock(phi->getIncomingBlock(operand), pointer);
    } else {
      operand = pointer;
    }
  }
}

bool isGenericNull(const Value* value) {
  const auto* conversion = dyn_cast<AddrSpaceCastOperator>(value);
  return conversion && isa<ConstantPointerNull>(conversion->getPointerOperand());
}

Value* widen(Instruction& instruction) {
  const DataLayout& layout = instruction.getModule()->getDataLayout();
  Builder builder(&instruction);
  Type* type = instruction.getType();
  Type* narrow = builder.getInt32Ty();
  if (auto* local = dyn_cast<AllocaInst>(&instruction)) {
    Type* bytes =
        ArrayType::get(builder.getInt8Ty(), layout.getTypeAllocSize(local->getAllocatedType()));
    AllocaInst* onHost = builder.CreateAlloca(bytes, 0, local->getArraySize());
    onHost->setAlignment(local->getAlign());
    return builder.CreateAddrSpaceCast(onHost, type);
  }
  if (auto* element = dyn_cast<GetElementPtrInst>(&instruction)) {
    if (!holdsNarrowPointer(element->getSourceElementType())) return nullptr;
    return builder.CreatePtrAdd(element->getPointerOperand(),
                                emitGEPOffset(&builder, layout, element));
  }
  if (isa<IntToPtrInst>(instruction) && isNarrowPointer(type)) {
    return pointerInWindow(builder, instruction.getOperand(0), type);
  }
  if (isa<PtrToIntInst>(instruction) && isNarrowPointer(instruction.getOperand(0)->getType())) {
    return builder.CreateZExtOrTrunc(builder.CreatePtrToInt(instruction.getOperand(0), narrow),
                                     type);
  }
  if (auto* load = dyn_cast<LoadInst>(&instruction); load && isNarrowPointer(type)) {
    return pointerInWindow(builder, builder.CreateLoad(narrow, load->getPointerOperand()), type);
  }
  // Cut to 32 bits, the first byte of a window would be null.
  if (isa<ICmpInst>(instruction) && any_of(instruction.operands(), isGenericNull)) return nullptr;
  if (isa<StoreInst, ICmpInst>(instruction)) {
    for (unsigned index = 0; index < (isa<StoreInst>(instruction) ? 1 : 2); ++index) {
      Value* operand = instruction.getOperand(index);
      if (!isNarrowPointer(operand->getType())) continue;
      instruction.setOperand(index, builder.CreatePtrToInt(operand, narrow));
    }
  }
  return nullptr;
}

}  // namespace

std::vector<GlobalVariable*> deviceVariables(Module& module) {
  std::vector<GlobalVariable*> variables;
  for (GlobalVariable& variable : module.globals()) {
    if (variable.getAddressSpace() != kSharedAddressSpace) variables.push_back(&variable);
  }
  return variables;
}

void layOutSharedMemory(Lowering& lowering, Kernels& kernels) {
  SharedLayout layout(lowering);
  for (Function& function : lowering.module) {
    if (!isKernel(function) || function.isDeclaration()) continue;
    const uint64_t size = layout.place(function);
    kernels[&function].staticSharedBytes = size;
    if (size <= lowering.gpu.maxSharedBytes) continue;
    lowering.error(lowering.where(function),
                   "kernel " + demangle(function.getName()) + " has " + std::to_string(size) +
                       " bytes of shared memory, and " + lowering.gpu.processor + " allows " +
                       std::to_string(lowering.gpu.maxSharedBytes));
  }
  layout.finish();
}

void widenPointers(Function& function) {
  for (Instruction* instruction : instructionsOf(function)) {
    widenConstants(*instruction);
    if (Value* widened = widen(*instruction)) replace(*instruction, widened);
  }
}

}  // namespace hipify::emulate
