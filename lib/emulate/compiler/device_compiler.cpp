#include "emulate/compiler/device_compiler.h"

#include <memory>

#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Linker/Linker.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "emulate/compiler/lowering.h"
#include "emulate/failure.h"
#include "support/llvm_compat.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

// LLVM's C interface does here what its C++ one does, without the largest of its headers.
using Machine = std::unique_ptr<LLVMOpaqueTargetMachine, decltype(&LLVMDisposeTargetMachine)>;

constexpr char kGpuTriple[] = "amdgcn-amd-amdhsa";

Machine machineFor(const std::string& triple, const std::string& processor) {
  LLVMTargetRef target = nullptr;
  char* problem = nullptr;
  if (LLVMGetTargetFromTriple(triple.c_str(), &target, &problem)) throw Failure(problem);
  LLVMTargetMachineOptionsRef options = LLVMCreateTargetMachineOptions();
  LLVMTargetMachineOptionsSetCPU(options, processor.c_str());
  LLVMTargetMachineOptionsSetCodeGenOptLevel(options, LLVMCodeGenLevelLess);
  LLVMTargetMachineOptionsSetRelocMode(options, LLVMRelocPIC);
  Machine machine(LLVMCreateTargetMachineWithOptions(target, triple.c_str(), options),
                  LLVMDisposeTargetMachine);
  LLVMDisposeTargetMachineOptions(options);
  return machine;
}

/// The third level has instructions for fma and for half precision, which are library calls below
/// it.
const char* hostProcessor() {
  const StringMap<bool> features = sys::getHostCPUFeatures();
  const auto has = [&](const char* feature) { return features.lookup(feature); };
  return all_of(ArrayRef<const char*>{"avx2", "bmi2", "f16c", "fma", "lzcnt", "movbe"}, has)
             ? "x86-64-v3"
             : "x86-64";
}

std::unique_ptr<Module> read(const DeviceJob& job, LLVMContext& context) {
  std::unique_ptr<Module> all;
  for (const MemoryBufferRef bitcode : job.bitcode) {
    Expected<std::unique_ptr<Module>> one = parseBitcodeFile(bitcode, context);
    if (!one) throw Failure(bitcode.getBufferIdentifier().str() + ": " + toString(one.takeError()));
    if (!all) {
      all = std::move(*one);
    } else if (Linker::linkModules(*all, std::move(*one))) {
      throw Failure("");
    }
  }
  if (all) return all;
  all = std::make_unique<Module>(job.id, context);
  setTriple(*all, kGpuTriple);
  return all;
}

/// Clang's own pipeline, less the vectorisers: the back end splits vectors again before it fuses.
void optimize(Module& module, const DeviceJob& job) {
  for (Function& function : module) {
    if (isRuntimeService(function.getName())) {
      function.deleteBody();
      function.setComdat(nullptr);
    } else if (!function.isDeclaration() && !isKernel(function)) {
      function.setLinkage(GlobalValue::InternalLinkage);
      function.setComdat(nullptr);
    }
  }
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetLoopVectorization(options, false);
  LLVMPassBuilderOptionsSetLoopInterleaving(options, false);
  LLVMPassBuilderOptionsSetSLPVectorization(options, false);
  const std::string passes = "globaldce,default<" + job.optimization +
                             ">,function(lower-constant-intrinsics,"
                             "lower-switch,fix-irreducible)";
  const Machine machine = machineFor(kGpuTriple, job.gpu.processor);
  Error problem = unwrap(LLVMRunPasses(wrap(&module), passes.c_str(), machine.get(), options));
  LLVMDisposePassBuilderOptions(options);
  if (problem) throw Failure(toString(std::move(problem)));
}

