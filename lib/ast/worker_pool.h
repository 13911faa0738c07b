// Runs hipify-cpp-ast, which parses one translation unit in each process.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "ast/corpus.h"
#include "ast/protocol.h"
#include "support/programs.h"

namespace hipify::ast {

// Beside this program or its library, or on PATH. Throws a Failure if it is in none of them.
std::string findWorker();

class WorkerPool {
 public:
  // `prelude` is the text that `precompile` compiles.
  WorkerPool(std::string worker, std::string prelude)
      : worker_(std::move(worker)), preludeText_(std::move(prelude)) {}

  // The parses that follow see the corpus's texts in place of the files. None may be under way.
  void show(const Corpus& corpus, Setup setup);

  // In turn, which costs less than each by itself.
  [[nodiscard]] std::vector<llvm::Expected<Response>> run(std::vector<Request> requests) const;
  [[nodiscard]] llvm::Expected<Response> run(const Request& request) const {
    return std::move(run(std::vector{request})[0]);
  }

  struct Prelude {
    std::mutex mutex;
    bool isTried = false;
    std::string path;  // Empty if it is not precompiled.
    Response response;

    // What the prelude read or missed counts as read or missed by its user.
    void addTo(Response& user) const;
  };
  // Compiled once for each list of flags.
  const Prelude& precompile(const Strings& flags);

 private:
  [[nodiscard]] llvm::Expected<Response> responseOf(llvm::StringRef said, int status) const;

  std::string worker_;
  std::string preludeText_;
  ScratchFolder folder_;
  std::string setupFile_;
  int64_t timeoutSeconds_ = 0;
  std::map<uint64_t, std::string> textFiles_;  // By the hash of the text.
  mutable std::atomic<size_t> jobs_ = 0;
  std::mutex mutex_;
  std::map<Strings, Prelude> preludes_;
};

}  // namespace hipify::ast
