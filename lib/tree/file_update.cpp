#include "tree/file_update.h"

#include <algorithm>
#include <chrono>

#include "support/built_in.h"
#include "support/failure.h"
#include "support/paths.h"
#include "tree/dependencies.h"
#include "tree/translate_text.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

/// File times are coarse. A file changed this recently could change again and keep its stamp.
constexpr std::chrono::milliseconds kClockGrain(20);

}  // namespace

void FileOutcome::takeNeedsOf(const Record& record) {
  requiredSources = record.requiredSources;
  supportFiles = record.supportFiles;
}

void FileOutcome::remember(const Record& record) {
  takeNeedsOf(record);
  packedRecord = record.packed();
}

FileUpdater::FileUpdater(const Project& project, OutputTree& tree, uint64_t fingerprint,
                         uint64_t scope, Listener listener)
    : project_(project),
      tree_(tree),
      fingerprint_(fingerprint),
      scope_(scope),
      listener_(std::move(listener)),
      settledBefore_(std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch() -
                                              kClockGrain)
                         .count()) {}

FileOutcome FileUpdater::update(const SourceFile& file) const {
  FileOutcome outcome;
  try {
    bringUpToDate(file, outcome);
  } catch (const Failure& failure) {
    outcome.status = FileStatus::Failed;
    outcome.findings.push_back(findingOf(failure.error()));
  }
  return outcome;
}

bool FileUpdater::settingsAreSame(const Record& last, const Record& now) const {
  return !listener_ && last.fingerprint == now.fingerprint && last.source == now.source &&
         last.scope == now.scope && dependenciesAreUnchanged(last, project_);
}

/// Returns whether the link is read like a file.
bool FileUpdater::acceptLink(const SourceFile& file, FileOutcome& outcome) const {
  const bool isReadable = isFile(file.source);
  if (isReadable && !file.inPlace) return true;
  outcome.status = FileStatus::Skipped;
  if (!isReadable) {
    outcome.findings.push_back(
        findingOf({"this link leads to no file", file.source}, Level::Warning));
  } else if (!isWithin(realPath(file.source), tree_.root())) {
    outcome.findings.push_back(
        findingOf({"this link leads out of the root, so its file is not changed", file.source},
                  Level::Warning));
  }
  return false;
}

void FileUpdater::bringUpToDate(const SourceFile& file, FileOutcome& outcome) const {
  Record record{.output = file.output,
                .source = relativePath(file.source, tree_.root()),
                .kind = file.inPlace ? Record::Kind::InPlace : Record::Kind::Output,
                .scope = scope_,
                .fingerprint = mixHash(fingerprint_, file.salt)};
  std::optional<Record> last = tree_.state().records.find(file.output);
  if (last) outcome.takeNeedsOf(*last);
  if (last &&
      (!settingsAreSame(*last, record) ||
       (last->kind == Record::Kind::Output &&
        inspectWithoutFollowing(joinPath(tree_.root(), file.output)).stamp != last->outputStamp))) {
    last.reset();
  }
  const auto keepLast = [&] {
    const bool isOwnOutput = last->kind == Record::Kind::InPlace && !last->changed;
    outcome.status = last->kind == Record::Kind::Skipped
                         ? FileStatus::Skipped
                         : (isOwnOutput ? FileStatus::Unchanged : FileStatus::UpToDate);
  };

  const auto hasLastStamp = [&](const FileInfo& info) {
    return last->sourceStamp != 0 && info.stamp == last->sourceStamp;
  };
  if (last && hasLastStamp(inspectWithoutFollowing(file.source))) return keepLast();

  FileInfo info;
  std::optional<std::string> bytes = readUnlessLink(file.source, info);
  if (!bytes) {
    if (!acceptLink(file, outcome)) return;
    if (last && hasLastStamp(inspect(file.source))) return keepLast();
    bytes = readFile(file.source, kMaxSourceBytes, &info);
  }
  // Most files in place need no change, and to find that out again costs little more than a hash.
  if (!file.inPlace || tree_.originals().has(file.output)) record.sourceHash = hashOf(*bytes);
  record.sourceStamp = info.changedAt < settledBefore_ ? info.stamp : 0;
  if (last && record.sourceHash != 0 && last->sourceHash == record.sourceHash) {
    last->sourceStamp = record.sourceStamp;
    outcome.remember(*last);
    return keepLast();
  }
  translate(file, *bytes, info, std::move(record), outcome);
}

bool FileUpdater::wasEditedInPlace(const std::string& path, const std::string& bytes) const {
  const std::vector<Originals::Original> earlier = tree_.originals().allOf(path);
  return !earlier.empty() &&
         std::ranges::find(earlier, bytes, &Originals::Original::bytes) == earlier.end();
}

void FileUpdater::translate(const SourceFile& file, const std::string& bytes, const FileInfo& info,
                            Record record, FileOutcome& outcome) const {
  FileStatus& status = outcome.status;
  if (isMarkedAsOutput(bytes, *file.groups.back())) {
    status = FileStatus::Skipped;
    record.kind = Record::Kind::Skipped;
    if (!tree_.state().records.kindOf(file.output) || file.inPlace) outcome.remember(record);
    return;
  }
  const auto saved =
      file.inPlace ? tree_.originals().find(file.output, record.sourceHash) : std::nullopt;
  const std::string& original = saved ? *saved : bytes;
  const bool mayBeTranslated =
      file.inPlace && (tree_.state().takenOver || (!saved && wasEditedInPlace(file.output, bytes)));

  Requirements requirements;
  const Translation translation =
      translateText(original, file, project_, {bool(listener_), mayBeTranslated}, requirements);
  outcome.findings = translation.findings;
  for (Finding& finding : outcome.findings) finding.path = file.source;
  // Findings are not stored: a file that has any is looked at again.
  if (!translation.findings.empty()) record.fingerprint = 0;
  for (const std::string& source : requirements.sources)
    record.requiredSources.push_back(relativePath(source, tree_.root()));
  recordDependencies(requirements, project_, record);
  record.supportFiles = std::move(requirements.supportFiles);

  if (translation.failed) {
    status = FileStatus::Failed;
  } else if (!file.inPlace) {
    status = tree_.writeOutput(record, translation.text, info.mode | 0200U);
  } else if (translation.text == bytes) {
    status = saved ? FileStatus::UpToDate : FileStatus::Unchanged;
    record.changed = saved.has_value();
  } else {
    tree_.replaceInPlace(record, original, translation.text, info);
    record.changed = translation.text != original;
    status = record.changed ? FileStatus::Written : FileStatus::Restored;
    record.sourceHash = record.outputHash;
    record.sourceStamp = record.outputStamp;
  }
  if (listener_)
    listener_({relativePath(file.source, project_.root), file.output, status}, original,
              translation);
  if (!translation.failed) outcome.remember(record);
}

FileOutcome FileUpdater::updateSupportFile(const std::string& name) const {
  FileOutcome outcome;
  const BuiltInFile* header = findBuiltInFile("support/" + name);
  if (header == nullptr) return outcome;
  try {
    Record record{.output = name, .scope = scope_};
    outcome.status = tree_.writeOutput(record, std::string(header->bytes), std::nullopt);
    outcome.remember(record);
  } catch (const Failure& failure) {
    outcome.status = FileStatus::Failed;
    outcome.findings.push_back(findingOf(failure.error()));
  }
  return outcome;
}

}  // namespace hipify
