#include "ast/repair/loop.h"

#include <algorithm>
#include <deque>
#include <utility>

#include "ast/memory.h"
#include "ast/worker_pool.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify::ast {
namespace {

// A unit that still finds repairs after so many rounds is not going to settle.
constexpr size_t kMostRounds = 40;

struct Progress {
  size_t rounds = 0;
  std::vector<Problem> problems;  // Of the round under way.
  bool hasParsedAllSides = false;
  std::set<std::string> filesRead;
  std::vector<std::pair<Ledger::Place, Problem>> left;
};

bool offersRepair(const Problem& problem) { return !problem.repairs.empty(); }

class RepairLoop {
 public:
  RepairLoop(const RepairJob& job, Ledger& ledger)
      : job_(job), ledger_(ledger), progress_(job.units.size()) {
    for (const RepairUnit& unit : job.units) {
      for (const Strings& side : unit.preludeSides) ++preludeUsers_[side];
    }
  }

  std::multimap<Ledger::Place, Problem> run() {
    for (const bool tentative : {false, true}) {
      for (size_t unit = 0; unit < job_.units.size(); ++unit) {
        if (job_.units[unit].isTentative == tentative && !(tentative && isRead(unit)))
          queue_.push_back(unit);
      }
      // Small waves come first, so that most units find the shared headers repaired already.
      // Their sizes do not depend on the threads, and so neither does the result.
      for (size_t size = 2; !queue_.empty() && !job_.shouldStop();) {
        if (!runWave(std::min(size, queue_.size()))) size = std::min(2 * size, job_.units.size());
        size += 1;
      }
    }
    std::multimap<Ledger::Place, Problem> left;
    std::set<std::pair<Ledger::Place, std::string>> seen;
    for (const Progress& unit : progress_) {
      for (const auto& [place, problem] : unit.left) {
        if (seen.emplace(place, problem.message).second) left.emplace(place, problem);
      }
    }
    return left;
  }

 private:
  [[nodiscard]] bool isRead(size_t unit) const {
    return std::ranges::any_of(progress_, [&](const Progress& other) {
      return other.filesRead.contains(job_.units[unit].path);
    });
  }

  // Returns whether it changed a file.
  bool runWave(size_t size) {
    const std::vector<size_t> wave(queue_.begin(), queue_.begin() + static_cast<ptrdiff_t>(size));
    queue_.erase(queue_.begin(), queue_.begin() + static_cast<ptrdiff_t>(size));
    const Corpus corpus(job_.root, ledger_.documents(), job_.searchable);
    const Memory memory(job_.memoryFolder, corpus,
                        cat(encode(job_.setup), inspect(job_.worker).stamp));
    isShown_ = false;
    parallelFor(size, job_.threads, [&](size_t i) { parse(wave[i], corpus, memory); });

    for (const size_t unit : wave) conclude(unit);
    const std::set<std::string> changed = ledger_.commit();
    for (size_t unit = 0; unit < progress_.size(); ++unit) {
      const Progress& progress = progress_[unit];
      const auto wasRead = [&](const std::string& path) {
        return progress.filesRead.contains(path);
      };
      const bool isDue = std::ranges::any_of(changed, wasRead) ||
                         (progress.rounds > 0 && !progress.hasParsedAllSides);
      if (!isDue || llvm::is_contained(queue_, unit)) continue;
      queue_.insert(llvm::is_contained(wave, unit) ? queue_.begin() : queue_.end(), unit);
    }
    return !changed.empty();
  }

