#pragma once

#include <string>

#include "rewrite/draft.h"

namespace hipify {

struct Profile;

/// Runs a file's passes on its bytes. Passes see no byte order mark, and see LF where every line
/// ends in CRLF or in CR; both are put back afterwards. Binary bytes pass through.
/// `inspect` sees the draft after the last pass.
Translation translateText(const std::string& bytes, const SourceFile& file, const Project& project,
                          Draft::Mode mode, Requirements& requirements,
                          const std::function<void(Draft&)>& inspect = {});

/// See `Project::draftAll`. `addIncluded` gets each file that another one brings into the run.
void draftAll(const Project& project, const std::function<void(Draft&)>& inspect,
              const std::function<void(const std::string& source, uint64_t salt)>& addIncluded);

/// See `Pass::prepare`.
void preparePasses(const Profile& profile);

/// Whether the file carries the mark of an output.
bool isMarkedAsOutput(std::string_view bytes, const SourceGroup& group);

}  // namespace hipify
