#include "ast/workers.h"

#include <map>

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
  parallelFor(count, environment.threads, [&](size_t i) {
    if (!pending[i] || environment.shouldStop()) return;
    const auto& [flags, users] = *preludeUsers.find(preludeFlags(*pending[i], settings));
    const WorkerPool::Prelude none;
    const WorkerPool::Prelude& prelude =
        preludeText.empty() && users < kUnitsWorthPrecompiling ? none : workers.precompile(flags);
    auto response = workers.run(
        {.file = pathOf(i), .flags = pending[i]->arguments(), .precompiled = prelude.path});
    if (!response) {
      outcomes[i].failure = llvm::toString(response.takeError());
      return;
    }
    prelude.addTo(*response);
    memory.keep(pathOf(i), *pending[i], *response);
    response->filesRead = {};
    outcomes[i].response = std::move(*response);
  });
  return outcomes;
}

}  // namespace hipify::ast
