// What tokens show of a document: enough to decide whether it is worth a parse.
#pragma once

#include <map>
#include <set>
#include <string_view>

#include "source/source.h"

namespace hipify::ast {

using Words = std::set<std::string_view>;

// Stands for a launch among the words of a stretch of code.
inline constexpr std::string_view kLaunch = "<<<";

// Refers to the document's text.
struct Outline {
  explicit Outline(const Source& source);

  Words words;
  Words declared;
  Words deviceWords;  // Those in the bodies of device functions.
  std::map<std::string_view, Words> macros;
  bool isGuarded = false;
  bool hasVectorOperator = false;
};

}  // namespace hipify::ast
