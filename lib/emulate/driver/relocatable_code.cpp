#include "emulate/driver/relocatable_code.h"

#include <llvm/Object/Archive.h>
#include <llvm/Object/ObjectFile.h>

#include "emulate/driver/workspace.h"
#include "emulate/failure.h"

namespace hipify::emulate {
namespace {

using namespace llvm;

template <typename T>
T take(Expected<T> value, const std::string& path) {
  if (!value) throw Failure(path + ": " + toString(value.takeError()));
  return std::move(*value);
}

}  // namespace

void RelocatableCode::addTo(DeviceJob& job, const std::string& path) {
  const auto addObject = [&](MemoryBufferRef bytes) {
    if (identify_magic(bytes.getBuffer()) != file_magic::elf_relocatable) return;
    const auto file = take(object::ObjectFile::createObjectFile(bytes), path);
    for (const object::SectionRef section : file->sections()) {
      if (take(section.getName(), path) != ".llvm.offloading") continue;
      bitcode_.push_back(MemoryBuffer::getMemBufferCopy(take(section.getContents(), path), path));
      job.bitcode.push_back(*bitcode_.back());
    }
    for (const object::SymbolRef symbol : file->symbols()) {
      if (!(take(symbol.getFlags(), path) & object::SymbolRef::SF_Undefined)) continue;
      const StringRef name = take(symbol.getName(), path);
      if (name.starts_with("__hip_fatbin")) job.codeObjectSymbols.push_back(name.str());
      if (name.starts_with("__hip_gpubin_handle")) job.handleSymbols.push_back(name.str());
    }
  };
  const std::unique_ptr<MemoryBuffer> file = readFile(path);
  if (identify_magic(file->getBuffer()) != file_magic::archive) return addObject(*file);
  const auto archive = take(object::Archive::create(*file), path);
  Error problem = Error::success();
  for (const object::Archive::Child& member : archive->children(problem)) {
    addObject(take(member.getMemoryBufferRef(), path));
  }
  if (problem) throw Failure(path + ": " + toString(std::move(problem)));
}

}  // namespace hipify::emulate
