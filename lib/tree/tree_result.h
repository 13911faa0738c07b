#pragma once

#include "hipify/translate.h"
#include "tree/output_tree.h"

namespace hipify {

/// A failure to read or write, as a finding. Its path is the absolute one.
Finding findingOf(const Error& error, Level level = Level::Error);

/// Undoes one record, and adds what happened to the result. Returns whether it is undone.
bool undo(const Record& record, OutputTree& tree, TreeResult& result, Level levelIfRefused);

/// Adds warnings about the files that were set aside, and makes the paths of findings usable
/// from the working directory.
void finishResult(const OutputTree& tree, TreeResult& result);

}  // namespace hipify
