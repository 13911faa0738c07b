#include "buildfiles/cmake/converter.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>

namespace hipify::buildfiles {
namespace {

using llvm::is_contained;
using Toolkit = CMakeOutcome::Toolkit;

/// What has certainly run by the time a command does: all that the blocks around it have added.
class Blocks {
 public:
  void enter(const CMakeCommand& command) {
    const std::string& name = command.name;
    const bool ends = name.starts_with("end") || name == "else" || name == "elseif";
    if (ends && blocks_.size() > 1) blocks_.pop_back();
  }

  void leave(const CMakeCommand& command) {
    if (is_contained({"if", "elseif", "else", "foreach", "while", "function", "macro", "block"},
                     command.name))
      blocks_.emplace_back();
  }

  bool has(const std::string& what) const {
    return llvm::any_of(blocks_, [&](const Names& block) { return block.contains(what); });
  }

  /// Whether it is new.
  bool add(const std::string& what) { return !has(what) && blocks_.back().insert(what).second; }

 private:
  std::vector<Names> blocks_{1};
};

class FileConverter {
 public:
  FileConverter(const CMakeFile& file, const CMakeConversion::Context& context)
      : file_(file), context_(context), text_(context.text), edits_(context.changes.edits) {}

  void run() {
    for (const CMakeCommand& command : file_.commands) {
      blocks_.enter(command);
      CMakeOutcome outcome = CMakeConversion(context_, command).run();
      addPackages(command, outcome);
      addSetup(outcome);
      addSetupForFoldersBelow(command, outcome);
      needsOpening_ |=
          outcome.toolkit != Toolkit::Nothing ||
          (contains(outcome.text, fact("root").text()) && outcome.text != view(command.range));
      write(command, outcome);
      blocks_.leave(command);
    }
    if (needsOpening_) addOpening();
  }

 private:
  const Node& fact(std::string_view key) const { return context_.port["cmake"][key]; }

  std::string_view view(ByteRange range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }

  Texts lines(std::string_view key) const {
    const CMakeFacts& facts = context_.facts;
    return context_.port.filled(
        fact(key), {{"relocatable", facts.hasRelocatableCode ? "-fgpu-rdc" : ""},
                    {"openmp", facts.usesOpenMp ? "-fopenmp" : ""},
                    {"module-language", facts.usesFindCuda ? fact("language").text() : ""},
                    {"link-keyword", facts.usesLinkKeywords ? "PUBLIC" : ""}});
  }

  void addLines(std::string_view key, Texts& commands, std::string_view indent = "") {
    for (const std::string& line : lines(key)) commands.push_back(cat(indent, line));
  }

  void addPackages(const CMakeCommand& command, CMakeOutcome& outcome) {
    const std::string& toolkit = fact("package").text();
    Texts commands;
    if (!outcome.packages.empty() && context_.facts.finders.empty() && blocks_.add("found")) {
      commands.push_back(cat("find_package(", toolkit, " REQUIRED)"));
      addLines("found", commands);
      needsOpening_ = true;
    }
    const bool isTest = command.name.ends_with("if") || command.name == "else";
    for (const std::string& package : outcome.packages) {
      if (package == toolkit || blocks_.has(package) || (isTest && command.name != "if")) continue;
      if (!isTest) blocks_.add(package);
      commands.push_back(cat("find_package(", package, isTest ? " QUIET)" : " REQUIRED)"));
    }
    outcome.before.insert(outcome.before.begin(), commands.begin(), commands.end());
  }

  void addSetup(CMakeOutcome& outcome) {
    if (outcome.toolkit == Toolkit::Nothing || outcome.toolkit == Toolkit::Searches) return;
    const bool mayEnable = outcome.toolkit == Toolkit::MayEnable;
    const bool isOptional = mayEnable || outcome.toolkit == Toolkit::MayFind;
    const std::string& toolkit = fact("package").text();
    const std::string_view indent = isOptional ? "  " : "";
    Texts commands;
    const bool wasFound = isOptional ? blocks_.has(toolkit) : !blocks_.add(toolkit);
    if (outcome.toolkit == Toolkit::Enables && !wasFound)
      commands.push_back(cat("find_package(", toolkit, " REQUIRED)"));
    if (outcome.toolkit == Toolkit::Finds && wasFound) outcome.text.clear();
    if (blocks_.add("found")) addLines("found", commands, indent);
    if (outcome.replacesFindCuda) addLines("find-cuda", commands, indent);
    if (isOptional && !commands.empty()) {
      commands.insert(commands.begin(), cat("if(", toolkit, "_FOUND)"));
      commands.emplace_back("endif()");
      if (mayEnable) commands.insert(commands.begin(), cat("find_package(", toolkit, " QUIET)"));
    }
    outcome.after.insert(outcome.after.begin(), commands.begin(), commands.end());
  }

  void addSetupForFoldersBelow(const CMakeCommand& command, CMakeOutcome& outcome) {
    if (command.name != "project" || command.has("NONE") || !context_.findsToolkitOnlyBelow) return;
    addLines("found-below", outcome.after);
    needsOpening_ |= !outcome.after.empty();
  }

  size_t lineStart(size_t at) const { return at == 0 ? 0 : text_.rfind('\n', at - 1) + 1; }
  size_t lineEnd(size_t at) const { return std::min(text_.find('\n', at), text_.size()); }

  /// Further commands go on lines of their own, indented as this one is.
  void write(const CMakeCommand& command, const CMakeOutcome& outcome) {
    const auto [begin, end] = command.range;
    const size_t start = lineStart(begin);
    const std::string_view indent = view({start, text_.find_first_not_of(" \t", start)});
    for (const std::string& line : outcome.before)
      edits_.push_back({{begin, begin}, cat(line, '\n', indent)});
    const bool isAlone = trimmed(view({start, lineEnd(end)})) == view(command.range);
    if (outcome.text.empty() && isAlone && outcome.before.empty() && outcome.after.empty()) {
      edits_.push_back({{start, std::min(lineEnd(end) + 1, text_.size())}, ""});
    } else if (outcome.text != view(command.range)) {
      edits_.push_back({command.range, outcome.text});
    }
    // A comment stays with its command.
    const std::string_view rest = trimmed(view({end, lineEnd(end)}));
    const size_t at = rest.starts_with('#') && !rest.starts_with("#[") ? lineEnd(end) : end;
    for (const std::string& line : outcome.after)
      edits_.push_back({{at, at}, cat('\n', indent, line)});
  }

  /// Before all else, since enabling the language needs it.
  void addOpening() {
    const std::string opening = join(lines("opening"), "\n");
    if (contains(text_, opening)) return;
    const CMakeCommand& first = file_.commands.front();
    const size_t at = first.name == "cmake_minimum_required" && file_.commands.size() > 1
                          ? std::min(lineEnd(first.range.end) + 1, file_.commands[1].range.begin)
                          : lineStart(first.range.begin);
    edits_.insert(edits_.begin(), {{at, at}, cat(at == 0 ? "" : "\n", opening, "\n\n")});
  }

  const CMakeFile& file_;
  const CMakeConversion::Context& context_;
  std::string_view text_;
  std::vector<Changes::Edit>& edits_;
  Blocks blocks_;
  bool needsOpening_ = false;
};

}  // namespace

void convertCMakeFile(const CMakeFile& file, const CMakeConversion::Context& context) {
  FileConverter(file, context).run();
}

}  // namespace hipify::buildfiles
