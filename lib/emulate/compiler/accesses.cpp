// Checks each access against the device's memory, and lowers atomics.
#include <tuple>

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"
#include "support/llvm_compat.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

struct Check {
  Instruction* before;
  Value* address;
  bool isInLoop;
};

/// Whether the access is at a fixed offset inside a variable, an argument or the runtime's data.
bool isKnownInBounds(Value* address, uint64_t size, const DataLayout& layout) {
  int64_t offset = 0;
  const Value* base = GetPointerBaseWithConstantOffset(address, offset, layout);
  if (const auto* load = dyn_cast<LoadInst>(base))
    return isInRuntimeData(load->getPointerOperand());
  const auto* argument = dyn_cast<Argument>(base);
  if (!isa<AllocaInst, GlobalVariable>(base) && !(argument && argument->hasByRefAttr()))
    return false;
  return offset >= 0 && offset + size <= dereferenceableBytes(*base, layout);
}

void checkRanges(Lowering& lowering, MemIntrinsic& copy) {
  Builder builder(&copy);
  const auto* fixed = dyn_cast<ConstantInt>(copy.getLength());
  const auto check = [&](Value* address, bool writes) {
    if (fixed && isKnownInBounds(address, fixed->getZExtValue(), lowering.module.getDataLayout())) {
      return;
    }
    lowering.call(
        builder, "check_range", nullptr,
        {lowering.text(lowering.where(copy)), address,
         builder.CreateZExt(copy.getLength(), builder.getInt64Ty()), builder.getInt1(writes)});
  };
  if (auto* transfer = dyn_cast<MemTransferInst>(&copy)) check(transfer->getRawSource(), false);
  check(copy.getRawDest(), true);
}

/// In a loop, the call is made only for an address outside the range that was last allowed.
void insertCheck(Lowering& lowering, const Check& check, GlobalVariable* table, size_t index) {
  Builder builder(check.before);
  Type* word = builder.getInt64Ty();
  const auto field = [&](size_t offset) {
    return builder.CreateConstGEP1_64(builder.getInt8Ty(), table,
                                      index * sizeof(abi::Access) + offset);
  };
  Value* address = builder.CreateAddrSpaceCast(check.address, builder.getPtrTy());
  if (check.isInLoop) {
    Value* offset = builder.CreatePtrToInt(address, word);
    offset =
        builder.CreateSub(offset, builder.CreateLoad(word, field(offsetof(abi::Access, begin))));
    Value* isOutside = builder.CreateICmpUGE(
        offset, builder.CreateLoad(word, field(offsetof(abi::Access, count))));
    builder.SetInsertPoint(
        SplitBlockAndInsertIfThen(isOutside, check.before, false,
                                  MDBuilder(builder.getContext()).createUnlikelyBranchWeights()));
  }
  lowering.call(builder, "check", nullptr, {field(0), address});
}

/// A lane's variables lie among the host's return addresses, so each is checked by itself.
void checkLocalAccess(Lowering& lowering, const Check& check, AllocaInst& local, uint64_t size) {
  Builder builder(check.before);
  Type* word = builder.getInt32Ty();
  const uint64_t bytes = *local.getAllocationSize(lowering.module.getDataLayout());
  Value* start = builder.CreatePtrToInt(&local, word);
  Value* offset = builder.CreateSub(builder.CreatePtrToInt(check.address, word), start);
  Value* isOutside =
      builder.CreateICmpUGE(offset, builder.getInt32(bytes < size ? 0 : bytes - size + 1));
  builder.SetInsertPoint(SplitBlockAndInsertIfThen(isOutside, check.before, true));
  lowering.stop(builder, "an access outside a local variable of " + Twine(bytes) + " bytes");
}

