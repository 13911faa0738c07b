#include "support/text_store.h"

#include <llvm/Support/Allocator.h>
#include <llvm/Support/StringSaver.h>

namespace hipify {

struct TextStore::Memory {
  llvm::BumpPtrAllocator allocator;
};

std::string_view TextStore::keep(std::string_view text) {
  if (!memory_) memory_ = std::make_shared<Memory>();
  return llvm::StringSaver(memory_->allocator).save(llvm::StringRef(text));
}

}  // namespace hipify
