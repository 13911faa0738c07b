// Builds the structs of abi.h that tell the runtime what a module holds.
#include <llvm/Demangle/Demangle.h>

#include "emulate/abi.h"
#include "emulate/compiler/lowering.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

Constant* tableOf(Lowering& lowering, ArrayRef<Constant*> rows) {
  if (!rows.empty()) return lowering.table(rows[0]->getType(), rows);
  return ConstantPointerNull::get(PointerType::getUnqual(lowering.module.getContext()));
}

Function* newFunction(Module& module, ArrayRef<Type*> parameters, const Twine& name) {
  auto* type = FunctionType::get(Type::getVoidTy(module.getContext()), parameters, false);
  Function* function = Function::Create(type, GlobalValue::InternalLinkage, name, module);
  BasicBlock::Create(module.getContext(), "", function);
  return function;
}

/// From __launch_bounds__, or Clang's default.
uint32_t maxThreads(const Function& kernel) {
  const StringRef range = kernel.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
  uint32_t most = 0;
  return range.split(',').second.getAsInteger(10, most) ? 1024 : most;
}

Constant* describeKernel(Lowering& lowering, Function& kernel, const KernelFacts& facts) {
  Module& module = lowering.module;
  const DataLayout& layout = module.getDataLayout();
  Builder builder(module.getContext());
  Function* entry = newFunction(module, {builder.getPtrTy()}, "entry." + kernel.getName());
  builder.SetInsertPoint(&entry->getEntryBlock());
  SmallVector<Value*> arguments;
  SmallVector<Constant*> parameters;
  uint64_t offset = 0;
  for (const Argument& parameter : kernel.args()) {
    Type* referred = parameter.getParamByRefType();
    Type* type = referred ? referred : parameter.getType();
    offset = alignTo(offset, layout.getValueOrABITypeAlignment(
                                 referred ? parameter.getParamAlign() : std::nullopt, type));
    Value* address = builder.CreateConstGEP1_64(builder.getInt8Ty(), entry->getArg(0), offset);
    arguments.push_back(referred ? builder.CreateAddrSpaceCast(address, parameter.getType())
                                 : builder.CreateLoad(type, address));
    const uint64_t size = layout.getTypeAllocSize(type);
    parameters.push_back(
        ConstantStruct::getAnon({builder.getInt32(offset), builder.getInt32(size)}));
    offset += size;
  }
  kernel.setCallingConv(CallingConv::C);
  builder.CreateCall(&kernel, arguments);
  builder.CreateRetVoid();
  return ConstantStruct::getAnon(
      {lowering.text(kernel.getName()), lowering.text(lowering.where(kernel)), entry,
       tableOf(lowering, parameters), builder.getInt32(parameters.size()),
       builder.getInt32(facts.staticSharedBytes), builder.getInt32(maxThreads(kernel)),
       builder.getInt32(facts.hasPlaces)});
}

}  // namespace

void describeModule(Lowering& lowering, const Kernels& kernels, ArrayRef<GlobalVariable*> variables,
                    StringRef id) {
  Module& module = lowering.module;
  Builder builder(module.getContext());
  std::vector<Constant*> symbols;
  const auto addSymbol = [&](GlobalValue& symbol, uint64_t size) {
    if (symbol.isDeclaration() && !symbol.use_empty()) {
      lowering.error(module.getSourceFileName(), "undefined device symbol " +
                                                     demangle(symbol.getName()) +
                                                     "; one in another file needs -fgpu-rdc");
    }
    if (symbol.isDeclaration()) return;
    symbols.push_back(ConstantStruct::getAnon(
        {lowering.text(symbol.getName()), ConstantExpr::getPointerCast(&symbol, builder.getPtrTy()),
         builder.getInt64(size)}));
  };
  for (GlobalVariable* variable : variables) {
    addSymbol(*variable, module.getDataLayout().getTypeAllocSize(variable->getValueType()));
  }
  std::vector<Function*> definedKernels;
  for (Function& function : module) {
    if (kernels.contains(&function)) {
      definedKernels.push_back(&function);
    } else if (function.hasAddressTaken()) {
      addSymbol(function, 0);
    }
  }
  std::vector<Constant*> rows;
  rows.reserve(definedKernels.size());
  for (Function* kernel : definedKernels) {
    rows.push_back(describeKernel(lowering, *kernel, kernels.lookup(kernel)));
  }

  const Gpu& gpu = lowering.gpu;
  Constant* description = ConstantStruct::getAnon(
      {builder.getInt32(abi::kAbiVersion), builder.getInt32(gpu.wavefrontSize), lowering.text(id),
       lowering.text(gpu.targetId), tableOf(lowering, rows), tableOf(lowering, symbols),
       builder.getInt32(rows.size()), builder.getInt32(symbols.size()),
       builder.getInt32(gpu.maxSharedBytes), builder.getInt32(gpu.generation)});
  Function* constructor = newFunction(module, {}, "register");
  builder.SetInsertPoint(&constructor->getEntryBlock());
  lowering.call(builder, "register_module", nullptr, {tableOf(lowering, {description})});
  builder.CreateRetVoid();
  // Before any constructor of the program, among them the one that registers the host's half.
  lowering.table(builder.getPtrTy(), {constructor})->setSection(".init_array.100");
}

}  // namespace hipify::emulate
