#pragma once

#include <functional>
#include <set>
#include <string>

#include "hipify/translate.h"
#include "tree/output_tree.h"
#include "tree/plan.h"

namespace hipify {

/// Undoes what earlier runs made of this run's inputs, and this one no longer makes. The outputs
/// of other sources stay, with all that they include. Returns whether there was anything to undo.
bool removeStaleOutputs(const Plan& plan, const std::set<std::string, std::less<>>& supportFiles,
                        OutputTree& tree, TreeResult& result);

}  // namespace hipify
