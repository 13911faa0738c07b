#include "tree/stale_outputs.h"

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "tree/dependencies.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

/// Where a folder could not be listed, a source that is missing from the plan proves nothing.
bool isStale(const Record& record, const Plan& plan) {
  const std::string source = sourceOf(record, plan.project());
  if (record.scope == plan.scope()) return plan.problems().empty() || isGone(source);
  return plan.wouldProduce(source, record.output) && isGone(source);
}

}  // namespace

bool removeStaleOutputs(const Plan& plan, const std::set<std::string, std::less<>>& supportFiles,
                        OutputTree& tree, TreeResult& result) {
  Records& records = tree.state().records;
  std::multimap<std::string, Record> stale;  // By source.
  std::vector<Record> staying, supportHeaders;
  for (Record& record : records.all([&](std::string_view output) {
         return !plan.project().files.findOutput(output) && !supportFiles.contains(output);
       })) {
    if (record.source.empty()) {
      supportHeaders.push_back(std::move(record));
    } else if (isStale(record, plan)) {
      stale.emplace(record.source, record);
    } else {
      staying.push_back(std::move(record));
    }
  }

  for (size_t index = 0; index < staying.size() && !stale.empty(); ++index) {
    for (const std::string& included : std::vector(staying[index].requiredSources)) {
      const auto needed = stale.find(included);
      if (needed != stale.end() && !isGone(sourceOf(needed->second, plan.project())))
        staying.push_back(std::move(stale.extract(needed).mapped()));
    }
  }

  bool changed = false;
  const auto remove = [&](const Record& record) {
    changed = true;
    const bool isUndone = undo(record, tree, result, Level::Warning);
    if (isUndone) records.erase(record.output);
    return isUndone;
  };
  for (auto& [source, record] : stale) {
    if (!remove(record)) staying.push_back(std::move(record));
  }
  for (const Record& header : supportHeaders) {
    const auto needsIt = [&](const Record& record) {
      return std::ranges::count(record.supportFiles, header.output) > 0;
    };
    if (std::ranges::none_of(staying, needsIt)) remove(header);
  }
  return changed;
}

}  // namespace hipify
