// Replaces the GPU's intrinsics by plain IR or by calls to the runtime.
#include <algorithm>
#include <cstddef>

#include <llvm/ADT/StringSwitch.h>
#include <llvm/IR/IntrinsicInst.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"
#include "support/llvm_compat.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

/// Instructions of one lane, which runtime/device has under the same names.
constexpr StringLiteral kLaneInstructions[] = {"alignbyte",
                                               "cos.f32",
                                               "cvt.f32.bf8",
                                               "cvt.f32.fp8",
                                               "cvt.pk.bf8.f32",
                                               "cvt.pk.f32.bf8",
                                               "cvt.pk.f32.fp8",
                                               "cvt.pk.fp8.f32",
                                               "cvt.pk.u8.f32",
                                               "cvt.pkrtz",
                                               "exp2.f32",
                                               "fdot2",
                                               "fmed3.f32",
                                               "fmul.legacy",
                                               "fract.f32",
                                               "fract.f64",
                                               "frexp.exp.i32.f32",
                                               "frexp.exp.i32.f64",
                                               "frexp.mant.f32",
                                               "frexp.mant.f64",
                                               "lerp",
                                               "log.f32",
                                               "msad.u8",
                                               "perm",
                                               "rcp.f16",
                                               "rcp.f32",
                                               "rcp.f64",
                                               "rsq.f16",
                                               "rsq.f32",
                                               "rsq.f64",
                                               "sad.hi.u8",
                                               "sad.u16",
                                               "sad.u8",
                                               "sbfe.i32",
                                               "sdot2",
                                               "sdot4",
                                               "sdot8",
                                               "sin.f32",
                                               "sqrt.f16",
                                               "sqrt.f32",
                                               "sudot4",
                                               "sudot8",
                                               "trig.preop.f64",
                                               "ubfe.i32",
                                               "udot2",
                                               "udot4",
                                               "udot8"};

/// Hints and waits, which change no result.
constexpr StringLiteral kHints[] = {"iglp.opt",  "s.decperflevel", "s.incperflevel",     "s.nop",
                                    "s.setprio", "sched.barrier",  "sched.group.barrier"};

class IntrinsicLowering {
 public:
  IntrinsicLowering(Lowering& lowering, IntrinsicInst& call)
      : lowering_(lowering), call_(call), builder_(&call), arguments_(call.args()) {}

  void run() {
    switch (call_.getIntrinsicID()) {
      case Intrinsic::trap:
      case Intrinsic::debugtrap:
      case Intrinsic::ubsantrap:
        lowering_.stop(builder_, "the kernel aborted, by a failed assertion or a trap");
        return replace(call_, nullptr);
      case Intrinsic::readcyclecounter:
      case Intrinsic::readsteadycounter:
        return replace(call_, clock());
      case Intrinsic::assume:
      case Intrinsic::experimental_noalias_scope_decl:
      case Intrinsic::lifetime_start:
      case Intrinsic::lifetime_end:
      case Intrinsic::prefetch:
        return replace(call_, nullptr);
      case Intrinsic::vastart:
        return lowering_.refuse(call_, "a device function with variable arguments");
      case Intrinsic::read_register:
        if (Value* mask = executionMask()) return replace(call_, mask);
        return refuse();
      case Intrinsic::get_fpenv:
      case Intrinsic::get_rounding:
      case Intrinsic::set_fpenv:
      case Intrinsic::set_rounding:
      case Intrinsic::write_register:
        return refuse();
      default:
        break;
    }
    if (!call_.getCalledFunction()->getName().starts_with(kPrefix)) return;
    name_ = Intrinsic::getBaseName(call_.getIntrinsicID()).drop_front(kPrefix.size());
    if (is_contained(kHints, name_)) return replace(call_, nullptr);
    for (auto kind :
         {&IntrinsicLowering::position, &IntrinsicLowering::crossLane, &IntrinsicLowering::control,
          &IntrinsicLowering::atomic, &IntrinsicLowering::laneInstruction}) {
      if (Value* value = (this->*kind)()) return replace(call_, value);
    }
    refuse();
  }

 private:
  static constexpr StringLiteral kPrefix = "llvm.amdgcn.";

  void refuse() { lowering_.refuse(call_, call_.getCalledFunction()->getName().str()); }

  uint64_t constant(int index) const {
    return cast<ConstantInt>(arguments_[index])->getZExtValue();
  }

  Value* clock() { return lowering_.call(builder_, "clock", builder_.getInt64Ty(), {}); }

