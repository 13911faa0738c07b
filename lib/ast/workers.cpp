#include "ast/workers.h"

#include <atomic>
#include <map>
#include <span>

#include "ast/memory.h"
#include "ast/worker_pool.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

// Precompiling the prelude costs little more than parsing it once.
constexpr size_t kUnitsWorthPrecompiling = 3;

// Units with equal results here can share a precompiled prelude.
Strings preludeFlags(CompileFlags flags, const Settings& settings) {
  flags.forcedIncludes.clear();
  if (settings.precompile.empty()) flags.includeDirs = flags.systemIncludeDirs = {};
  return flags.arguments();
}

// One start of the worker serves each. They shrink, so that the threads end together.
std::vector<std::span<const size_t>> batchesOf(std::span<const size_t> units,
                                               const Threads& threads) {
  constexpr size_t kLargest = 16;
  std::vector<std::span<const size_t>> batches;
  for (; !units.empty(); units = units.subspan(batches.back().size())) {
    batches.push_back(
        units.first(std::clamp<size_t>(units.size() / (2 * threads.count()), 1, kLargest)));
  }
  return batches;
}

}  // namespace

std::vector<Outcome> parseUnits(const Corpus& corpus, const Settings& settings,
                                const Selection& selection, const std::string& memoryFolder,
                                const Environment& environment) {
  const Setup setup{.names = selection.names,
                    .toolkit = settings.toolkit,
                    .timeoutSeconds = static_cast<int64_t>(settings.timeoutSeconds),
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
      known->filesRead = {};
      outcomes[i].response = std::move(*known);
      pending[i].reset();
    }
  });

  std::map<Strings, size_t> preludeUsers;
  for (const auto& flags : pending) {
    if (flags) ++preludeUsers[preludeFlags(*flags, settings)];
  }
  if (preludeUsers.empty()) return outcomes;
  std::string preludeText;
  for (const std::string& header : settings.precompile)
    preludeText += cat("#include <", header, ">\n");
  WorkerPool workers(settings.worker, preludeText);
  workers.show(corpus, setup);
  const WorkerPool::Prelude none;
  const auto preludeOf = [&](size_t i) -> const WorkerPool::Prelude& {
    const auto& [flags, users] = *preludeUsers.find(preludeFlags(*pending[i], settings));
    return preludeText.empty() && users < kUnitsWorthPrecompiling ? none
                                                                  : workers.precompile(flags);
  };
  std::vector<size_t> waiting;
  for (size_t i = 0; i < count; ++i) {
    if (pending[i]) waiting.push_back(i);
  }
  std::ranges::stable_sort(waiting, std::greater(), [&](size_t i) {
    return corpus.documents[selection.units[i]].text.size();
  });
  const std::vector<std::span<const size_t>> batches = batchesOf(waiting, environment.threads);
  std::atomic<size_t> next = 0;
  parallelFor(batches.size(), environment.threads, [&](size_t) {
    const std::span<const size_t> batch = batches[next++];
    if (environment.shouldStop()) return;
    std::vector<Request> requests;
    for (const size_t i : batch) {
      requests.push_back(
          {.file = pathOf(i), .flags = pending[i]->arguments(), .precompiled = preludeOf(i).path});
    }
    auto responses = workers.run(std::move(requests));
    for (const auto& [i, response] : llvm::zip_equal(batch, responses)) {
      if (!response) {
        outcomes[i].failure = llvm::toString(response.takeError());
        continue;
      }
      preludeOf(i).addTo(*response);
      memory.keep(pathOf(i), *pending[i], *response);
      response->filesRead = {};
      outcomes[i].response = std::move(*response);
    }
  });
  return outcomes;
}

}  // namespace hipify::ast
