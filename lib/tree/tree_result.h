#pragma once

#include "hipify/translate.h"
#include "tree/output_tree.h"

namespace hipify {

/// Undoes one record, and adds what happened to the result. Returns whether it is undone.
bool undo(const Record& record, OutputTree& tree, TreeResult& result, Level levelIfRefused);

/// Adds a warning about the files that were set aside, and makes the paths of findings usable
/// from the working directory.
void finishResult(const OutputTree& tree, TreeResult& result);

}  // namespace hipify
