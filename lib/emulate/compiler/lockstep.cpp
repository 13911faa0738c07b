// On the GPU, all lanes finish one access to shared memory before any begins the next, and ROCm's
// own libraries rely on that. So lanes meet between two such accesses if either is a write.
#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>

#include "emulate/compiler/lowering.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

bool mayBeShared(const Value* address) {
  const Value* base = getUnderlyingObject(address);
  const unsigned space = base->getType()->getPointerAddressSpace();
  return space == kSharedAddressSpace || (space == 0 && !isa<GlobalVariable>(base));
}

ModRefInfo effectOn(const Value* address, ModRefInfo effect) {
  return mayBeShared(address) ? effect : ModRefInfo::NoModRef;
}

ModRefInfo effectOf(const Instruction& instruction) {
  using enum ModRefInfo;
  if (isa<LoadInst>(instruction)) return effectOn(instruction.getOperand(0), Ref);
  if (isa<StoreInst>(instruction)) return effectOn(instruction.getOperand(1), Mod);
  if (isa<AtomicRMWInst, AtomicCmpXchgInst, MemSetInst>(instruction)) {
    return effectOn(instruction.getOperand(0), Mod);
  }
  if (const auto* copy = dyn_cast<MemTransferInst>(&instruction)) {
    return effectOn(copy->getRawDest(), Mod) | effectOn(copy->getRawSource(), Ref);
  }
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (!call) return NoModRef;
  const Function* callee = call->getCalledFunction();
  return callee && callee->isDeclaration() ? NoModRef : call->getMemoryEffects().getModRef();
}

class Lockstep {
 public:
  Lockstep(Lowering& lowering, Function& function) : lowering_(lowering), dominators_(function) {
    for (BasicBlock& block : function) {
      Effects& effects = effects_[&block];
      for (const Instruction& instruction : block) {
        effects.all |= effectOf(instruction);
        effects.afterMeeting |= effectOf(instruction);
        if (lowering.isMeeting(instruction)) effects = {effects.all, ModRefInfo::NoModRef, true};
      }
    }
    for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
      if (isModOrRefSet(effects_[block].all)) addMeetings(*block);
    }
  }

 private:
  struct Effects {
    ModRefInfo all = ModRefInfo::NoModRef;
    ModRefInfo afterMeeting = ModRefInfo::NoModRef;
    bool meets = false;
  };

  /// What other lanes may still have to do when one gets to the block. A meeting that some lanes
  /// can go round does not hold those back.
  ModRefInfo unfinishedAt(BasicBlock& block) {
    ModRefInfo unfinished = ModRefInfo::NoModRef;
    SmallVector<BasicBlock*> work(predecessors(&block));
    SmallPtrSet<BasicBlock*, 16> seen;
    while (!work.empty() && !isModSet(unfinished)) {
      BasicBlock* earlier = work.pop_back_val();
      if (!seen.insert(earlier).second) continue;
      const Effects& effects = effects_[earlier];
      if (effects.meets && dominators_.dominates(earlier, &block)) {
        unfinished |= effects.afterMeeting;
      } else {
        unfinished |= effects.all;
        append_range(work, predecessors(earlier));
      }
    }
    return unfinished;
  }

  void addMeetings(BasicBlock& block) {
    Effects& effects = effects_[&block];
    ModRefInfo unfinished = unfinishedAt(block);
    for (Instruction& instruction : block) {
      const ModRefInfo effect = effectOf(instruction);
      const bool conflicts =
          isModOrRefSet(effect) && isModOrRefSet(unfinished) && isModSet(effect | unfinished);
      if (conflicts) {
        Builder builder(&instruction);
        lowering_.meet(builder, "meet");
      }
      if (conflicts || lowering_.isMeeting(instruction)) {
        unfinished = ModRefInfo::NoModRef;
        effects.meets = true;
      }
      unfinished |= effect;
    }
    if (effects.meets) effects.afterMeeting = unfinished;
  }

  Lowering& lowering_;
  DominatorTree dominators_;
  DenseMap<const BasicBlock*, Effects> effects_;
};

}  // namespace

void keepLockstep(Lowering& lowering) {
  const auto isShared = [](const GlobalVariable& it) {
    return it.getAddressSpace() == kSharedAddressSpace;
  };
  if (none_of(lowering.module.globals(), isShared)) return;
  for (Function& function : lowering.module) {
    if (!function.isDeclaration()) Lockstep(lowering, function);
  }
}

}  // namespace hipify::emulate
