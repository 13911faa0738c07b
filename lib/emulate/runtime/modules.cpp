#include "emulate/runtime/modules.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>

#include "emulate/runtime/export.h"
#include "emulate/runtime/regions.h"
#include "emulate/runtime/stop.h"

namespace hipify::emulate {
namespace {

/// What Clang passes in place of a code object.
struct FatBinary {
  uint32_t magic;
  uint32_t version;
  const char* id;
};

std::map<std::string, const abi::Module*> modules;
const abi::Module* moduleForGpu = nullptr;
std::map<const void*, const abi::Kernel*> kernels;
std::map<const void*, const abi::Symbol*> variables;
std::set<const void*> functions;

template <typename Entry>
const Entry* named(const Entry* entries, size_t count, const std::string& name) {
  const std::span all(entries, count);
  const auto found = std::ranges::find_if(all, [&](const Entry& it) { return name == it.name; });
  return found == all.end() ? nullptr : &*found;
}

template <typename Entry>
const Entry* lookUp(const std::map<const void*, const Entry*>& entries, const void* handle) {
  const auto found = entries.find(handle);
  return found == entries.end() ? nullptr : found->second;
}

}  // namespace

const abi::Module& gpu() {
  if (!moduleForGpu) stop("the program names no GPU; link it with --offload-arch");
  return *moduleForGpu;
}

const abi::Kernel* findKernel(const void* handle) { return lookUp(kernels, handle); }
const abi::Symbol* findVariable(const void* handle) { return lookUp(variables, handle); }
bool isDeviceFunction(const void* address) { return functions.contains(address); }

HIPIFY_EXPORT void __hipify_register_module(const abi::Module* module) {
  if (module->abiVersion != abi::kAbiVersion) {
    stop("the program was built by another release of hipify-emulate; build it again");
  }
  // One that holds no code only names a GPU, and yields to any other.
  const auto holdsCode = [](const abi::Module& it) { return it.kernelCount + it.symbolCount > 0; };
  if (!moduleForGpu || !holdsCode(gpu())) moduleForGpu = module;
  if (holdsCode(*module) && (gpu().wavefrontSize != module->wavefrontSize ||
                             gpu().architecture != std::string(module->architecture))) {
    const auto describe = [](const abi::Module& it) {
      return std::string(it.architecture) + " with " + std::to_string(it.wavefrontSize) + " lanes";
    };
    stop("parts of the program were built for " + describe(gpu()) + ", and parts for " +
         describe(*module));
  }
  modules[module->id] = module;
  for (const abi::Symbol& symbol : std::span(module->symbols, module->symbolCount)) {
    if (symbol.size == 0) {
      functions.insert(symbol.address);
    } else {
      addRegion({addressOf(symbol.address), symbol.size, MemoryKind::Variable, 0, symbol.name});
    }
  }
}

HIPIFY_EXPORT const abi::Module* __hipRegisterFatBinary(const FatBinary* binary) {
  const auto found = modules.find(binary->id);
  if (found == modules.end()) stop("an object with device code was not built by hipify-emulate");
  return found->second;
}

HIPIFY_EXPORT void __hipUnregisterFatBinary(const abi::Module*) {}

HIPIFY_EXPORT void __hipRegisterFunction(const abi::Module* module, const void* handle, const char*,
                                         const char* name) {
  // A template's instances in several files have one handle, and may be missing from some.
  if (const abi::Kernel* kernel = named(module->kernels, module->kernelCount, name)) {
    kernels.emplace(handle, kernel);
  }
}

HIPIFY_EXPORT void __hipRegisterVar(const abi::Module* module, const void* handle, const char*,
                                    const char* name) {
  if (const abi::Symbol* symbol = named(module->symbols, module->symbolCount, name)) {
    variables.emplace(handle, symbol);
  }
}

/// Both halves reach a __managed__ variable through a pointer, which has the variable's name.
HIPIFY_EXPORT void __hipRegisterManagedVar(const abi::Module* module, void** hostPointer,
                                           const void*, const char* name) {
  const abi::Symbol* pointer = named(module->symbols, module->symbolCount, name);
  const abi::Symbol* value =
      named(module->symbols, module->symbolCount, name + std::string(".managed"));
  if (!value) stop("the managed variable " + demangled(name) + " is not in the device code");
  *hostPointer = value->address;
  if (pointer) *static_cast<void**>(pointer->address) = value->address;
  regionAt(value->address)->kind = MemoryKind::Managed;
  variables.emplace(value->address, value);
}

// The functions that would bind these references are refused.
HIPIFY_EXPORT void __hipRegisterTexture() {}
HIPIFY_EXPORT void __hipRegisterSurface() {}

}  // namespace hipify::emulate
