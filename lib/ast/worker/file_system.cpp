#include "ast/worker/file_system.h"

#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include "ast/header_guess.h"
#include "ast/worker/stand_ins.h"

namespace hipify::ast::worker {
namespace {

namespace vfs = llvm::vfs;

std::string virtualPath(const llvm::Twine& name) { return (kVirtualRoot + name).str(); }

void add(vfs::InMemoryFileSystem& files, const llvm::Twine& path, llvm::StringRef text) {
  files.addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(text));
}

// Makes each file of the folder "guessed" when it is first asked for, as one line that includes
// the project's file. `__has_include` stays false for what the project does not have.
class GuessingFileSystem : public vfs::ProxyFileSystem {
 public:
  GuessingFileSystem(const llvm::IntrusiveRefCntPtr<vfs::InMemoryFileSystem>& files,
                     const Setup& setup, std::string mainFile, Response& response)
      : ProxyFileSystem(files),
        files_(*files),
        index_("/", setup.searchable),
        mainFile_(std::move(mainFile)),
        response_(response) {
    add(files_, folder_ + ".keep", "");
  }

  // Clang asks for a file's folder first.
  llvm::ErrorOr<vfs::Status> status(const llvm::Twine& path) override {
    if (const std::string name = path.str(); name.starts_with(folder_) && !guess(name)) {
      if (!llvm::sys::path::has_extension(name)) add(files_, name + "/.keep", "");
    }
    return ProxyFileSystem::status(path);
  }

  llvm::ErrorOr<std::unique_ptr<vfs::File>> openFileForRead(const llvm::Twine& path) override {
    if (const std::string name = path.str(); name.starts_with(folder_)) guess(name);
    return ProxyFileSystem::openFileForRead(path);
  }

 private:
  bool guess(const std::string& path) {
    const std::string name = path.substr(folder_.size());
    const std::string found = guessHeader(index_, mainFile_, name);
    if (found.empty()) return false;
    response_.guessedIncludes[name] = found;
    add(files_, path, "#include \"" + found + "\"\n");
    return true;
  }

  const std::string folder_ = virtualPath("guessed/");
  vfs::InMemoryFileSystem& files_;
  FileIndex index_;
  std::string mainFile_;
  Response& response_;
};

}  // namespace

llvm::IntrusiveRefCntPtr<vfs::FileSystem> makeFileSystem(const Setup& setup,
                                                         const std::string& mainFile,
                                                         Response& response) {
  auto files = llvm::makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto& [path, holder] : setup.replacedFiles) {
    if (auto text = llvm::MemoryBuffer::getFile(holder)) files->addFile(path, 0, std::move(*text));
  }
  for (const auto& [name, text] : setup.rules.standIns)
    add(*files, virtualPath("cuda/" + name), text);
  if (setup.toolkit.empty()) {
    for (const auto& [name, text] : kToolkitStandIns) {
      add(*files, virtualPath("cuda/" + name), text);
    }
  }
  auto all = llvm::makeIntrusiveRefCnt<vfs::OverlayFileSystem>(vfs::getRealFileSystem());
  all->pushOverlay(llvm::makeIntrusiveRefCnt<GuessingFileSystem>(files, setup, mainFile, response));
  return all;
}

Strings guessingFlags() { return {"-idirafter", virtualPath("guessed")}; }

Strings fileSystemFlags(const Setup& setup, bool withPrelude) {
  Strings flags{"-nocudainc", "-nocudalib", "--cuda-path=" + virtualPath("cuda")};
  if (!setup.toolkit.empty()) {
    flags.insert(flags.end(), {"-isystem", setup.toolkit + "/include", "-isystem",
                               setup.toolkit + "/include/cccl"});
  }
  flags.insert(flags.end(), {"-isystem", virtualPath("cuda")});
  if (withPrelude) {
    flags.insert(flags.end(),
                 {"-include", setup.toolkit.empty() ? virtualPath("cuda/cuda_runtime.h")
                                                    : "__clang_cuda_runtime_wrapper.h"});
  }
  return flags;
}

}  // namespace hipify::ast::worker
