// Where IR leaves a result open, the GPU's back end and instructions decide it. These are their
// decisions, written into the IR so that the host's back end has none to make.
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/PatternMatch.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"

namespace hipify::emulate {
namespace {

using namespace llvm;
using Values = ArrayRef<Value*>;

bool flushesDenormals(const Function& function) {
  return function.getDenormalMode(APFloat::IEEEsingle()) == DenormalMode::getPreserveSign();
}

bool isSingle(const Value* value) { return value->getType()->getScalarType()->isFloatTy(); }

Value* convert(Builder& builder, Value* value, Type* element) {
  return builder.CreateFPCast(value, value->getType()->getWithNewType(element));
}

/// Applies `scalar` to each element of vectors, or to plain operands once.
Value* forEachElement(Builder& builder, Type* result, Values operands,
                      function_ref<Value*(Values)> scalar) {
  auto* vector = dyn_cast<FixedVectorType>(result);
  if (!vector) return scalar(operands);
  Value* all = PoisonValue::get(vector);
  for (unsigned index = 0; index < vector->getNumElements(); ++index) {
    SmallVector<Value*> elements;
    for (Value* operand : operands)
      elements.push_back(builder.CreateExtractElement(operand, index));
    all = builder.CreateInsertElement(all, scalar(elements), index);
  }
  return all;
}

/// Computes an operation on single or half precision by a runtime function of floats.
Value* callInSingle(Lowering& lowering, Instruction& operation, const Twine& name,
                    Values operands) {
  Builder builder(&operation);
  Type* element = operation.getType()->getScalarType();
  return forEachElement(builder, operation.getType(), operands, [&](Values scalars) {
    SmallVector<Value*> floats;
    for (Value* scalar : scalars) floats.push_back(convert(builder, scalar, builder.getFloatTy()));
    return convert(builder, lowering.call(builder, name, builder.getFloatTy(), floats), element);
  });
}

class Contraction {
 public:
  Contraction(const Gpu& gpu, Function& function)
      : roundsSingleProducts_(gpu.hasUnfusedMad && flushesDenormals(function)) {
    for (Instruction* instruction : instructionsOf(function)) {
      if (Value* fused = fuse(*instruction)) replace(*instruction, fused);
    }
  }

 private:
  bool fuses(const Value* value) const {
    return isSingle(value) ? !roundsSingleProducts_
                           : !value->getType()->getScalarType()->isBFloatTy();
  }

  /// Instruction selection sees one basic block, and fuses a product even if it has other uses.
  static Instruction* productFor(Value* operand, const Instruction& sum) {
    auto* product = dyn_cast<Instruction>(operand);
    return product && product->getOpcode() == Instruction::FMul && product->hasAllowContract() &&
                   product->getParent() == sum.getParent()
               ? product
               : nullptr;
  }

  Value* fuse(Instruction& sum) const {
    using namespace PatternMatch;
    Builder builder(&sum);
    const auto fma = [&](Value* a, Value* b, Value* c) {
      return builder.CreateIntrinsic(Intrinsic::fma, {sum.getType()}, {a, b, c});
    };
    Value *a, *b, *c;
    if (match(&sum, m_Intrinsic<Intrinsic::fmuladd>(m_Value(a), m_Value(b), m_Value(c)))) {
      return fuses(&sum) ? fma(a, b, c) : builder.CreateFAdd(builder.CreateFMul(a, b), c);
    }
    const bool subtracts = sum.getOpcode() == Instruction::FSub;
    if (!subtracts && sum.getOpcode() != Instruction::FAdd) return nullptr;
    if (!sum.hasAllowContract() || !fuses(&sum)) return nullptr;

    const auto negated = [&](Value* value, bool negate) {
      return negate ? builder.CreateFNeg(value) : value;
    };
    Value* terms[] = {sum.getOperand(0), sum.getOperand(1)};
    bool negative[] = {false, subtracts};
    Instruction* products[2];
    for (int side : {0, 1}) {
      if (match(terms[side], m_FNeg(m_Value(a)))) {
        terms[side] = a;
        negative[side] = !negative[side];
      }
      products[side] = productFor(terms[side], sum);
    }
    const int side =
        !products[0] || (products[1] && products[0]->getNumUses() > products[1]->getNumUses());
    if (!products[side]) return nullptr;
    Value* factor = negated(products[side]->getOperand(0), negative[side]);
    return fma(factor, products[side]->getOperand(1), negated(terms[!side], negative[!side]));
  }

