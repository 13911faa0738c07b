#include "tree/file_update.h"

#include <algorithm>

#include "support/built_in.h"
#include "support/failure.h"
#include "support/paths.h"
#include "tree/dependencies.h"
#include "tree/settled_stamps.h"
#include "tree/translate_text.h"
#include "tree/tree_result.h"

namespace hipify {
namespace {

Finding mixedTargets(const Record& earlier) {
  return findingOf({cat("this file was translated in place for ", earlier.target,
                        " and then edited, so it holds code for ", earlier.target,
                        " that this run does not translate")},
                   Level::Warning);
}

}  // namespace

void FileOutcome::takeNeedsOf(const Record& record) {
  requiredSources = record.requiredSources;
  supportFiles = record.supportFiles;
}

void FileOutcome::remember(const Record& record) {
  takeNeedsOf(record);
  packedRecord = record.packed();
}

FileUpdater::FileUpdater(const Project& project, OutputTree& tree, const OriginalFinder& originals,
                         Settings settings, Listener listener)
    : project_(project),
      tree_(tree),
      originals_(originals),
      settings_(std::move(settings)),
      listener_(std::move(listener)),
      startedAt_(currentTime()) {}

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
         last.sourceLocation == now.sourceLocation && last.scope == now.scope &&
         dependenciesAreUnchanged(last, project_);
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
                .isBuildProduct = tree_.policy().ownsOutputs,
                .scope = settings_.scope,
                .fingerprint = mixHash(settings_.fingerprint, file.salt),
                .sourceLocation = file.inPlace ? 0 : hashOf(file.source)};
  std::optional<Record> last = tree_.state().records.find(file.output);
  if (last) outcome.takeNeedsOf(*last);
  // A run on a few files borrows the headers of a wider one, and must not remove them later.
  if (last && file.isIncluded && settings_.namesFiles) record.scope = last->scope;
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
  const bool isLink = !bytes;
  if (isLink) {
    if (!acceptLink(file, outcome)) return;
    if (last && hasLastStamp(inspect(file.source))) return keepLast();
    bytes = readFile(file.source, kMaxSourceBytes, &info);
  }
  record.sourceHash = hashOf(*bytes);
  record.sourceStamp = stampIsSettled(info, startedAt_) ? info.stamp : 0;
  if (last && last->sourceHash == record.sourceHash) {
    last->sourceStamp = record.sourceStamp;
    outcome.remember(*last);
    return keepLast();
  }
  translate(file, isLink ? realPath(file.source) : file.source, *bytes, info, std::move(record),
            outcome);
}

bool FileUpdater::wasEditedInPlace(const std::string& path, const std::string& bytes) const {
  const std::vector<Originals::Original> earlier = tree_.originals().allOf(path);
  return !earlier.empty() &&
         std::ranges::find(earlier, bytes, &Originals::Original::bytes) == earlier.end();
}

void FileUpdater::translate(const SourceFile& file, const std::string& realSource,
                            const std::string& bytes, const FileInfo& info, Record record,
                            FileOutcome& outcome) const {
  FileStatus& status = outcome.status;
  if (isMarkedAsOutput(bytes, *file.groups.back())) {
    status = FileStatus::Skipped;
    record.kind = Record::Kind::Skipped;
    if (!tree_.state().records.kindOf(file.output) || file.inPlace) outcome.remember(record);
    return;
  }
  const auto saved = originals_.find(realSource, record.sourceHash, !file.inPlace);
  outcome.usedOriginal = saved && !file.inPlace;
  const std::string& original = saved ? *saved : bytes;
  const bool mayBeTranslated = file.inPlace && (tree_.state().wasTranslatedByOtherTool ||
                                                (!saved && wasEditedInPlace(file.output, bytes)));

  Requirements requirements;
  const Translation translation =
      translateText(original, file, project_, {bool(listener_), mayBeTranslated}, requirements);
  outcome.findings = translation.findings;
  if (auto earlier = originals_.earlierTranslationIn(realSource, original)) {
    if (earlier->target != settings_.target) outcome.findings.push_back(mixedTargets(*earlier));
    record.target = std::move(earlier->target);
    record.introducedNames = std::move(earlier->introducedNames);
  } else if (file.inPlace && !tree_.policy().ownsOutputs && translation.text != original) {
    record.target = settings_.target;
    record.introducedNames = namesIntroducedBy(translation.text, original);
  }
  for (Finding& finding : outcome.findings) finding.path = file.source;
  // Findings are not stored: a file that has any is looked at again.
  if (!outcome.findings.empty()) record.fingerprint = 0;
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
    if (saved && !tree_.originals().find(file.output, record.sourceHash))
      tree_.saveOriginal({file.output, record.sourceHash, original});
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
    Record record{.output = name, .scope = settings_.scope};
    outcome.status = tree_.writeOutput(record, std::string(header->bytes), std::nullopt);
    outcome.remember(record);
  } catch (const Failure& failure) {
    outcome.status = FileStatus::Failed;
    outcome.findings.push_back(findingOf(failure.error()));
  }
  return outcome;
}

}  // namespace hipify
