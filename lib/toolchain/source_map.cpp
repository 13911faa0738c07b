#include "toolchain/source_map.h"

#include <algorithm>
#include <optional>
#include <set>

#include "support/files.h"
#include "support/search/regex.h"
#include "support/text.h"

namespace hipify {
namespace {

std::string_view lineOf(std::string_view text, unsigned number) {
  const LineIndex lines(text);
  if (number == 0 || number > lines.count()) return {};
  const std::string_view line = lines.line(number);
  return line.substr(0, line.find_last_not_of("\r\n") + 1);
}

// Exact where the line's start or end is unchanged; else where the lines begin to differ.
unsigned originalColumn(unsigned column, std::string_view translated, std::string_view original) {
  const size_t head = std::ranges::mismatch(translated, original).in1 - translated.begin();
  if (column <= head || column > translated.size()) return std::min<size_t>(column, head + 1);
  const std::string_view tail = translated.substr(column - 1);
  return original.ends_with(tail) ? original.size() - tail.size() + 1 : head + 1;
}

struct Diagnostic {
  Finding place;
  std::string kind;  // `error`, `warning`, `note`, or `include` for "In file included from".
};

std::optional<Diagnostic> parseDiagnostic(std::string_view line) {
  static const RE2 kPlaced(R"((.+?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning|note): (.*))",
                           RE2::Latin1);
  static const RE2 kInclude(R"(In file included from (.+):(\d+):)", RE2::Latin1);
  static const RE2 kUnplaced(R"((?:\S+: )?(?:fatal )?error: (.*))", RE2::Latin1);
  Diagnostic found;
  Finding& at = found.place;
  at.level = Level::Error;
  at.check = "compile";
  std::string column;
  if (fullMatch(line, kInclude, &at.path, &at.line)) {
    found.kind = "include";
  } else if (fullMatch(line, kPlaced, &at.path, &at.line, &column, &found.kind, &at.message)) {
    at.column = std::strtoul(column.c_str(), nullptr, 10);
  } else if (fullMatch(line, kUnplaced, &at.message)) {
    found.kind = "error";
  } else {
    return std::nullopt;
  }
  return found;
}

}  // namespace

void SourceMap::add(const std::string& output, File file) {
  byOutput_[realPath(output)] = std::move(file);
}

bool SourceMap::moveToOriginal(Finding& finding) const {
  if (finding.line == 0) return false;
  const auto entry = byOutput_.find(realPath(finding.path));
  if (entry == byOutput_.end()) return false;
  const File& file = entry->second;
  const std::string_view translated = lineOf(file.translated, finding.line);
  if (!file.originalLines.empty()) {
    finding.line =
        file.originalLines[std::min<size_t>(finding.line, file.originalLines.size()) - 1];
  }
  finding.path = file.path;
  finding.sourceLine = lineOf(file.original, finding.line);
  finding.column = originalColumn(finding.column, translated, finding.sourceLine);
  return true;
}

std::string SourceMap::withOriginalLines(std::string text) const {
  for (const auto& [output, file] : byOutput_) {
    const std::string prefix = output + ':';
    for (size_t at = 0; (at = text.find(prefix, at)) != npos;) {
      char* end = nullptr;
      Finding place;
      place.path = output;
      place.line = std::strtoul(&text[at + prefix.size()], &end, 10);
      const std::string original =
          moveToOriginal(place) ? cat(place.path, ':', place.line) : prefix;
      text.replace(at, end - &text[at], original);
      at += original.size();
    }
  }
  return text;
}

std::vector<Finding> SourceMap::errorsIn(std::string_view log, const std::string& source) const {
  std::vector<Finding> errors;
  std::optional<Finding> includer;  // The last line of the project in the current include stack.
  std::optional<Finding> foreign;   // The last error, while no note has led into the project.
  const auto placeForeignAt = [&](const Finding& place) {
    errors.back() = place;
    errors.back().message = cat(foreign->message, " (in ", foreign->path, ':', foreign->line, ')');
  };
  const LineIndex lines(log);
  for (unsigned number = 1; number <= lines.count(); ++number) {
    auto found = parseDiagnostic(trimmed(lines.line(number)));
    if (!found) continue;
    Finding& place = found->place;
    const bool inProject = moveToOriginal(place);
    if (found->kind == "include") {
      if (inProject) includer = place;
    } else if (found->kind == "note") {
      if (!inProject || !foreign) continue;
      placeForeignAt(place);
      foreign.reset();
    } else {
      foreign.reset();
      if (inProject) includer.reset();
      if (found->kind != "error" || place.message.starts_with("too many errors")) continue;
      if (place.line == 0) place.path = source;
      errors.push_back(place);
      if (inProject || place.line == 0) continue;
      foreign = place;
      if (includer) placeForeignAt(*includer);
    }
  }
  // Host and device code are compiled in turn, and report the same errors.
  std::set<std::string> seen;
  std::erase_if(errors, [&](const Finding& error) {
    return !seen.insert(cat(error.path, ':', error.line, ':', error.column, error.message)).second;
  });
  return errors;
}

}  // namespace hipify
