// The steps that turn optimised AMDGPU IR into IR for the host, and what they share.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "emulate/compiler/gpu.h"

namespace hipify::emulate {

using Builder = llvm::IRBuilder<>;

constexpr unsigned kSharedAddressSpace = 3;
constexpr unsigned kPrivateAddressSpace = 5;

class Lowering {
 public:
  /// Lines in files below `systemFolders` are left out of source locations.
  Lowering(llvm::Module& module, const Gpu& gpu, std::vector<std::string> systemFolders)
      : module(module), gpu(gpu), systemFolders_(std::move(systemFolders)) {}

  /// Calls the runtime. Values that C has no plain type for travel as 32 or 64 bits.
  llvm::Value* call(Builder& builder, const llvm::Twine& name, llvm::Type* result,
                    llvm::ArrayRef<llvm::Value*> arguments);
  /// The same, for a function at which lanes meet. It gets its Place as a first argument.
  llvm::Value* meet(Builder& builder, const llvm::Twine& name, llvm::Type* result = nullptr,
                    llvm::ArrayRef<llvm::Value*> arguments = {});
  bool isMeeting(const llvm::Instruction& instruction) const;

  /// Loads a field of the runtime's abi::Position.
  llvm::Value* position(Builder& builder, size_t offset, llvm::Type* type);

  /// Such as "reduce.h:7, inlined at main.hip:20".
  std::string where(const llvm::Instruction& instruction) const;
  std::string where(const llvm::Function& function) const;
  llvm::Constant* text(llvm::StringRef text);
  llvm::GlobalVariable* table(llvm::Type* row, llvm::ArrayRef<llvm::Constant*> rows);

  /// Stops the program with `message` if a thread gets to the builder's instruction.
  void stop(Builder& builder, const llvm::Twine& message);
  /// Replaces something that the GPU can do and the emulator cannot by a warning and a stop.
  void refuse(llvm::Instruction& instruction, const std::string& what);
  /// Fails the build, as the GPU's back end or linker would.
  void error(const std::string& where, const std::string& message);
  bool failed() const { return failed_; }

  llvm::Module& module;
  const Gpu& gpu;

 private:
  void report(const std::string& where, const char* level, const std::string& message);

  std::vector<std::string> systemFolders_;
  llvm::StringMap<llvm::Constant*> texts_;
  llvm::SmallPtrSet<const llvm::Value*, 16> meetings_;
  std::set<std::string> reported_;
  bool failed_ = false;
};

/// A list that stays valid while its instructions are replaced one by one.
template <typename Kind = llvm::Instruction>
std::vector<Kind*> instructionsOf(llvm::Function& function) {
  std::vector<Kind*> found;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    if (auto* wanted = llvm::dyn_cast<Kind>(&instruction)) found.push_back(wanted);
  }
  return found;
}

/// Erases `old`. The replacement may be null if `old` has no result.
void replace(llvm::Instruction& old, llvm::Value* replacement);

/// The same bits as another type, cut or extended with zeros.
llvm::Value* reinterpret(Builder& builder, llvm::Value* value, llvm::Type* type);

bool isInRuntimeData(const llvm::Value* address);

inline bool isKernel(const llvm::Function& function) {
  return function.getCallingConv() == llvm::CallingConv::AMDGPU_KERNEL;
}

/// Whether the runtime supplies this function of ROCm's device libraries.
bool isRuntimeService(llvm::StringRef name);

struct KernelFacts {
  uint32_t staticSharedBytes = 0;
  bool hasPlaces = false;
};
using Kernels = llvm::DenseMap<const llvm::Function*, KernelFacts>;

// The steps, in the order in which they run.

/// Makes the GPU's choices: fused multiply-adds, approximate instructions, denormals, saturation.
void lowerArithmetic(Lowering& lowering, llvm::Function& function);
void lowerInlineAssembly(Lowering& lowering, llvm::Function& function);
void lowerIntrinsics(Lowering& lowering, llvm::Function& function);
/// printf, malloc and textures.
void lowerRuntimeServices(Lowering& lowering, llvm::Function& function);
/// Adds the places at which lanes meet, and puts them in order.
void orderPlaces(Lowering& lowering, Kernels& kernels);
/// Part of that: the places between accesses to shared memory.
void keepLockstep(Lowering& lowering);
void checkAccesses(Lowering& lowering, llvm::Function& function);
/// The variables of the source that are not in shared memory.
std::vector<llvm::GlobalVariable*> deviceVariables(llvm::Module& module);
void layOutSharedMemory(Lowering& lowering, Kernels& kernels);
/// Removes what depends on pointers of 32 bits.
void widenPointers(llvm::Function& function);
/// Adds the abi::Module, and a constructor that hands it to the runtime.
void describeModule(Lowering& lowering, const Kernels& kernels,
                    llvm::ArrayRef<llvm::GlobalVariable*> variables, llvm::StringRef id);

}  // namespace hipify::emulate