void lower(Module& module, const DeviceJob& job) {
  Lowering lowering(module, job.gpu, job.systemFolders);
  for (const char* name : {"llvm.used", "llvm.compiler.used", "llvm.global.annotations"}) {
    if (GlobalVariable* list = module.getNamedGlobal(name)) list->eraseFromParent();
  }
  if (module.getNamedGlobal("llvm.global_ctors") || module.getNamedGlobal("llvm.global_dtors")) {
    throw Failure("constructors and destructors of device variables are not modelled");
  }
  const std::vector<GlobalVariable*> variables = deviceVariables(module);
  std::vector<Function*> functions;
  for (Function& function : module) {
    function.removeDeadConstantUsers();
    if (!function.isDeclaration()) functions.push_back(&function);
  }
  for (GlobalVariable* variable : variables) variable->removeDeadConstantUsers();

  for (Function* function : functions) {
    EliminateUnreachableBlocks(*function);
    lowerArithmetic(lowering, *function);
    lowerInlineAssembly(lowering, *function);
    lowerIntrinsics(lowering, *function);
    lowerRuntimeServices(lowering, *function);
  }
  Kernels kernels;
  orderPlaces(lowering, kernels);
  for (Function* function : functions) checkAccesses(lowering, *function);
  layOutSharedMemory(lowering, kernels);
  for (Function* function : functions) widenPointers(*function);
  if (!lowering.failed()) describeModule(lowering, kernels, variables, job.id);
  if (lowering.failed()) throw Failure("");
}

/// Drops all that was true only on the GPU, and hides each name from the host's half.
void retarget(Module& module, const std::string& triple, const Machine& machine) {
  LLVMContext& context = module.getContext();
  setTriple(module, triple);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine.get());
  LLVMSetModuleDataLayout(wrap(&module), layout);
  LLVMDisposeTargetData(layout);

  for (Function& function : make_early_inc_range(module)) {
    if (function.isDeclaration()) {
      if (function.use_empty()) {
        function.eraseFromParent();
      } else if (!function.isIntrinsic()) {
        function.addFnAttr(Attribute::NonLazyBind);
      }
      continue;
    }
    function.setAttributes(function.getAttributes().removeFnAttributes(context));
    function.addFnAttr(Attribute::NoUnwind);
    // A large frame must not step over the guard below a lane's stack.
    function.addFnAttr("probe-stack", "inline-asm");
    for (CallInst* call : instructionsOf<CallInst>(function)) {
      call->setAttributes(call->getAttributes().removeFnAttributes(context));
      call->setTailCall(false);
    }
  }
  for (GlobalObject& object : module.global_objects()) {
    if (object.isDeclaration() || object.hasAppendingLinkage() || object.hasPrivateLinkage())
      continue;
    object.setLinkage(GlobalValue::InternalLinkage);
    object.setComdat(nullptr);
    object.setSection("");
    object.setName("device." + object.getName());
    auto* variable = dyn_cast<GlobalVariable>(&object);
    if (variable && variable->isExternallyInitialized()) variable->setConstant(false);
  }
  for (GlobalAlias& alias : module.aliases()) alias.setLinkage(GlobalValue::PrivateLinkage);
}

void defineForHost(Module& module, const std::string& name, Constant* value) {
  auto* variable = new GlobalVariable(module, value->getType(), false, GlobalValue::ExternalLinkage,
                                      value, name);
  variable->setVisibility(GlobalValue::HiddenVisibility);
}

}  // namespace

void compileDeviceCode(const DeviceJob& job, const std::string& object) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeNativeTarget();
  LLVMInitializeNativeAsmPrinter();

  LLVMContext context;
  const std::unique_ptr<Module> module = read(job, context);
  optimize(*module, job);
  lower(*module, job);
  if (!job.keepsDebugInfo) StripDebugInfo(*module);

  const std::string triple = sys::getProcessTriple();
  const Machine machine = machineFor(triple, hostProcessor());
  retarget(*module, triple, machine);
  for (const std::string& name : job.codeObjectSymbols) {
    defineForHost(*module, name, ConstantDataArray::getString(context, job.id));
  }
  for (const std::string& name : job.handleSymbols) {
    defineForHost(*module, name, ConstantPointerNull::get(PointerType::getUnqual(context)));
  }
  bool hasBrokenDebugInfo = false;
  if (verifyModule(*module, &errs(), &hasBrokenDebugInfo)) {
    throw Failure("the emulator made invalid code; please report this");
  }
  if (hasBrokenDebugInfo) StripDebugInfo(*module);
  char* problem = nullptr;
  if (LLVMTargetMachineEmitToFile(machine.get(), wrap(module.get()), object.c_str(), LLVMObjectFile,
                                  &problem)) {
    throw Failure(object + ": " + problem);
  }
}

}  // namespace hipify::emulate
