#pragma once

#include <string_view>

#include "buildfiles/changes.h"
#include "buildfiles/make/facts.h"

namespace hipify::buildfiles {

/// `isIncluded` says that another Makefile goes on after this one ends.
Changes convertMakefile(std::string_view text, bool isIncluded, const MakeFacts& facts,
                        const Port& port);

}  // namespace hipify::buildfiles