  // The host side waits while the device side finds repairs, since it would mostly find the same.
  void parse(size_t index, const Corpus& corpus, const Memory& memory) {
    const RepairUnit& unit = job_.units[index];
    Progress& progress = progress_[index];
    const bool mayWait =
        progress.hasParsedAllSides || progress.rounds == 0 || wasRepaired_.contains(index);
    progress = {.rounds = progress.rounds + 1};
    size_t side = 0;
    for (; side < unit.sides.size() && !job_.shouldStop(); ++side) {
      if (mayWait && std::ranges::any_of(progress.problems, offersRepair)) break;
      const std::string name =
          cat('-', progress.rounds, '-', hexadecimal(hashOf(join(unit.sides[side], "\n"))));
      std::optional<Response> response = memory.recall(unit.path, unit.flags, name);
      if (!response) {
        auto parsed = runWorker(unit, side, corpus);
        if (parsed) memory.keep(unit.path, unit.flags, *parsed, name);
        response = parsed ? std::move(*parsed) : failureOf(unit, parsed.takeError());
      }
      progress.filesRead.insert(response->filesRead.begin(), response->filesRead.end());
      llvm::append_range(progress.problems, response->problems);
    }
    progress.hasParsedAllSides = side == unit.sides.size();
    std::erase_if(progress.filesRead, [&](const std::string& path) { return !corpus.find(path); });
  }

  static Response failureOf(const RepairUnit& unit, llvm::Error error) {
    return {.filesRead = {unit.path},
            .problems = {{.site = {unit.path},
                          .message = llvm::toString(std::move(error)),
                          .stopsParse = true}}};
  }

  llvm::Expected<Response> runWorker(const RepairUnit& unit, size_t side, const Corpus& corpus) {
    {
      const std::lock_guard lock(mutex_);
      if (!workers_)
        workers_.emplace(job_.worker, cat("#include <", job_.setup.repairRules.prelude, ">\n"));
      if (!std::exchange(isShown_, true)) workers_->show(corpus, job_.setup);
    }
    const Request request{.file = unit.path, .flags = unit.sides[side]};
    if (unit.preludeSides.empty() || preludeUsers_.at(unit.preludeSides[side]) < 2)
      return workers_->run(request);
    const WorkerPool::Prelude& prelude = workers_->precompile(unit.preludeSides[side]);
    if (prelude.response.errors > 0) return workers_->run(request);
    auto response =
        workers_->run({.file = unit.path, .flags = request.flags, .precompiled = prelude.path});
    if (response && response->preludeMisleads) return workers_->run(request);
    if (response) prelude.addTo(*response);
    return response;
  }

  void conclude(size_t unit) {
    Progress& progress = progress_[unit];
    const std::vector<Problem> problems = std::exchange(progress.problems, {});
    const auto lacksContext = [](const Problem& one) {
      return one.isUnknownName || one.stopsParse;
    };
    wasRepaired_.erase(unit);
    if (job_.units[unit].isTentative && std::ranges::any_of(problems, lacksContext)) {
      progress.hasParsedAllSides = true;
      return;
    }
    for (const bool first : {true, false}) {
      for (const Problem& problem : problems) {
        if (first != (offersRepair(problem) && problem.repairs[0].comesFirst)) continue;
        if (progress.rounds < kMostRounds && ledger_.repair(problem)) {
          wasRepaired_.insert(unit);
        } else {
          progress.left.emplace_back(ledger_.placeOf(problem.site), problem);
        }
      }
      // The errors that are left may be ones that these repairs remove.
      if (wasRepaired_.contains(unit)) return;
    }
    if (!progress.hasParsedAllSides) return;
    for (const auto& [place, problem] : progress.left) {
      if (!problem.isSilent && !problem.stopsParse) ledger_.blame(problem);
    }
  }

  const RepairJob& job_;
  Ledger& ledger_;
  std::vector<Progress> progress_;
  std::set<size_t> wasRepaired_;  // In its last round.
  std::deque<size_t> queue_;
  std::map<Strings, size_t> preludeUsers_;
  std::mutex mutex_;
  std::optional<WorkerPool> workers_;
  bool isShown_ = false;
};

}  // namespace

std::multimap<Ledger::Place, Problem> repairUntilSettled(const RepairJob& job, Ledger& ledger) {
  return RepairLoop(job, ledger).run();
}

}  // namespace hipify::ast
