#include "toolchain/compile_memory.h"

#include <llvm/ADT/StringExtras.h>

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

// A file holds these fields with a NUL between them, since paths and messages need not be UTF-8.
// The inputs come last.
enum Field { kVersion, kDigest, kStatus, kSaid, kFirstInput };
constexpr std::string_view kFormat = "1";
constexpr std::string_view kSeparator("\0", 1);

}  // namespace

CompileMemory::CompileMemory(std::string folder, std::string_view context)
    : folder_(std::move(folder)), context_(hashOf(context)) {}

std::string CompileMemory::pathFor(const std::string& source) const {
  return joinPath(folder_, hexadecimal(hashOf(source)));
}

std::string CompileMemory::digestOf(const std::vector<std::string>& command,
                                    const Verdict& verdict) const {
  uint64_t digest =
      mixHash(context_, hashOf(cat(join(command, "\n"), verdict.status, verdict.said)));
  for (const std::string& path : verdict.inputs) digest = mixHash(digest, inspect(path).stamp);
  return hexadecimal(digest);
}

std::optional<Verdict> CompileMemory::recall(const std::string& source,
                                             const std::vector<std::string>& command) const {
  if (folder_.empty() || !isFile(pathFor(source))) return std::nullopt;
  const std::string bytes = readFile(pathFor(source), SIZE_MAX);
  llvm::SmallVector<llvm::StringRef> fields;
  llvm::StringRef(bytes).split(fields, kSeparator);
  Verdict verdict;
  if (fields.size() <= kFirstInput || fields[kVersion] != llvm::StringRef(kFormat) ||
      !llvm::to_integer(fields[kStatus], verdict.status))
    return std::nullopt;
  verdict.said = fields[kSaid];
  for (const llvm::StringRef path : llvm::drop_begin(fields, kFirstInput))
    verdict.inputs.push_back(path.str());
  if (fields[kDigest] != digestOf(command, verdict)) return std::nullopt;
  return verdict;
}

void CompileMemory::keep(const std::string& source, const std::vector<std::string>& command,
                         const Verdict& verdict) const {
  if (folder_.empty() || verdict.inputs.empty()) return;
  std::vector<std::string> fields{std::string(kFormat), digestOf(command, verdict),
                                  cat(verdict.status), verdict.said};
  llvm::append_range(fields, verdict.inputs);
  makeFolders(folder_);
  writeAtomically(pathFor(source), join(fields, kSeparator));
}

}  // namespace hipify
