#include "rewrite/draft.h"

#include <algorithm>
#include <utility>

#include "findings/repeats.h"
#include "rewrite/source_group.h"
#include "support/built_in.h"
#include "support/failure.h"
#include "support/limits.h"
#include "support/paths.h"

namespace hipify {
namespace {

/// Rules that feed each other could otherwise double a text until the memory is gone.
size_t largestTranslation(size_t original) {
  constexpr size_t kLargestGrowth = 100;
  return std::min(kMaxTranslationBytes, (size_t{1} << 20) + (kLargestGrowth * original));
}

void addOnce(std::vector<std::string>& list, std::string_view item) {
  if (std::ranges::find(list, item) == list.end()) list.emplace_back(item);
}

std::string translateHeader(const Header& header, const Project& project) {
  const std::string path = relativePath(header.source(), project.root);
  const SourceFile file{header.source(), path, path, {project.mainGroup}};
  Draft draft(header.text(), file, project, {.isPreview = true});
  project.mainGroup->passes.run(draft);
  return draft.finish().text;
}

}  // namespace

Draft::Draft(const std::string& original, const SourceFile& file, const Project& project, Mode mode)
    : original_(original),
      file_(file),
      project_(project),
      mode_(mode),
      includes_(file.source, original, project.includes, *project.headers,
                [&project](const Header& header) { return translateHeader(header, project); }) {}

const Tokens& Draft::tokens() {
  if (lastTokens_) tokens_.emplace(current(), *lastTokens_, history_.back());
  lastTokens_.reset();
  if (!tokens_) tokens_.emplace(current());
  return *tokens_;
}

const Source& Draft::source() {
  if (!source_) source_.emplace(tokens(), file_.path, *project_.platform, &includes_);
  return *source_;
}

void Draft::replace(ByteRange range, std::string replacement, std::string_view rule) {
  if (text().substr(range.begin, range.end - range.begin) == replacement) return;
  pendingBytes_ += replacement.size();
  if (text().size() + pendingBytes_ > largestTranslation(original_.size())) {
    if (!rejected_)
      reject(range.begin, "limit", cat("rule '", rule, "' makes the text grow past the limit"));
    return;
  }
  pending_.push_back({range, std::move(replacement), rule});
}

void Draft::mergeKeptRanges() {
  newlyKept_.insert(newlyKept_.end(), kept_.begin(), kept_.end());
  std::ranges::sort(newlyKept_, {}, &ByteRange::begin);
  kept_.clear();
  for (const ByteRange& range : std::exchange(newlyKept_, {})) {
    if (kept_.empty() || kept_.back().end < range.begin) kept_.push_back(range);
    kept_.back().end = std::max(kept_.back().end, range.end);
  }
}

bool Draft::commit() {
  if (!newlyKept_.empty()) mergeKeptRanges();
  if (pending_.empty() || rejected_) return false;

  std::vector<PendingEdit> edits = std::exchange(pending_, {});
  std::ranges::stable_sort(edits, {}, [](const PendingEdit& edit) {
    return std::pair(edit.range.begin, edit.range.end);
  });
  std::string next;
  next.reserve(text().size() + std::exchange(pendingBytes_, 0));
  std::vector<Move> moves;
  moves.reserve(edits.size());
  size_t done = 0;
  for (const PendingEdit& edit : edits) {
    const auto [begin, end] = edit.range;
    if (begin < done) {
      reject(begin, "overlapping-edits", cat("rule '", edit.rule, "' overlaps another edit"));
      return false;
    }
    next.append(text(), done, begin - done);
    moves.push_back({edit.range, {next.size(), next.size() + edit.replacement.size()}});
    next += edit.replacement;
    done = end;
    if (!mode_.recordEdits) continue;
    const auto [line, column] = originalPosition(begin);
    result_.edits.push_back({.line = line,
                             .column = column,
                             .before = std::string(text().substr(begin, end - begin)),
                             .after = edit.replacement,
                             .rule = std::string(edit.rule)});
  }
  next.append(text(), done);
  source_.reset();
  lastTokens_ = std::exchange(tokens_, std::nullopt);
  edited_ = std::move(next);
  moveKeptRanges(moves);
  history_.push_back(std::move(moves));
  return true;
}

void Draft::moveKeptRanges(const std::vector<Move>& moves) {
  auto move = moves.begin();
  const auto shifted = [&](size_t offset, bool isBegin) {
    // Text inserted at either edge of a kept range stays outside it.
    while (move != moves.end() && move->from.end <= offset &&
           (isBegin || move->from.begin < offset))
      ++move;
    return move == moves.begin() ? offset : offset - move[-1].from.end + move[-1].to.end;
  };
  for (ByteRange& range : kept_) range = {shifted(range.begin, true), shifted(range.end, false)};
}

void Draft::keep(ByteRange range) {
  if (range.begin < range.end) newlyKept_.push_back(range);
}

bool Draft::isKept(size_t offset) const {
  const auto range = std::ranges::upper_bound(kept_, offset, {}, &ByteRange::end);
  return range != kept_.end() && range->begin <= offset;
}

size_t Draft::originalOffset(size_t offset) const {
  for (auto step = history_.rbegin(); step != history_.rend(); ++step) {
    const auto after =
        std::ranges::upper_bound(*step, offset, {}, [](const Move& move) { return move.to.begin; });
    if (after == step->begin()) continue;
    const Move& move = after[-1];
    offset = offset < move.to.end ? move.from.begin : offset - move.to.end + move.from.end;
  }
  return offset;
}

const LineIndex& Draft::originalLines() {
  if (!originalLines_) originalLines_.emplace(original_);
  return *originalLines_;
}

Draft::Position Draft::positionOf(size_t originalOffset) {
  const unsigned line = originalLines().lineOf(originalOffset);
  return {line, unsigned(originalOffset - originalLines().startOf(line) + 1)};
}

TextEdit Draft::originalEdit(ByteRange range, std::string text) {
  const Position begin = originalPosition(range.begin), end = originalPosition(range.end);
  return {begin.line, begin.column, end.line, end.column, std::move(text)};
}

void Draft::reportEvenIfKept(size_t offset, Finding finding) {
  const size_t begin = originalOffset(offset);
  const Position position = positionOf(begin);
  finding.path = file_.path;
  finding.line = position.line;
  finding.column = position.column;
  finding.sourceLine = originalLines().excerpt(finding.line);
  // The range is the subject if that stands there, else the word that does.
  const bool isAtSubject =
      !finding.subject.empty() && original().substr(begin).starts_with(finding.subject);
  const size_t end = isAtSubject ? begin + finding.subject.size() : wordEnd(original(), begin);
  if (end > begin) {
    const Position last = positionOf(end - 1);
    finding.endLine = last.line;
    finding.endColumn = last.column + 1;
  }
  result_.findings.push_back(std::move(finding));
}

void Draft::report(size_t offset, Finding finding) {
  if (!isKept(offset)) reportEvenIfKept(offset, std::move(finding));
}

void Draft::reject(size_t offset, std::string check, std::string message) {
  rejected_ = true;
  reportEvenIfKept(
      offset, {.level = Level::Error, .check = std::move(check), .message = std::move(message)});
}

std::string Draft::supportLines(const std::string& name) const {
  const BuiltInFile* header = findBuiltInFile("support/" + name);
  if (header == nullptr) fail(cat("there is no support header '", name, "'"), file_.source);
  if (project_.standalone) return std::string(header->bytes);
  return cat("#include \"", relativePath(name, folderOf(file_.output)), "\"\n");
}

std::string Draft::requireSupportFile(const std::string& name) {
  if (!project_.standalone) addOnce(requirements_.supportFiles, name);
  return supportLines(name);
}

void Draft::requireInclude(std::string_view header) { addOnce(requiredIncludes_, header); }

Requirements Draft::takeRequirements() {
  requirements_.lookups = includes_.lookups();
  return std::move(requirements_);
}

Translation Draft::finish() {
  result_.failed = rejected_;
  if (rejected_) {
    history_.clear();
    result_.edits.clear();
  }
  if (mode_.recordEdits) {
    const LineIndex lines(text());
    for (unsigned line = 1; line <= lines.count(); ++line) {
      result_.originalLines.push_back(originalLines().lineOf(originalOffset(lines.startOf(line))));
    }
  }
  mergeRepeatsInFile(result_.findings);
  std::ranges::stable_sort(result_.findings, {}, [](const Finding& finding) {
    return std::pair(finding.line, finding.column);
  });
  if (isChanged()) {
    result_.text = std::move(edited_);
  } else {
    result_.text = original_;
  }
  return std::move(result_);
}

}  // namespace hipify