  bool roundsSingleProducts_;
};

Value* flushed(Builder& builder, Value* value) {
  Type* bits = value->getType()->getWithNewType(builder.getInt32Ty());
  Value* word = builder.CreateBitCast(value, bits);
  Value* isTiny = builder.CreateIsNull(builder.CreateAnd(word, 0x7f800000));
  return builder.CreateBitCast(
      builder.CreateSelect(isTiny, builder.CreateAnd(word, 0x80000000), word), value->getType());
}

bool obeysDenormalMode(const Instruction& instruction) {
  if (const auto* intrinsic = dyn_cast<IntrinsicInst>(&instruction)) {
    const Intrinsic::ID id = intrinsic->getIntrinsicID();
    return id != Intrinsic::fabs && id != Intrinsic::copysign && id != Intrinsic::is_fpclass &&
           !intrinsic->isConvergent() && !intrinsic->mayReadOrWriteMemory();
  }
  return isa<BinaryOperator, FCmpInst, FPExtInst, FPTruncInst>(instruction);
}

/// The mode covers single precision alone, which the host's own flags cannot express.
void flushDenormals(Function& function) {
  for (Instruction* instruction : instructionsOf(function)) {
    if (!obeysDenormalMode(*instruction)) continue;
    Builder builder(instruction);
    for (Use& operand : instruction->operands()) {
      if (isSingle(operand)) operand = flushed(builder, operand);
    }
    if (!isSingle(instruction)) continue;
    const SmallVector<Use*> uses(make_pointer_range(instruction->uses()));
    builder.SetInsertPoint(instruction->getNextNode());
    Value* result = flushed(builder, instruction);
    for (Use* use : uses) use->set(result);
  }
}

/// Ignores a NaN, and takes -0 to be less than +0.
Value* minimumOrMaximum(Builder& builder, Value* a, Value* b, bool maximum) {
  Type* type = a->getType();
  Type* bits = type->getWithNewType(builder.getIntNTy(type->getScalarSizeInBits()));
  Value* both = builder.CreateBinOp(maximum ? Instruction::And : Instruction::Or,
                                    builder.CreateBitCast(a, bits), builder.CreateBitCast(b, bits));
  Value* wins = maximum ? builder.CreateFCmpOGT(a, b) : builder.CreateFCmpOLT(a, b);
  Value* chosen = builder.CreateSelect(builder.CreateOr(wins, builder.CreateFCmpUNO(b, b)), a, b);
  return builder.CreateSelect(builder.CreateFCmpOEQ(a, b), builder.CreateBitCast(both, type),
                              chosen);
}

/// The device libraries set a rounding mode, and then use these.
Value* inRoundingMode(Lowering& lowering, IntrinsicInst& call, abi::Operation operation) {
  Builder builder(&call);
  Type* type = call.getType();
  if (type->isVectorTy() || type->isBFloatTy()) return nullptr;
  SmallVector<Value*> arguments{builder.getInt32(static_cast<uint32_t>(operation))};
  for (Value* argument : call.args()) {
    if (argument->getType() == type) arguments.push_back(argument);
  }
  arguments.resize(4, ConstantFP::getZero(type));
  return lowering.call(builder, "rounded_f" + Twine(type->getScalarSizeInBits()), type, arguments);
}

Value* lowerMath(Lowering& lowering, IntrinsicInst& call) {
  Builder builder(&call);
  Type* type = call.getType();
  const SmallVector<Value*> arguments(call.args());
  const bool onHalves = !arguments.empty() && arguments[0]->getType()->getScalarType()->isHalfTy();
  const auto approximate = [&](const char* name, bool hasFastForm) -> Value* {
    if (type->getScalarType()->isDoubleTy()) return nullptr;
    const bool fast = hasFastForm && (onHalves || call.hasApproxFunc());
    return callInSingle(lowering, call, Twine(fast ? "fast_" : "") + name, arguments);
  };
  switch (const Intrinsic::ID id = call.getIntrinsicID()) {
    case Intrinsic::exp:
      return approximate("exp", true);
    case Intrinsic::exp2:
      return approximate("exp2", false);
    case Intrinsic::exp10:
      return approximate("exp10", true);
    case Intrinsic::log:
      return approximate("log", true);
    case Intrinsic::log2:
      return approximate("log2", false);
    case Intrinsic::log10:
      return approximate("log10", true);
    case Intrinsic::sin:
      return approximate("sin", false);
    case Intrinsic::cos:
      return approximate("cos", false);
    case Intrinsic::pow:
      return approximate("pow", false);
    case Intrinsic::sqrt:
      if (!isSingle(&call)) return nullptr;
      if (call.hasApproxFunc()) return approximate("amdgcn_sqrt_f32", false);
      return cast<FPMathOperator>(call).getFPAccuracy() >= 1 ? approximate("sqrt", false) : nullptr;
    case Intrinsic::minnum:
    case Intrinsic::maxnum:
      return minimumOrMaximum(builder, arguments[0], arguments[1], id == Intrinsic::maxnum);
    case Intrinsic::canonicalize:
      return builder.CreateSelect(builder.CreateFCmpUNO(arguments[0], arguments[0]),
                                  builder.CreateFAdd(arguments[0], arguments[0]), arguments[0]);
    case Intrinsic::fma: {
      if (!onHalves) return nullptr;
      // The host would go through single precision, which rounds twice.
      const auto wide = [&](int at) {
        return convert(builder, arguments[at], builder.getDoubleTy());
      };
      Value* product = builder.CreateFMul(wide(0), wide(1));
      return builder.CreateFPTrunc(builder.CreateFAdd(product, wide(2)), type);
    }
    case Intrinsic::ldexp:
      if (!onHalves) return nullptr;
      return forEachElement(builder, type, arguments, [&](Values scalars) {
        Value* wide =
            builder.CreateIntrinsic(id, {builder.getFloatTy(), builder.getInt32Ty()},
                                    {convert(builder, scalars[0], builder.getFloatTy()),
                                     builder.CreateSExt(scalars[1], builder.getInt32Ty())});
        return convert(builder, wide, builder.getHalfTy());
      });
    case Intrinsic::frexp: {
      if (!arguments[0]->getType()->isHalfTy()) return nullptr;
      Value* parts =
          builder.CreateIntrinsic(id, {builder.getFloatTy(), builder.getInt32Ty()},
                                  {convert(builder, arguments[0], builder.getFloatTy())});
      Value* fraction = convert(builder, builder.CreateExtractValue(parts, 0), builder.getHalfTy());
      Value* exponent =
          builder.CreateTrunc(builder.CreateExtractValue(parts, 1), type->getStructElementType(1));
      return builder.CreateInsertValue(
          builder.CreateInsertValue(PoisonValue::get(type), fraction, 0), exponent, 1);
    }
    case Intrinsic::experimental_constrained_fadd:
      return inRoundingMode(lowering, call, abi::Operation::Add);
    case Intrinsic::experimental_constrained_fsub:
      return inRoundingMode(lowering, call, abi::Operation::Subtract);
    case Intrinsic::experimental_constrained_fmul:
      return inRoundingMode(lowering, call, abi::Operation::Multiply);
    case Intrinsic::experimental_constrained_fdiv:
      return inRoundingMode(lowering, call, abi::Operation::Divide);
    case Intrinsic::experimental_constrained_fma:
      return inRoundingMode(lowering, call, abi::Operation::Fma);
    case Intrinsic::experimental_constrained_sqrt:
      return inRoundingMode(lowering, call, abi::Operation::SquareRoot);
    default:
      return nullptr;
  }
}

Value* lowerDivision(Lowering& lowering, Instruction& division) {
  if (!isSingle(&division)) return nullptr;
  const SmallVector<Value*> operands(division.operands());
  if (division.hasApproxFunc()) return callInSingle(lowering, division, "fast_divide", operands);
  if (cast<FPMathOperator>(division).getFPAccuracy() < 2.5) return nullptr;
  return callInSingle(lowering, division, "divide", operands);
}

/// The GPU converts to 32 bits with saturation, and to 64 bits in two such halves.
Value* lowerConversionToInteger(Lowering& lowering, Instruction& conversion) {
  Builder builder(&conversion);
  const bool isSigned = isa<FPToSIInst>(conversion);
  Value* source = conversion.getOperand(0);
  Type* type = conversion.getType();
  const unsigned bits = type->getScalarSizeInBits();
  const bool fromHalf = source->getType()->getScalarType()->isHalfTy();
  if (bits > 64) return nullptr;
  if (source->getType()->getScalarSizeInBits() < 32) {
    source = convert(builder, source, builder.getFloatTy());
  }
  if (bits > 32 && !fromHalf) {
    const std::string name =
        std::string(isSingle(source) ? "f32" : "f64") + (isSigned ? "_to_i64" : "_to_u64");
    return forEachElement(builder, type, {source}, [&](Values scalar) {
      return builder.CreateTrunc(lowering.call(builder, name, builder.getInt64Ty(), scalar),
                                 type->getScalarType());
    });
  }
  Type* saturated = type->getWithNewBitWidth(fromHalf && bits <= 16 ? 16 : 32);
  Value* result = builder.CreateIntrinsic(isSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat,
                                          {saturated, source->getType()}, {source});
  return builder.CreateIntCast(result, type, isSigned);
}

/// A division by zero, or one that overflows, gives some value on the GPU and a signal on the host.
Value* lowerIntegerDivision(Instruction& division) {
  using namespace PatternMatch;
  Value* dividend = division.getOperand(0);
  Value* divisor = division.getOperand(1);
  const APInt* constant;
  if (match(divisor, m_APInt(constant)) && !constant->isZero() && !constant->isAllOnes()) {
    return nullptr;
  }
  Builder builder(&division);
  const auto opcode = static_cast<Instruction::BinaryOps>(division.getOpcode());
  Type* type = division.getType();
  Value* faults = builder.CreateIsNull(divisor);
  if (opcode == Instruction::SDiv || opcode == Instruction::SRem) {
    Constant* least = ConstantInt::get(type, APInt::getSignedMinValue(type->getScalarSizeInBits()));
    Value* overflows = builder.CreateICmpEQ(dividend, least);
    overflows = builder.CreateAnd(overflows,
                                  builder.CreateICmpEQ(divisor, Constant::getAllOnesValue(type)));
    faults = builder.CreateOr(faults, overflows);
  }
  return builder.CreateBinOp(opcode, dividend,
                             builder.CreateSelect(faults, ConstantInt::get(type, 1), divisor));
}

Value* lower(Lowering& lowering, Instruction& instruction) {
  if (auto* call = dyn_cast<IntrinsicInst>(&instruction)) return lowerMath(lowering, *call);
  if (instruction.getOpcode() == Instruction::FDiv) return lowerDivision(lowering, instruction);
  if (instruction.isIntDivRem()) return lowerIntegerDivision(instruction);
  if (isa<FPToSIInst, FPToUIInst>(instruction)) {
    return lowerConversionToInteger(lowering, instruction);
  }
  return nullptr;
}

}  // namespace

void lowerArithmetic(Lowering& lowering, Function& function) {
  const Contraction contraction(lowering.gpu, function);
  if (flushesDenormals(function)) flushDenormals(function);
  for (Instruction* instruction : instructionsOf(function)) {
    if (Value* lowered = lower(lowering, *instruction)) {
      replace(*instruction, lowered);
    } else if (isa<FPMathOperator>(instruction)) {
      instruction->copyFastMathFlags(FastMathFlags());
    }
  }
}

}  // namespace hipify::emulate
