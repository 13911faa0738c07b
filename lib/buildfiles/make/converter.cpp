#include "buildfiles/make/converter.h"

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/make/text.h"

namespace hipify::buildfiles {
namespace {

using Kind = MakeLine::Kind;

class MakefileConverter {
 public:
  MakefileConverter(std::string_view text, const MakeFacts& facts, const Port& port)
      : text_(text), facts_(facts), port_(port), converter_(facts, port, changes_) {}

  Changes run(bool isIncluded) {
    for (const MakeLine& line : parseMakefile(text_)) {
      if (line.kind == Kind::Assignment)
        replace(line.head, port_.withNewExtensions(view(line.head)));
      replace(line.body, converted(line));
    }
    if (!isIncluded) addClosing();
    if (!changes_.edits.empty()) addOpening();
    return std::move(changes_);
  }

 private:
  std::string_view view(ByteRange range) const {
    return text_.substr(range.begin, range.end - range.begin);
  }

  void replace(ByteRange range, std::string text) {
    if (text != view(range)) changes_.edits.push_back({range, std::move(text)});
  }

  std::string converted(const MakeLine& line) {
    const std::string_view body = view(line.body);
    const size_t at = line.body.begin;
    switch (line.kind) {
      case Kind::Assignment:
        if (view(line.head).ends_with("!=")) return converter_.command(body, at, nullptr);
        // It would expand to itself.
        if (line.variable == soleReference(port_["make"]["root"].text())) return std::string(body);
        return converter_.assigned(body, at, line.variable);
      case Kind::Command:
        return converter_.command(body, at, &line);
      case Kind::Rule:
        reportGeneratedSource(line);
        return converter_.names(body, at, ":|");
      case Kind::Condition:
        if (port_.is("root-variable", trimmed(body)))
          return cat(' ', soleReference(port_["make"]["root"].text()));
        return converter_.names(body, at, "(),");
      default:
        return converter_.names(body, at);
    }
  }

  void reportGeneratedSource(const MakeLine& rule) {
    for (const Word& target : splitShellWords(rule.targets, rule.body.begin).words) {
      if (target.text.ends_with(".cu")) changes_.warn(target.at, target.text, kGeneratedSource);
    }
  }

  void addOpening() {
    const std::string standard = "-std=" + port_.flags().standard();
    const Node& make = port_["make"];
    const Texts lines = port_.filled(
        make["opening"],
        {{"define-flags", replaceAll(port_.defineFlags(), "$", "$$")},
         {"standard", facts_.asksForNewerStandard ? "" : standard},
         {"device-link-flags", facts_.hasDeviceLinkStep ? make["device-link-flags"].text() : ""},
         {"openmp-library", facts_.givesNvccOpenMp ? make["openmp-library"].text() : ""}});
    // After the line that lets a shell run the file.
    const size_t at = text_.starts_with("#!") ? text_.find('\n') + 1 : 0;
    changes_.edits.insert(changes_.edits.begin(), {{at, at}, join(lines, "\n") + "\n\n"});
  }

  /// make's built-in rules have no recipes to convert.
  void addClosing() {
    const Node& make = port_["make"];
    Texts lines = port_.filled(make["closing"]);
    std::string flags = make["flags"].text();
    if (facts_.hasRelocatableCode) flags += ' ' + make["relocatable"].text();
    for (const auto& [compiler, commands] : port_["built-in-commands"].entries()) {
      if (!facts_.mayBeNvcc(compiler) || facts_.isEitherCompiler(compiler)) continue;
      for (const std::string& command : commands.texts())
        lines.push_back(cat(command, " += ", flags));
    }
    changes_.edits.push_back({{text_.size(), text_.size()},
                              cat(text_.ends_with('\n') ? "\n" : "\n\n", join(lines, "\n"), '\n')});
  }

  std::string_view text_;
  const MakeFacts& facts_;
  const Port& port_;
  Changes changes_;
  MakeText converter_;
};

}  // namespace

Changes convertMakefile(std::string_view text, bool isIncluded, const MakeFacts& facts,
                        const Port& port) {
  const std::string mark = port["make"]["opening"].texts().front();
  if (!facts.usesCuda || contains(text, mark)) return {};
  return MakefileConverter(text, facts, port).run(isIncluded);
}

}  // namespace hipify::buildfiles
