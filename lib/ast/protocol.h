// What the driver and the hipify-cpp-ast program say to each other. One run of that program parses
// one translation unit and reports what it saw; the driver draws the conclusions from all of them.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>

namespace hipify::ast {

inline constexpr int64_t kProtocolVersion = 1;

using Strings = std::vector<std::string>;

// What `--ast` knows of the target. docs/ast.md describes each setting.
struct FixRules {
  bool ownNames = false;
  Strings vectorOperators;
  Strings helpers;
  std::string hideCondition;
  std::string preferAttribute;
  std::map<std::string, std::string> members;      // "type::member" to the text that replaces it.
  std::map<std::string, int64_t> kernelPointers;   // Function to the argument that is a kernel.
  std::map<std::string, std::string> conversions;  // "from to" to an expression of `@`.
  Strings maskFunctions;
  Strings ballotFunctions;
  std::string maskType;
  bool deviceLaunches = false;
  Strings hostOnlyPrefixes;
  Strings launchMacros;
  std::map<std::string, std::string> standIns;  // The target's headers, by name.
};

// What `--repair` knows of the target. docs/repair.md describes each setting.
struct RepairRules {
  std::string prelude;         // The header that GPU sources begin with.
  Strings toolkitPrefixes;     // Of the names of the target's functions.
  Strings integerHandles;      // Types that are 64-bit integers in CUDA and pointers in the target.
  Strings smallHandles;        // The same for `int`, which cannot hold the pointer.
  Strings pointerHandles;      // Types that differ in CUDA, and are all `void*` in the target.
  std::string vectorTemplate;  // The class template behind `float4` and its kin.
  std::map<std::string, std::string> headers;  // By qualified name, the header that declares it.
  std::map<std::string, std::string> pastedPrefixes;  // From CUDA's to the target's.
};

// The part of a request that all units of a run share.
struct Setup {
  Strings files;       // Absolute. Only these are reported on.
  Strings searchable;  // Absolute. Where to look for an include that no search folder holds.
  std::map<std::string, std::string> replacedFiles;  // Path to the file that holds its text.
  Strings names;                                     // Whose uses are wanted.
  std::string toolkit;                               // Empty: use the stand-ins.
  int64_t timeoutSeconds = 0;
  bool casts = false;
  bool fixes = false;
  FixRules rules;
  bool repairs = false;  // Parse for the target, with a request's flags alone.
  RepairRules repairRules;
};

struct Request {
  std::string setup;  // The file that holds the Setup.
  std::string file;
  Strings flags;
  std::string precompiled;  // A precompiled header to use, or with `precompile` to write.
  bool precompile = false;  // `file` is a header to precompile. Nothing is analysed.
  bool parseOnly = false;   // A plain parse of all of `file`: the benchmark's yardstick.
};

struct Span {
  std::string file;
  int64_t begin = 0;
  int64_t end = 0;

  auto operator<=>(const Span&) const = default;
};

// A stretch of text that could be wrapped to cast an argument.
struct CastSite {
  Span span;
  Strings spellings;  // Of the parameter's type, valid here for this use, best first.
  bool inMacroArgument = false;

  auto operator<=>(const CastSite&) const = default;
};

// One argument of one launch, in one expansion of the macros around it.
struct ArgumentUse {
  Span launch;  // The `<<<`.
  int64_t index = 0;
  bool converted = false;       // In at least one instantiation.
  bool uncertain = false;       // Its own type or the parameter's is not known.
  std::vector<CastSite> sites;  // Best first.

  auto operator<=>(const ArgumentUse&) const = default;
};

// One mention of one of Setup::names.
struct NameUse {
  Span span;
  std::string entity;      // The project's declaration that it means; empty for any other.
  Span reach;              // For a local entity, its function.
  bool proves = false;     // This mention shows that the entity is no redeclaration of CUDA's.
  bool ambiguous = false;  // It may mean the entity or CUDA's name.
};

struct Replacement {
  Span span;
  std::string text;

  bool operator==(const Replacement&) const = default;
};

// Edits that apply together, and only if every Fix for the same subject proposes the same ones.
// One with no edits is a vote to leave the subject alone.
struct Fix {
  std::string rule;
  Span subject;
  std::vector<Replacement> edits;
  // If set, each mention of this name in `scope` (no file: anywhere) must be one that some Fix for
  // the subject has vetted. That rules out uses in code that no parse saw.
  std::string name;
  Span scope;
  std::vector<Span> vetted;
};

struct Remark {
  std::string rule;
  Span span;
  std::string message;

  auto operator<=>(const Remark&) const = default;
};

struct Change {
  Span span;
  std::string text;
  int64_t order = 0;  // Among the insertions at one offset.
};

// Of every mention in the project. Each file that has one opens with `declaration`.
struct Rename {
  std::string from;
  std::string to;
  std::string declaration;
};

// Changes that apply together. They are right for every use of the text that they touch.
struct Repair {
  std::string rule;
  std::string note;
  Span site;
  std::vector<Change> changes;
  std::map<std::string, std::string> openings;  // By file, lines for its top.
  Strings helperUsers;                          // Files that need hipify_compat_repair.h.
  std::vector<Rename> renames;
  bool comesFirst = false;  // Other errors of the parse may only follow from the one that it mends.
  Span scope;               // An error here counts against the repair, as one in its text does.
};

// An error of the target's compiler, or something that it would silently read another way.
struct Problem {
  Span site;
  std::string message;
  std::string advice;
  std::vector<Repair> repairs;  // Alternatives, the best first.
  bool isSilent = false;
  bool stopsParse = false;  // Such as a header that is not found.
  bool isUnknownName = false;
};

struct Response {
  Strings filesRead;
  std::map<std::string, std::string> guessedIncludes;  // To the file taken for it, if any.
  int64_t errors = 0;
  std::string firstError;
  std::vector<Span> launches;
  std::vector<ArgumentUse> arguments;
  std::vector<NameUse> names;
  std::vector<Fix> fixes;
  std::vector<Remark> remarks;
  std::vector<Problem> problems;
  bool preludeMisleads = false;  // The file does not begin as the precompiled header does.
};

// A Response as the cache keeps it.
struct Remembered {
  std::string request;                        // A digest of the settings and flags.
  std::map<std::string, std::string> stamps;  // For each file read.
  Response response;
};

// These are defined for Setup, Request, Response and Remembered.
template <typename Message>
std::string encode(const Message& message);

template <typename Message>
llvm::Expected<Message> decode(llvm::StringRef text);

template <typename Message>
llvm::Expected<Message> decodeFile(const std::string& path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer) return llvm::createFileError(path, buffer.getError());
  return decode<Message>((*buffer)->getBuffer());
}

}  // namespace hipify::ast