  Value* position() {
    using abi::Position;
    const auto field = [&](size_t offset) {
      return lowering_.position(builder_, offset, call_.getType());
    };
    const size_t axis = (name_.back() - 'x') * sizeof(uint32_t);
    if (name_.starts_with("workitem.id.")) return field(offsetof(Position, thread) + axis);
    if (name_.starts_with("workgroup.id.")) return field(offsetof(Position, block) + axis);
    if (name_ == "kernarg.segment.ptr") return field(offsetof(Position, arguments));
    if (name_ == "implicitarg.ptr") return field(offsetof(Position, implicitArguments));
    if (name_ == "dispatch.ptr") return field(offsetof(Position, dispatchPacket));
    if (name_ == "dispatch.id") return field(offsetof(Position, dispatchId));
    if (name_ == "groupstaticsize") return field(offsetof(Position, staticSharedBytes));
    if (name_ == "wavefrontsize") return builder_.getInt32(lowering_.gpu.wavefrontSize);
    if (name_ == "mbcnt.lo" || name_ == "mbcnt.hi") {
      Value* lane = builder_.CreateZExt(field(offsetof(Position, lane)), builder_.getInt64Ty());
      Value* below = builder_.CreateNot(builder_.CreateShl(builder_.getInt64(~0ULL), lane));
      if (name_ == "mbcnt.hi") below = builder_.CreateLShr(below, 32);
      below = builder_.CreateAnd(builder_.CreateTrunc(below, call_.getType()), arguments_[0]);
      return builder_.CreateAdd(builder_.CreateUnaryIntrinsic(Intrinsic::ctpop, below),
                                arguments_[1]);
    }
    if (name_ == "is.shared" || name_ == "is.private") {
      const uint64_t window = name_ == "is.shared" ? abi::kSharedWindow : abi::kPrivateWindow;
      Value* address = builder_.CreatePtrToInt(arguments_[0], builder_.getInt64Ty());
      return builder_.CreateICmpEQ(builder_.CreateLShr(address, 32),
                                   builder_.getInt64(window >> 32));
    }
    return nullptr;
  }

  /// Each operand and the result travel as 64 bits, whatever the intrinsic's overload.
  Value* exchange(const char* function, ArrayRef<Value*> operands) {
    if (lowering_.module.getDataLayout().getTypeSizeInBits(call_.getType()) > 64) return nullptr;
    SmallVector<Value*> words;
    for (Value* operand : operands) {
      words.push_back(reinterpret(builder_, operand, builder_.getInt64Ty()));
    }
    return reinterpret(builder_, lowering_.meet(builder_, function, builder_.getInt64Ty(), words),
                       call_.getType());
  }

  /// The device libraries of ROCm 6.0 read its register, where later ones take a ballot.
  Value* executionMask() {
    const auto* operand = cast<MDNode>(cast<MetadataAsValue>(arguments_[0])->getMetadata());
    const StringRef name = cast<MDString>(operand->getOperand(0))->getString();
    if (!is_contained({"exec", "exec_lo", "exec_hi"}, name)) return nullptr;
    Value* mask = lowering_.meet(builder_, "ballot", builder_.getInt64Ty(), {builder_.getInt64(1)});
    return builder_.CreateTrunc(builder_.CreateLShr(mask, name == "exec_hi" ? 32 : 0),
                                call_.getType());
  }

  Value* crossLane() {
    if (name_ == "icmp" || name_ == "fcmp") {
      const auto predicate = static_cast<CmpInst::Predicate>(constant(2));
      return exchange("ballot", {builder_.CreateCmp(predicate, arguments_[0], arguments_[1])});
    }
    if (name_ == "mov.dpp") {
      arguments_.insert(arguments_.begin(), arguments_[0]);
      return exchange("update_dpp", arguments_);
    }
    const char* function = StringSwitch<const char*>(name_)
                               .Case("ballot", "ballot")
                               .Case("ds.bpermute", "ds_bpermute")
                               .Case("ds.permute", "ds_permute")
                               .Case("ds.swizzle", "ds_swizzle")
                               .Case("inverse.ballot", "inverse_ballot")
                               .Case("mov.dpp8", "mov_dpp8")
                               .Case("permlane16", "permlane16")
                               .Case("permlane64", "permlane64")
                               .Case("permlanex16", "permlanex16")
                               .Case("readfirstlane", "readfirstlane")
                               .Case("readlane", "readlane")
                               .Case("update.dpp", "update_dpp")
                               .Case("wave.reduce.umax", "wave_reduce_umax")
                               .Case("wave.reduce.umin", "wave_reduce_umin")
                               .Case("writelane", "writelane")
                               .Default(nullptr);
    return function ? exchange(function, arguments_) : nullptr;
  }

