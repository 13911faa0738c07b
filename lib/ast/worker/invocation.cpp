#include "ast/worker/invocation.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Tooling/Tooling.h>

#include "ast/worker/file_system.h"
#include "ast/worker/sources.h"
#include "support/private_llvm.h"

namespace hipify::ast::worker {

using namespace clang;

bool FileRecorder::FileNotFound(StringRef name) {
  response_.guessedIncludes.try_emplace(name.str());
  return false;
}

void FileRecorder::LexedFileChanged(FileID file, LexedFileChangeReason reason,
                                    SrcMgr::CharacteristicKind, FileID, SourceLocation) {
  const OptionalFileEntryRef entry = manager_.getFileEntryRefForID(file);
  if (reason != LexedFileChangeReason::EnterFile || !entry) return;
  if (entry->getName().starts_with(kVirtualRoot) || !read_.insert(entry->getName()).second) return;
  response_.filesRead.push_back(realPath(*entry));
}

void invoke(const Setup& setup, const Request& request, const Strings& flags,
            std::unique_ptr<FrontendAction> action, DiagnosticConsumer& diagnostics,
            Response& response) {
  // Spell checking is off because a name that Clang "corrects" brings a wrong type with it.
  Strings words{"clang++",          "-fsyntax-only",           "-w",
                "-ferror-limit=0",  "-fno-spell-checking",     "-fno-caret-diagnostics",
                "-resource-dir",    HIPIFY_CLANG_RESOURCE_DIR, "-Xclang",
                "-fno-validate-pch"};
  if (!request.precompile && !request.precompiled.empty())
    words.insert(words.end(), {"-include-pch", request.precompiled});
  llvm::append_range(words, flags);
  llvm::append_range(words, request.flags);
  if (!kPrivateLlvm.empty()) {
    // Clang finds its configuration and its C++ library from where its program lies. A sysroot in
    // that configuration hides the headers of the system's other libraries.
    words.front() = std::string(kPrivateLlvm) + "/bin/clang++";
    words.insert(words.end(), {"-idirafter", "/usr/include"});
  }
  llvm::append_range(words, guessingFlags());
  words.push_back(request.file);
  const auto files = llvm::makeIntrusiveRefCnt<FileManager>(
      FileSystemOptions(), makeFileSystem(setup, request.file, response));
  tooling::ToolInvocation invocation(words, std::move(action), files.get());
  invocation.setDiagnosticConsumer(&diagnostics);
  invocation.run();
}

}  // namespace hipify::ast::worker