/// The GPU's vector accesses need no alignment, and the host's would fault without it.
void dropAlignment(Instruction& access) {
  if (access.isAtomic()) return;
  if (auto* load = dyn_cast<LoadInst>(&access)) load->setAlignment(Align(1));
  if (auto* store = dyn_cast<StoreInst>(&access)) store->setAlignment(Align(1));
  if (auto* fill = dyn_cast<MemIntrinsic>(&access)) fill->setDestAlignment(Align(1));
  if (auto* copy = dyn_cast<MemTransferInst>(&access)) copy->setSourceAlignment(Align(1));
}

/// One lane runs at a time, so only what the host's threads may see has to stay atomic.
void lowerAtomic(Instruction& atomic) {
  const SyncScope::ID scope = *getAtomicSyncScopeID(&atomic);
  const bool reachesHost =
      scope == SyncScope::System || scope == atomic.getContext().getOrInsertSyncScopeID("one-as");
  if (isa<FenceInst>(atomic) && !reachesHost) {
    atomic.eraseFromParent();
  } else if (auto* load = dyn_cast<LoadInst>(&atomic)) {
    load->setAtomic(AtomicOrdering::NotAtomic);
  } else if (auto* store = dyn_cast<StoreInst>(&atomic)) {
    store->setAtomic(AtomicOrdering::NotAtomic);
  } else if (auto* fence = dyn_cast<FenceInst>(&atomic)) {
    fence->setSyncScopeID(SyncScope::System);
  } else if (auto* update = dyn_cast<AtomicRMWInst>(&atomic)) {
    update->setSyncScopeID(SyncScope::System);
    if (!reachesHost) lowerAtomicRMWInst(update);
  } else {
    auto* exchange = cast<AtomicCmpXchgInst>(&atomic);
    exchange->setSyncScopeID(SyncScope::System);
    if (!reachesHost) lowerAtomicCmpXchgInst(exchange);
  }
}

}  // namespace

void checkAccesses(Lowering& lowering, Function& function) {
  const DataLayout& layout = lowering.module.getDataLayout();
  const LoopInfo loops{DominatorTree(function)};
  Builder builder(function.getContext());
  std::vector<Check> checks;
  std::vector<std::tuple<Check, AllocaInst*, uint64_t>> localChecks;
  std::vector<Constant*> rows;
  for (Instruction* instruction : instructionsOf(function)) {
    if (auto* copy = dyn_cast<MemIntrinsic>(instruction)) checkRanges(lowering, *copy);
    if (!isa<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(instruction)) continue;
    const bool isPlain = isa<LoadInst, StoreInst>(instruction);
    Value* address = isPlain ? getLoadStorePointerOperand(instruction) : instruction->getOperand(0);
    const uint64_t size = layout.getTypeStoreSize(isPlain ? getLoadStoreType(instruction)
                                                          : instruction->getOperand(1)->getType());
    if (isKnownInBounds(address, size, layout)) continue;
    // The runtime reads a polled address at the meeting, so the check comes before that.
    Instruction* before = instruction;
    if (instruction->isAtomic() || instruction->isVolatile()) before = instruction->getPrevNode();
    auto* local = dyn_cast<AllocaInst>(getUnderlyingObject(address));
    if (local && local->isStaticAlloca()) {
      localChecks.emplace_back(Check{before, address, false}, local, size);
      continue;
    }
    checks.push_back({before, address, loops.getLoopFor(instruction->getParent()) != nullptr});
    rows.push_back(ConstantStruct::getAnon(
        {builder.getInt64(0), builder.getInt64(0), lowering.text(lowering.where(*instruction)),
         builder.getInt32(size), builder.getInt32(!isa<LoadInst>(instruction))}));
  }
  for (const auto& [check, local, size] : localChecks)
    checkLocalAccess(lowering, check, *local, size);
  if (!rows.empty()) {
    GlobalVariable* table = lowering.table(rows[0]->getType(), rows);
    for (const auto [index, check] : enumerate(checks)) insertCheck(lowering, check, table, index);
  }
  for (Instruction* instruction : instructionsOf(function)) {
    if (instruction->isAtomic()) lowerAtomic(*instruction);
  }
  for (Instruction& instruction : instructions(function)) dropAlignment(instruction);
}

}  // namespace hipify::emulate
