#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hipify/finding.h"
#include "hipify/options.h"
#include "hipify/result.h"
#include "hipify/translate.h"

#pragma GCC visibility push(default)
namespace hipify {

/// docs/check.md describes each field.
struct CheckOptions {
  /// `target` may name several, with commas. `output` is where committed outputs lie.
  Options translation;
  bool staged = false;  ///< Only the files staged in git, as the index has them.
  std::string since;    ///< Only the files that differ from this git revision.
  std::string baseline;
  bool compile = false;  ///< Add the errors of the target's compiler, as `verifyTree` finds them.
  std::string compiler;  ///< With the next, as in `VerifyOptions`.
  std::vector<std::string> compilerFlags;
  bool findsIncluders = false;  ///< Fill in `CheckResult::includers`.
};

struct CheckFinding : Finding {
  std::vector<std::string> targets;
  std::string file;  ///< Relative to `CheckResult::root`; `path` is usable from here.
  /// Says which finding this is within its file, wherever its line moves.
  std::string fingerprint;
};

struct LibraryUse {
  std::string target;
  std::string library;  ///< As the tables call it, such as `blas`.
  std::string title;    ///< What it becomes, such as `hipBLAS`.
  size_t translated = 0;
  size_t untranslated = 0;
};

struct CheckResult {
  std::string root;  ///< Absolute.
  std::vector<std::string> targets;
  size_t files = 0;
  size_t cudaFiles = 0;                ///< Those that translation changes or that have a finding.
  std::vector<CheckFinding> findings;  ///< By file and position.
  std::vector<LibraryUse> libraries;   ///< Uses of CUDA names and headers.
  size_t suppressed = 0;               ///< Findings left out for a comment,
  size_t inBaseline = 0;               ///< and for the baseline.
  bool cancelled = false;              ///< Some files were not checked.
  std::vector<std::string> unusedOptions;  ///< As in `TreeResult`, if so for every target.
  size_t skipped = 0;   ///< Files that the target's build leaves out. They are not in `files`.
  size_t compiled = 0;  ///< Sources that the target's compiler was given.
  /// For a file with an error, the sources that include it, directly or not. Relative to `root`.
  std::map<std::string, std::vector<std::string>> includers;

  /// The findings of that level that translation does not handle.
  size_t count(Level level) const;
  /// The files with a warning or an error that translation does not handle.
  size_t filesNeedingWork() const;
  bool fails(Level lowest = Level::Error) const;
};

/// Finds what will not port. Writes nothing. Progress starts anew for each target, and
/// `observer.translated` is not called.
Result<CheckResult> checkTree(const CheckOptions& options, const Observer& observer = {});

/// Checks `text` as if it were saved at `path`, which need not exist: the config and the headers
/// around that place apply. `options` may not name `paths`, `staged` or `since`.
Result<CheckResult> checkBuffer(std::string_view text, const std::string& path,
                                const CheckOptions& options);

/// Records the findings, so that later runs can leave them out. Returns their number.
Result<size_t> writeBaseline(const CheckResult& result, const std::string& path);

/// Applies the findings' fixes to the sources, and returns their number. A fix is left out if it
/// overlaps an earlier one, or if its line is no longer what was checked.
Result<size_t> applyFixes(const CheckResult& result);

/// Writes the same fixes in the format of clang-apply-replacements, and returns their number.
Result<size_t> exportFixes(const CheckResult& result, const std::string& path);

struct CheckInfo {
  std::string_view name;
  Level level;
  std::string_view summary;
  std::string_view page = "checks";  ///< Where the manual explains it: docs/PAGE.md.
};

std::span<const CheckInfo> knownChecks();

/// As Clang prints diagnostics. Findings below `lowest` are left out.
std::string toText(const CheckResult& result, bool colour, Level lowest = Level::Note);
std::string summarize(const CheckResult& result);
std::string toJson(const CheckResult& result);
std::string toSarif(const CheckResult& result);
std::string toGithubAnnotations(const CheckResult& result);
std::string toCsv(const CheckResult& result);
std::string toHtml(const CheckResult& result);

}  // namespace hipify
#pragma GCC visibility pop
