#include "ast/worker_pool.h"

#include <csignal>
#include <cstring>
#include <utility>

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <sys/wait.h>

#include "source/launches.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "target/toolchain.h"

namespace hipify::ast {
namespace {

constexpr const char* kWorkerName = "hipify-cpp-ast";

// nvcc accepts `<< <` and `>> >`; Clang does not. Offsets stay as they are.
std::string withWholeChevrons(const std::string& text) {
  std::string result = text;
  if (!mayHoldLaunch(text, /*splitChevrons=*/true)) return result;
  const Tokens tokens(text);
  const auto gather = [&](ByteRange range, char angle) {
    const size_t size = range.end - range.begin;
    std::string between = text.substr(range.begin, size);
    const size_t angles = std::erase(between, angle);
    result.replace(range.begin, size, std::string(angles, angle) + between);
  };
  for (const Launch& launch : findLaunches(tokens)) {
    gather({tokens[launch.open.first].begin, tokens[launch.open.last - 1].end()}, '<');
    if (launch.closed) gather(launch.close, '>');
  }
  return result;
}

}  // namespace

std::string findWorker() {
  std::string worker = findCompanion(kWorkerName);
  if (worker.empty()) {
    fail(cat("the AST pass needs the program ", kWorkerName,
             ", which is neither beside this program nor on PATH"));
  }
  return worker;
}

void WorkerPool::show(const Corpus& corpus, Setup setup) {
  setup.searchable = corpus.searchable;
  timeoutSeconds_ = setup.timeoutSeconds;
  for (const Document& document : corpus.documents) {
    if (document.isOwn) setup.files.push_back(document.path);
    const auto [file, isNew] = textFiles_.try_emplace(hashOf(document.path + document.text));
    if (isNew) {
      const std::string text = withWholeChevrons(document.text);
      const auto onDisk = guarded([&] { return readFile(document.path); });
      if (!onDisk || *onDisk != text) file->second = folder_.write(cat(++jobs_, ".txt"), text);
    }
    if (!file->second.empty()) setup.replacedFiles[document.path] = file->second;
  }
  setupFile_ = folder_.write("setup.json", encode(setup));
}

llvm::Expected<Response> WorkerPool::responseOf(llvm::StringRef said, int status) const {
  if (status == 0) return decode<Response>(said);
  if (!WIFSIGNALED(status)) return llvm::createStringError(said);
  return llvm::createStringError(WTERMSIG(status) == SIGALRM
                                     ? cat("Clang took more than ", timeoutSeconds_, " s")
                                     : cat("Clang stopped (", strsignal(WTERMSIG(status)), ")"));
}

std::vector<llvm::Expected<Response>> WorkerPool::run(std::vector<Request> requests) const {
  Strings command{worker_};
  for (Request& request : requests) {
    request.setup = setupFile_;
    command.push_back(folder_.write(cat(++jobs_, ".json"), encode(request)));
  }
  const ProgramRun run = runProgram(command);
  llvm::SmallVector<llvm::StringRef> fields;
  llvm::StringRef(run.output).split(fields, '\0');
  std::vector<llvm::Expected<Response>> responses;
  responses.reserve(requests.size());
  for (size_t at = 0; at < 2 * requests.size(); at += 2) {
    if (int status = 0; at + 2 < fields.size() && llvm::to_integer(fields[at + 1], status)) {
      responses.push_back(responseOf(fields[at].empty() ? run.errors : fields[at], status));
    } else {
      responses.emplace_back(llvm::createStringError(run.status < 0
                                                         ? cat("Clang stopped (", run.problem, ")")
                                                         : std::string(trimmed(run.errors))));
    }
  }
  return responses;
}

void WorkerPool::Prelude::addTo(Response& user) const {
  llvm::append_range(user.filesRead, response.filesRead);
  user.guessedIncludes.insert(response.guessedIncludes.begin(), response.guessedIncludes.end());
}

const WorkerPool::Prelude& WorkerPool::precompile(const Strings& flags) {
  std::unique_lock all(mutex_);
  Prelude& prelude = preludes_[flags];
  all.unlock();
  const std::lock_guard lock(prelude.mutex);
  if (std::exchange(prelude.isTried, true)) return prelude;
  const std::string name = cat("prelude", ++jobs_);
  const Request request{.file = folder_.write(name + ".h", preludeText_),
                        .flags = flags,
                        .precompiled = folder_.path(name + ".pch"),
                        .precompile = true};
  // If this fails, each unit parses the prelude itself, and says what is wrong with it.
  std::optional<Response> response = llvm::expectedToOptional(run(request));
  if (!response || !isFile(request.precompiled)) return prelude;
  prelude.path = request.precompiled;
  prelude.response = std::move(*response);
  std::erase(prelude.response.filesRead, realPath(request.file));
  std::erase_if(prelude.response.guessedIncludes, [](auto& one) { return !one.second.empty(); });
  return prelude;
}

}  // namespace hipify::ast
