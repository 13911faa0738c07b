// What the parse of CUDA code and the parse for the target share.
#pragma once

#include <memory>

#include <clang/Basic/Diagnostic.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/PPCallbacks.h>
#include <llvm/ADT/StringSet.h>

#include "ast/protocol.h"

namespace hipify::ast::worker {

// Notes in the response each file that a parse reads, and each that it looks for in vain.
class FileRecorder : public clang::PPCallbacks {
 public:
  FileRecorder(Response& response, const clang::SourceManager& manager)
      : response_(response), manager_(manager) {}

  bool FileNotFound(llvm::StringRef name) override;
  void LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override;

 private:
  Response& response_;
  const clang::SourceManager& manager_;
  llvm::StringSet<> read_;
};

// Runs the action on the request's file. `flags` come before the request's own.
void invoke(const Setup& setup, const Request& request, const Strings& flags,
            std::unique_ptr<clang::FrontendAction> action, clang::DiagnosticConsumer& diagnostics,
            Response& response);

}  // namespace hipify::ast::worker
