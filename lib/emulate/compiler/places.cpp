// Each lane runs by itself from one place to the next. Of the lanes of a wavefront, those deepest
// in calls and at the first place go on together. With the places in topological order, and a
// loop's back edge after its body and before its exits, that is how the GPU's lanes reconverge.
#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>

#include "emulate/compiler/lowering.h"

namespace hipify::emulate {
namespace {

using namespace llvm;
using Functions = SmallPtrSet<const Function*, 32>;

/// Tells the runtime what a lane polls, from which it tells waiting from working.
void meetAtAccess(Lowering& lowering, Instruction& access) {
  Builder builder(&access);
  Value* address = nullptr;
  Type* type = nullptr;
  if (isa<LoadInst, StoreInst>(access)) {
    address = getLoadStorePointerOperand(&access);
    type = getLoadStoreType(&access);
  } else if (isa<AtomicRMWInst, AtomicCmpXchgInst>(access)) {
    address = access.getOperand(0);
    type = access.getOperand(1)->getType();
  }
  if (!address) {
    lowering.meet(builder, "meet");
    return;
  }
  const uint64_t size = lowering.module.getDataLayout().getTypeStoreSize(type);
  lowering.meet(builder, "poll", nullptr, {address, builder.getInt32(size)});
}

/// A lane that has won a lock must not run on to release it while others of its wavefront spin.
void meetAfterPolling(Lowering& lowering, Function& function) {
  const LoopInfo loops{DominatorTree(function)};
  SetVector<BasicBlock*> exits;
  for (const Loop* loop : loops.getLoopsInPreorder()) {
    SmallVector<BasicBlock*> exiting;
    loop->getExitingBlocks(exiting);
    for (BasicBlock* block : exiting) {
      if (none_of(*block, [](const Instruction& it) { return it.isAtomic() || it.isVolatile(); }))
        continue;
      for (BasicBlock* next : successors(block)) {
        if (!loop->contains(next)) exits.insert(next);
      }
    }
  }
  for (BasicBlock* exit : exits) {
    Builder builder(&*exit->getFirstInsertionPt());
    lowering.meet(builder, "meet");
  }
}

bool callsInto(const Instruction& instruction, const Functions& functions) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  if (!call) return false;
  const auto* callee = dyn_cast<Function>(call->getCalledOperand());
  return !callee || functions.contains(callee);
}

Functions functionsWithPlaces(Lowering& lowering) {
  Functions found;
  for (bool grew = true; grew;) {
    grew = false;
    for (const Function& function : lowering.module) {
      const auto waits = [&](const Instruction& instruction) {
        return lowering.isMeeting(instruction) || callsInto(instruction, found);
      };
      if (found.contains(&function) || none_of(instructions(function), waits)) continue;
      found.insert(&function);
      grew = true;
    }
  }
  return found;
}

/// What decides, besides the memory that it polls, whether a loop ends.
struct LoopState {
  SmallVector<PHINode*> variables;
  /// False if part of it is in plain memory or in a callee.
  bool isComplete = true;
  /// No other thread has a say in when it ends.
  bool isCounted = true;
};

LoopState stateOf(const Loop& loop, const DominatorTree& dominators) {
  SetVector<Instruction*> slice;
  const auto add = [&](Value* value) {
    auto* instruction = dyn_cast<Instruction>(value);
    if (instruction && loop.contains(instruction)) slice.insert(instruction);
  };
  const auto addBranchesTo = [&](BasicBlock* block) {
    for (auto* node = dominators.getNode(block); node && loop.contains(node->getBlock());
         node = node->getIDom()) {
      add(node->getBlock()->getTerminator());
    }
  };
  SmallVector<BasicBlock*> exits;
  loop.getExitingBlocks(exits);
  for (BasicBlock* exit : exits) addBranchesTo(exit);

  LoopState state;
  bool readsPlainMemory = false;
  for (size_t next = 0; next < slice.size(); ++next) {
    Instruction* instruction = slice[next];
    for (Value* operand : instruction->operands()) add(operand);
    if (instruction->mayReadFromMemory()) {
      const auto* load = dyn_cast<LoadInst>(instruction);
      state.isCounted &= load && isInRuntimeData(load->getPointerOperand());
    }
    if (auto* phi = dyn_cast<PHINode>(instruction)) {
      if (phi->getParent() == loop.getHeader()) {
        state.variables.push_back(phi);
      } else {
        for (BasicBlock* from : phi->blocks()) addBranchesTo(from);
      }
    } else if (auto* load = dyn_cast<LoadInst>(instruction)) {
      readsPlainMemory |= load->isSimple() && !isInRuntimeData(load->getPointerOperand());
    } else if (auto* call = dyn_cast<CallInst>(instruction)) {
      const Function* callee = call->getCalledFunction();
      readsPlainMemory |= !callee || !callee->isDeclaration();
    }
  }
  const auto writesPlainMemory = [](const Instruction& instruction) {
    if (const auto* store = dyn_cast<StoreInst>(&instruction)) return store->isSimple();
    const auto* call = dyn_cast<CallInst>(&instruction);
    if (!call) return false;
    const Function* callee = call->getCalledFunction();
    return isa<MemIntrinsic>(call) || !callee ||
           (!callee->isDeclaration() && !callee->onlyReadsMemory());
  };
  state.isCounted &= !state.variables.empty();
  state.isComplete = !readsPlainMemory || none_of(loop.blocks(), [&](const BasicBlock* block) {
    return any_of(*block, writesPlainMemory);
  });
  return state;
}

class PlaceOrder {
 public:
  PlaceOrder(Lowering& lowering, Function& function)
      : lowering_(lowering), dominators_(function), loops_(dominators_) {
    for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
      Loop* loop = loops_.getLoopFor(block);
      members_[loop].push_back(block);
      if (loops_.isLoopHeader(block)) members_[loop->getParentLoop()].push_back(block);
    }
    visit(nullptr);