  Value* control() {
    constexpr uint64_t kModeRegister = 1;
    constexpr uint64_t kRealTimeMessage = 0x83;
    if (name_ == "s.barrier") return lowering_.meet(builder_, "barrier");
    if (name_ == "ds.gws.barrier") {
      return lowering_.meet(builder_, "grid_barrier", nullptr, {arguments_[0]});
    }
    if (name_ == "wave.barrier" || name_ == "s.sleep" || name_.starts_with("s.wait")) {
      return lowering_.meet(builder_, "meet");
    }
    if (name_ == "s.memtime" || name_ == "s.memrealtime" ||
        (name_ == "s.sendmsg.rtn" && constant(0) == kRealTimeMessage)) {
      return builder_.CreateTrunc(clock(), call_.getType());
    }
    if (name_ != "s.setreg" && name_ != "s.getreg") return nullptr;
    const uint64_t id = constant(0) & 63;
    const uint64_t offset = constant(0) >> 6 & 31;
    const uint64_t width = (constant(0) >> 11) + 1;
    Value* field[] = {builder_.getInt32(offset), builder_.getInt32(width)};
    if (name_ == "s.setreg") {
      // The first four bits are the rounding modes.
      if (id != kModeRegister || offset + width > 4) return nullptr;
      return lowering_.call(builder_, "set_rounding", nullptr, {field[0], field[1], arguments_[1]});
    }
    // HW_ID, XCC_ID and HW_ID1 say which compute unit runs the block.
    if (id != 4 && id != 20 && id != 23) return nullptr;
    return lowering_.call(builder_, "hardware_id", call_.getType(),
                          {builder_.getInt32(id), field[0], field[1]});
  }

  Value* atomic() {
    const auto [memory, operation] = name_.split('.');
    if (memory != "global" && memory != "flat" && memory != "ds") return nullptr;
    const auto kind = NameSwitch<AtomicRMWInst::BinOp>(operation)
                          .when({"atomic.fadd", "atomic.fadd.v2bf16"}, AtomicRMWInst::FAdd)
                          .when({"atomic.fmin", "atomic.fmin.num"}, AtomicRMWInst::FMin)
                          .when({"atomic.fmax", "atomic.fmax.num"}, AtomicRMWInst::FMax)
                          .otherwise(AtomicRMWInst::BAD_BINOP);
    if (kind == AtomicRMWInst::BAD_BINOP) return nullptr;
    Value* operand = arguments_[1];
    if (operation.ends_with("bf16")) {
      operand = builder_.CreateBitCast(operand, FixedVectorType::get(builder_.getBFloatTy(), 2));
    }
    Value* old = builder_.CreateAtomicRMW(kind, arguments_[0], operand, MaybeAlign(),
                                          AtomicOrdering::Monotonic,
                                          call_.getContext().getOrInsertSyncScopeID("agent"));
    return builder_.CreateBitCast(old, call_.getType());
  }

  Value* laneInstruction() {
    if (name_ == "class") {
      if (!isa<ConstantInt>(arguments_[1])) return nullptr;
      return builder_.createIsFPClass(arguments_[0], constant(1) & fcAllFlags);
    }
    std::string overload = call_.getCalledFunction()->getName().drop_front(kPrefix.size()).str();
    if (!is_contained(kLaneInstructions, overload)) return nullptr;
    // gfx12 has the same instructions for other formats of eight bits.
    if (StringRef(overload).contains("fp8") || StringRef(overload).contains("bf8")) {
      if (lowering_.gpu.generation != 9) return nullptr;
    }
    std::ranges::replace(overload, '.', '_');
    return lowering_.call(builder_, "amdgcn_" + overload, call_.getType(), arguments_);
  }

  Lowering& lowering_;
  IntrinsicInst& call_;
  Builder builder_;
  SmallVector<Value*> arguments_;
  /// Without the prefix and the overload's types.
  StringRef name_;
};

}  // namespace

void lowerIntrinsics(Lowering& lowering, Function& function) {
  for (IntrinsicInst* call : instructionsOf<IntrinsicInst>(function)) {
    IntrinsicLowering(lowering, *call).run();
  }
  for (UnreachableInst* end : instructionsOf<UnreachableInst>(function)) {
    Builder builder(end);
    lowering.stop(builder, "the thread reached code whose behaviour is undefined");
  }
}

}  // namespace hipify::emulate
