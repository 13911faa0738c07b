#include "toolchain/unit_compiler.h"

#include <algorithm>

#include <llvm/ADT/StringExtras.h>

#include "source/tokens.h"
#include "support/files.h"
#include "support/text.h"

namespace hipify {
namespace {

// Precompiling costs about as much as it saves in this many compiles.
constexpr size_t kFewestSharers = 3;

std::vector<std::string> filled(const Node& flags, const std::string& file) {
  std::vector<std::string> words = flags.texts();
  for (std::string& word : words) word = replaceAll(word, "{file}", file);
  return words;
}

std::vector<std::string> withSide(std::vector<std::string> command, const std::string& side) {
  if (!side.empty()) command.insert(command.begin() + 1, side);
  return command;
}

}  // namespace

std::vector<std::string> CompileJob::command() const {
  std::vector<std::string> words = flags;
  words.emplace_back(object.empty() ? "-fsyntax-only" : "-c");
  if (!object.empty()) words.insert(words.end(), {"-o", object});
  words.push_back(file);
  return words;
}

UnitCompiler::UnitCompiler(const Toolchain& toolchain, const std::vector<CompileJob>& jobs)
    : toolchain_(toolchain), settings_(toolchain.settings()["shortcuts"]), jobs_(jobs) {
  settings_.allowKeys({"list-headers", "prelude", "may-precede", "may-define", "precompile",
                       "use-precompiled", "variables"});
  std::map<std::vector<std::string>, std::vector<size_t>> sharers;
  for (size_t index = 0; index < jobs.size(); ++index) {
    if (beginsWithPrelude(jobs[index])) sharers[jobs[index].flags].push_back(index);
  }
  for (const auto& [flags, indexes] : sharers) {
    if (indexes.size() < kFewestSharers) continue;
    for (const std::string& side : sidesOf(jobs[indexes[0]])) {
      preludes_.emplace_back([this, command = withSide(flags, side), name = cat(preludes_.size())] {
        return precompile(command, name);
      });
      for (const size_t index : indexes) preludeOf_[{index, side}] = &preludes_.back();
    }
  }
}

std::vector<std::string> UnitCompiler::sidesOf(const CompileJob& job) const {
  const std::vector<std::string> sides = (*job.language)["sides"].texts();
  return job.keepsObject || sides.empty() ? std::vector<std::string>(1) : sides;
}

// Only then does the file mean the same with the header precompiled.
bool UnitCompiler::beginsWithPrelude(const CompileJob& job) const {
  const bool compilesOneSideAtATime =
      job.language != &toolchain_.deviceLanguage() ||
      (sidesOf(job).size() > 1 && toolchain_.architectures().size() == 1);
  if (!settings_.has("prelude") || job.keepsObject || !compilesOneSideAtATime ||
      llvm::is_contained(job.flags, "-include"))
    return false;
  const std::vector<std::string> harmless = settings_["may-precede"].texts();
  const std::vector<std::string> ownMacros = settings_["may-define"].texts();
  const std::string text(withoutByteOrderMark(readFile(job.file, SIZE_MAX)));
  const Tokens tokens(text);
  auto include = tokens.includes().begin();
  size_t next = 0;
  for (const Directive& directive : tokens.directives()) {
    if (directive.first != std::exchange(next, directive.last)) return false;
    const auto isDefined = [&](const std::string& prefix) {
      return directive.defines() && tokens[directive.operand()].text.starts_with(prefix);
    };
    if (std::ranges::any_of(ownMacros, isDefined)) continue;
    if (include == tokens.includes().end() || include->directive.first != directive.first)
      return false;
    if (include->name == settings_["prelude"].text()) return true;
    const bool isOfCpp = !include->quoted && include->name.find_first_of("./") == npos;
    if (!isOfCpp && !llvm::is_contained(harmless, include->name)) return false;
    ++include;
  }
  return false;
}

UnitCompiler::Prelude UnitCompiler::precompile(std::vector<std::string> command,
                                               const std::string& name) const {
  const std::string header = scratch_.path(name + ".pch");
  llvm::append_range(command, filled(settings_["precompile"], header));
  command.push_back(scratch_.write(name, cat("#include <", settings_["prelude"].text(), ">\n")));
  Verdict verdict = run(std::move(command));
  if (verdict.status != 0 || !isFile(header)) return {};
  return {filled(settings_["use-precompiled"], header), std::move(verdict.inputs)};
}

Verdict UnitCompiler::run(std::vector<std::string> command) const {
  const ScratchFolder folder;
  const std::string list = folder.write("headers", "");
  const std::vector<std::string> listing = filled(settings_["list-headers"], list);
  command.insert(command.begin() + 1, listing.begin(), listing.end());
  const ProgramRun run = runProgram(command);
  Verdict verdict{run.status, run.output + run.errors + run.problem};
  const std::string headers = readFile(list, SIZE_MAX);
  for (const llvm::StringRef path : llvm::split(headers, '\n')) {
    if (!path.empty()) verdict.inputs.push_back(path.str());
  }
  return verdict;
}

Verdict UnitCompiler::compile(size_t index) const {
  const CompileJob& job = jobs_[index];
  Verdict whole{.inputs = {job.flags[0], job.file}};
  bool isKnown = settings_.has("list-headers");
  for (const std::string& side : sidesOf(job)) {
    std::vector<std::string> command = withSide(job.command(), side);
    if (const auto shared = preludeOf_.find({index, side}); shared != preludeOf_.end()) {
      const Prelude& prelude = **shared->second;
      command.insert(command.begin() + 1, prelude.flags.begin(), prelude.flags.end());
      llvm::append_range(whole.inputs, prelude.inputs);
    }
    const Verdict one = run(std::move(command));
    if (!job.keepsObject && !job.object.empty()) removeFile(job.object);
    llvm::append_range(whole.inputs, one.inputs);
    if (one.status == 0) continue;
    whole.status = one.status;
    whole.said += one.said;
    // A missing header may be installed anywhere, and a crash may have any cause.
    isKnown = isKnown && one.status == 1 && !contains(one.said, "fatal error");
  }
  std::ranges::sort(whole.inputs);
  whole.inputs.erase(std::ranges::unique(whole.inputs).begin(), whole.inputs.end());
  if (!isKnown || !std::ranges::all_of(whole.inputs, isFile)) whole.inputs.clear();
  return whole;
}

}  // namespace hipify