    Type* pointer = PointerType::getUnqual(function.getContext());
    std::vector<Constant*> rows;
    rows.reserve(places_.size());
    for (const CallInst* place : places_) rows.push_back(lowering.text(lowering.where(*place)));
    GlobalVariable* table = lowering.table(pointer, rows);
    for (const auto [index, place] : enumerate(places_)) {
      place->setArgOperand(0, Builder(place).CreateConstGEP1_64(pointer, table, index));
    }
  }

 private:
  void visit(Loop* loop) {
    const size_t before = places_.size();
    for (BasicBlock* block : members_.lookup(loop)) {
      if (Loop* inner = loops_.getLoopFor(block); inner != loop) {
        visit(inner);
        continue;
      }
      for (Instruction& instruction : *block) {
        if (lowering_.isMeeting(instruction)) places_.push_back(cast<CallInst>(&instruction));
      }
    }
    if (loop && places_.size() > before) meetBeforeRepeating(*loop);
  }

  /// Lanes come back from a call one by one.
  bool lastIsCall() const {
    return places_.back()->getCalledFunction()->getName().contains("enter");
  }

  /// The call stands in the header, where all back edges lead, but is ordered after the body. Lanes
  /// that enter the loop skip it.
  void meetBeforeRepeating(Loop& loop) {
    BasicBlock* header = loop.getHeader();
    const LoopState state = stateOf(loop, dominators_);
    // If each turn ends at the same place, the lanes have just met.
    const BasicBlock* last = places_.back()->getParent();
    const auto followsLast = [&](BasicBlock* from) {
      return !loop.contains(from) || dominators_.dominates(last, from);
    };
    if (state.isCounted && loops_.getLoopFor(last) == &loop && !lastIsCall() &&
        all_of(predecessors(header), followsLast)) {
      return;
    }
    Builder builder(header, header->begin());
    PHINode* repeats = builder.CreatePHI(builder.getInt1Ty(), 2);
    for (BasicBlock* from : predecessors(header)) {
      repeats->addIncoming(builder.getInt1(loop.contains(from)), from);
    }
    builder.SetInsertPoint(header, header->getFirstInsertionPt());
    builder.SetCurrentDebugLocation(places_.back()->getDebugLoc());
    Value* hash = builder.getInt64(0);
    bool isComplete = state.isComplete;
    for (PHINode* variable : state.variables) {
      Type* type = variable->getType();
      if (type->isAggregateType() || type->getPrimitiveSizeInBits() > 64 ||
          (type->isVectorTy() && type->isPtrOrPtrVectorTy())) {
        isComplete = false;
        continue;
      }
      hash = builder.CreateMul(hash, builder.getInt64(0x9e3779b97f4a7c15));
      hash = builder.CreateAdd(hash, reinterpret(builder, variable, builder.getInt64Ty()));
    }
    places_.push_back(cast<CallInst>(
        lowering_.meet(builder, "repeat", nullptr, {repeats, hash, builder.getInt1(isComplete)})));
  }

  Lowering& lowering_;
  DominatorTree dominators_;
  LoopInfo loops_;
  /// The blocks of each loop in reverse post-order, with only the header of each inner loop.
  DenseMap<const Loop*, std::vector<BasicBlock*>> members_;
  std::vector<CallInst*> places_;
};

}  // namespace

void orderPlaces(Lowering& lowering, Kernels& kernels) {
  for (Function& function : lowering.module) {
    for (Instruction* instruction : instructionsOf(function)) {
      if (instruction->isAtomic() || instruction->isVolatile())
        meetAtAccess(lowering, *instruction);
    }
    if (!function.isDeclaration()) meetAfterPolling(lowering, function);
  }
  keepLockstep(lowering);
  const Functions withPlaces = functionsWithPlaces(lowering);
  for (Function& function : lowering.module) {
    if (!withPlaces.contains(&function)) continue;
    if (isKernel(function)) kernels[&function].hasPlaces = true;
    for (CallInst* call : instructionsOf<CallInst>(function)) {
      if (!callsInto(*call, withPlaces)) continue;
      Builder builder(call);
      Value* callee = call->getCalledOperand();
      if (isa<Function>(callee)) {
        lowering.meet(builder, "enter");
      } else {
        lowering.meet(builder, "enter_indirectly", nullptr, {callee});
      }
      builder.SetInsertPoint(call->getNextNode());
      lowering.call(builder, "leave", nullptr, {});
    }
    const PlaceOrder order(lowering, function);
  }
}

}  // namespace hipify::emulate
