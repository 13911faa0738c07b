#pragma once

#include <string_view>

#include "ast/corpus.h"
#include "rewrite/project.h"

namespace hipify {

bool mayBeCode(std::string_view path);

/// The run's files, and those that will join it because they are included.
ast::Corpus readCorpus(const Project& project);

}  // namespace hipify
