#include "emulate/compiler/lowering.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/Support/Path.h>

#include "emulate/abi.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

Type* passedAs(Type* type) {
  LLVMContext& context = type->getContext();
  if (type->isPointerTy()) return PointerType::getUnqual(context);
  const uint64_t bits = type->getPrimitiveSizeInBits();
  if (type->isVoidTy() || type->isFloatTy() || type->isDoubleTy() || bits > 64) return type;
  return Type::getIntNTy(context, bits <= 32 ? 32 : 64);
}

std::string withoutDot(StringRef path) { return sys::path::remove_leading_dotslash(path).str(); }

}  // namespace

void replace(Instruction& old, Value* replacement) {
  if (!old.getType()->isVoidTy()) old.replaceAllUsesWith(replacement);
  old.eraseFromParent();
}

bool isInRuntimeData(const Value* address) {
  // The source's own variables are never in the generic address space.
  const auto* variable = dyn_cast<GlobalValue>(address->stripInBoundsConstantOffsets());
  return variable && variable->getAddressSpace() == 0;
}

Value* reinterpret(Builder& builder, Value* value, Type* type) {
  Type* from = value->getType();
  if (from == type) return value;
  if (from->isPointerTy() && type->isPointerTy()) return builder.CreateAddrSpaceCast(value, type);
  const DataLayout& layout = builder.GetInsertBlock()->getModule()->getDataLayout();
  value = builder.CreateBitOrPointerCast(value, builder.getIntNTy(layout.getTypeSizeInBits(from)));
  value = builder.CreateZExtOrTrunc(value, builder.getIntNTy(layout.getTypeSizeInBits(type)));
  return builder.CreateBitOrPointerCast(value, type);
}

Value* Lowering::call(Builder& builder, const Twine& name, Type* result,
                      ArrayRef<Value*> arguments) {
  SmallVector<Value*> passed;
  SmallVector<Type*> types;
  for (Value* argument : arguments) {
    types.push_back(passedAs(argument->getType()));
    passed.push_back(reinterpret(builder, argument, types.back()));
  }
  if (!result) result = builder.getVoidTy();
  const FunctionCallee callee = module.getOrInsertFunction(
      (abi::kSymbolPrefix + name).str(), FunctionType::get(passedAs(result), types, false));
  return reinterpret(builder, builder.CreateCall(callee, passed), result);
}

Value* Lowering::meet(Builder& builder, const Twine& name, Type* result,
                      ArrayRef<Value*> arguments) {
  SmallVector<Value*> all{ConstantPointerNull::get(builder.getPtrTy())};
  all.append(arguments.begin(), arguments.end());
  Value* value = call(builder, name, result, all);
  meetings_.insert(module.getFunction((abi::kSymbolPrefix + name).str()));
  return value;
}

bool Lowering::isMeeting(const Instruction& instruction) const {
  const auto* call = dyn_cast<CallInst>(&instruction);
  return call && meetings_.contains(call->getCalledOperand());
}

Value* Lowering::position(Builder& builder, size_t offset, Type* type) {
  const std::string name = std::string(abi::kSymbolPrefix) + "position";
  GlobalVariable* position = module.getNamedGlobal(name);
  if (!position) {
    position = new GlobalVariable(
        module, ArrayType::get(builder.getInt8Ty(), sizeof(abi::Position)), false,
        GlobalValue::ExternalLinkage, nullptr, name, nullptr, GlobalValue::NotThreadLocal, 0);
  }
  return builder.CreateLoad(
      type, builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), position, offset));
}

std::string Lowering::where(const Instruction& instruction) const {
  const DILocation* location = instruction.getDebugLoc().get();
  // The optimiser drops the line of an instruction that it merges or moves.
  for (const Instruction* near = instruction.getNextNode();
       near && (!location || location->getLine() == 0); near = near->getNextNode()) {
    if (near->getDebugLoc()) location = near->getDebugLoc().get();
  }
  std::vector<std::string> frames;
  std::string outermost;
  for (; location; location = location->getInlinedAt()) {
    if (location->getLine() == 0) continue;
    const StringRef file = location->getFilename();
    outermost = withoutDot(file) + ":" + utostr(location->getLine());
    const auto holdsFile = [&](const std::string& folder) { return file.starts_with(folder); };
    if (none_of(systemFolders_, holdsFile)) frames.push_back(outermost);
  }
  if (!frames.empty()) return join(frames, ", inlined at ");
  return outermost.empty() ? where(*instruction.getFunction()) : outermost;
}

std::string Lowering::where(const Function& function) const {
  const DISubprogram* definition = function.getSubprogram();
  if (!definition) return module.getSourceFileName();
  return withoutDot(definition->getFilename()) + ":" + utostr(definition->getLine());
}

Constant* Lowering::text(StringRef text) {
  Constant*& known = texts_[text];
  if (!known) {
    Constant* bytes = ConstantDataArray::getString(module.getContext(), text);
    auto* variable = new GlobalVariable(module, bytes->getType(), true, GlobalValue::PrivateLinkage,
                                        bytes, "", nullptr, GlobalValue::NotThreadLocal, 0);
    variable->setAlignment(Align(1));
    known = variable;
  }
  return known;
}

GlobalVariable* Lowering::table(Type* row, ArrayRef<Constant*> rows) {
  ArrayType* type = ArrayType::get(row, rows.size());
  return new GlobalVariable(module, type, false, GlobalValue::PrivateLinkage,
                            ConstantArray::get(type, rows), "", nullptr,
                            GlobalValue::NotThreadLocal, 0);
}

void Lowering::stop(Builder& builder, const Twine& message) {
  call(builder, "stop", nullptr, {text(where(*builder.GetInsertPoint())), text(message.str())});
}

void Lowering::refuse(Instruction& instruction, const std::string& what) {
  const std::string message = what + " is not modelled";
  report(where(instruction), "warning", message + "; the program stops if it gets here");
  Builder builder(&instruction);
  stop(builder, message);
  replace(instruction,
          instruction.getType()->isVoidTy() ? nullptr : UndefValue::get(instruction.getType()));
}

void Lowering::error(const std::string& where, const std::string& message) {
  report(where, "error", message);
  failed_ = true;
}

void Lowering::report(const std::string& where, const char* level, const std::string& message) {
  if (!reported_.insert(message).second) return;
  const auto [line, callers] = StringRef(where).split(", ");
  errs() << line << ": " << level << ": " << message;
  if (!callers.empty()) errs() << " (" << callers << ")";
  errs() << "\n";
}

}  // namespace hipify::emulate
