#include "ast/workers.h"

#include <csignal>
#include <cstring>
#include <map>
#include <mutex>
#include <utility>

#include "ast/memory.h"
#include "source/launches.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/programs.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

// Precompiling the prelude costs little more than parsing it once.
constexpr size_t kUnitsWorthPrecompiling = 3;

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

class WorkerPool {
 public:
  WorkerPool(const Corpus& corpus, const Settings& settings, Setup setup) : settings_(settings) {
    setup.searchable = corpus.searchable;
    setup.timeoutSeconds = static_cast<int64_t>(settings.timeoutSeconds);
    for (const Document& document : corpus.documents) {
      setup.files.push_back(document.path);
      const std::string text = withWholeChevrons(document.text);
      const auto onDisk = guarded([&] { return readFile(document.path); });
      if (onDisk && *onDisk == text) continue;
      setup.replacedFiles[document.path] = folder_.write(cat(setup.files.size(), ".txt"), text);
    }
    setupFile_ = folder_.write("setup.json", encode(setup));
    for (const std::string& header : settings.precompile)
      prelude_ += cat("#include <", header, ">\n");
  }

  // `name` is unique to the job.
  [[nodiscard]] llvm::Expected<Response> run(const std::string& name, Request request) const {
    request.setup = setupFile_;
    const ProgramRun run =
        runProgram({settings_.worker, folder_.write(name + ".json", encode(request))});
    if (run.status == 0) return decode<Response>(run.output);
    if (run.problem.starts_with(strsignal(SIGALRM))) {
      return llvm::createStringError(cat("Clang took more than ", settings_.timeoutSeconds, " s"));
    }
    return llvm::createStringError(run.status < 0 ? cat("Clang stopped (", run.problem, ")")
                                                  : std::string(trimmed(run.errors)));
  }

  struct Prelude {
    size_t users = 0;
    std::mutex mutex;
    bool isTried = false;
    std::string path;  // Empty if it is not precompiled.
    Response response;
  };

  void precompile(const std::string& name, const Strings& flags, Prelude& prelude) const {
    const std::lock_guard lock(prelude.mutex);
    if (std::exchange(prelude.isTried, true)) return;
    if (prelude_.empty() && prelude.users < kUnitsWorthPrecompiling) return;
    const Request request{.file = folder_.write(name + ".h", prelude_),
                          .flags = flags,
                          .precompiled = folder_.path(name + ".pch"),
                          .precompile = true};
    // If this fails, each unit parses the prelude itself, and says what is wrong with it.
    std::optional<Response> response = llvm::expectedToStdOptional(run(name, request));
    if (!response || !isFile(request.precompiled)) return;
    prelude.path = request.precompiled;
    prelude.response = std::move(*response);
    std::erase(prelude.response.filesRead, realPath(request.file));
    std::erase_if(prelude.response.guessedIncludes, [](auto& one) { return !one.second.empty(); });
  }

 private:
  const Settings& settings_;
  ScratchFolder folder_;
  std::string setupFile_;
  std::string prelude_;
};

// Units with equal results here can share a precompiled prelude.
Strings preludeFlags(CompileFlags flags, const Settings& settings) {
  flags.forcedIncludes.clear();
  if (settings.precompile.empty()) flags.includeDirs = flags.systemIncludeDirs = {};
  return flags.arguments();
}

}  // namespace

std::vector<Outcome> parseUnits(const Corpus& corpus, const Settings& settings,
                                const Selection& selection, const std::string& memoryFolder,
                                const Environment& environment) {
  const Setup setup{.names = selection.names,
                    .toolkit = settings.toolkit,
                    .casts = settings.casts,
                    .fixes = settings.fixes,
                    .rules = settings.rules};
  const Memory memory(
      memoryFolder, corpus,
      cat(encode(setup), inspect(settings.worker).stamp, join(settings.precompile, " ")));
  const size_t count = selection.units.size();
  const auto pathOf = [&](size_t i) -> auto& { return corpus.documents[selection.units[i]].path; };
  std::vector<Outcome> outcomes(count);
  std::vector<std::optional<CompileFlags>> pending(count);
  parallelFor(count, environment.threads, [&](size_t i) {
    outcomes[i].unit = selection.units[i];
    pending[i] = settings.flagsFor(pathOf(i), corpus.root);
    if (std::optional<Response> known = memory.recall(pathOf(i), *pending[i])) {
      outcomes[i].response = std::move(*known);
      pending[i].reset();
    }
  });

  std::map<Strings, WorkerPool::Prelude> preludes;
  for (const auto& flags : pending) {
    if (flags) ++preludes[preludeFlags(*flags, settings)].users;
  }
  if (preludes.empty()) return outcomes;
  const WorkerPool workers(corpus, settings, setup);
  parallelFor(count, environment.threads, [&](size_t i) {
    if (!pending[i] || environment.shouldStop()) return;
    auto& [flags, prelude] = *preludes.find(preludeFlags(*pending[i], settings));
    workers.precompile(cat("prelude", i), flags, prelude);
    auto response = workers.run(
        cat("unit", i),
        {.file = pathOf(i), .flags = pending[i]->arguments(), .precompiled = prelude.path});
    if (!response) {
      outcomes[i].failure = llvm::toString(response.takeError());
      return;
    }
    llvm::append_range(response->filesRead, prelude.response.filesRead);
    const auto& missing = prelude.response.guessedIncludes;
    response->guessedIncludes.insert(missing.begin(), missing.end());
    memory.keep(pathOf(i), *pending[i], *response);
    response->filesRead = {};
    outcomes[i].response = std::move(*response);
  });
  return outcomes;
}

}  // namespace hipify::ast
