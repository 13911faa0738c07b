// The part of CMakeConversion that converts targets, their sources and their properties.

#include <llvm/ADT/STLExtras.h>

#include "buildfiles/cmake/conversion.h"

namespace hipify::buildfiles {
namespace {

bool isFalse(const std::string& value) {
  return llvm::is_contained({"", "0", "off", "no", "false", "n"}, lowerCase(value));
}

/// The condition of a generator expression, for a value that may be a variable's.
std::string conditionFor(const std::string& value, const std::string& languageTest) {
  return contains(value, "$") ? cat("$<AND:$<BOOL:", value, ">,", languageTest, '>') : languageTest;
}

}  // namespace

void CMakeConversion::convertTarget(const std::string& kind) {
  if (command_.has("IMPORTED") || command_.has("ALIAS") || command_.value(1) == "INTERFACE") return;
  if (!language().empty()) return markSources(1, command_.size());
  const Texts sources = facts_.variables.expansionOf(valuesOf(splitIntoPieces(arguments_)));
  if (llvm::none_of(sources,
                    [&](const std::string& word) { return port_.namesDeviceSource(word); }))
    return;
  if (kind == "target_sources" || port_.keepsNames())
    changes_.warn(command_.range.begin, name_, fact("unmarked-sources").text());
  if (kind == "target_sources") return;
  name_ = fact("command-prefix").text() + kind;
  outcome_.before = lines("before-target");
}

/// Sources that keep their names need the language said.
void CMakeConversion::markSources(size_t begin, size_t end) {
  if (!port_.keepsNames() || !context_.concernsCuda) return;
  Texts named, lists;
  for (size_t index = begin; index < end; ++index) {
    const std::string value = command_.value(index);
    const std::string_view variable = soleReference(value);
    if (lowerCase(value).ends_with(".cu")) {
      named.push_back(argument(index).text);
    } else if (!referencesIn(value).empty() && (!variable.empty() || !contains(value, "."))) {
      const Texts expansion = facts_.variables.expansionOf({value});
      const bool mayHoldAny = llvm::any_of(expansion, [&](const std::string& word) {
        const std::string_view inner = soleReference(word);
        return port_.namesDeviceSource(word) ||
               (!inner.empty() && !facts_.variables.isAssigned(inner));
      });
      if (mayHoldAny) lists.push_back(argument(index).text);
    }
  }
  const std::string scope =
      command_.name == "target_sources" ? " TARGET_DIRECTORY " + command_.value(0) : "";
  for (const auto& [key, sources] :
       {std::pair("named-sources", named), {"listed-sources", lists}}) {
    if (sources.empty()) continue;
    Texts commands = lines(key, {{"sources", join(sources, " ")}, {"scope", scope + ' '}});
    if (!contains(context_.text, commands.front())) llvm::append_range(outcome_.after, commands);
  }
}

void CMakeConversion::convertProperties() {
  const bool hasPairs = command_.has("PROPERTIES");
  const size_t keyword = command_.find(hasPairs ? "PROPERTIES" : "PROPERTY");
  if (command_.name.starts_with("get_")) {
    const size_t last = command_.size() - 1;
    if (const auto renamed = context_.names.find("properties", command_.value(last)))
      settle(last, *renamed);
    return;
  }
  Texts targets;
  for (size_t index = hasPairs ? 0 : 1; index < keyword; ++index) {
    if (!command_.value(index).starts_with("APPEND")) targets.push_back(argument(index).text);
  }
  bool keepsAny = false;
  for (size_t name = keyword + 1, end = 0; name < command_.size(); name = end) {
    end = hasPairs ? std::min(name + 2, command_.size()) : command_.size();
    convertProperty(name, end, join(targets, " "));
    keepsAny |= !argument(name).isDropped();
  }
  if (keyword + 1 < command_.size() && !keepsAny) replaceBy(std::exchange(outcome_.after, {}));
}

void CMakeConversion::convertProperty(size_t name, size_t end, const std::string& targets) {
  const std::string property = command_.value(name), value = command_.value(name + 1);
  const auto renamed = context_.names.find("properties", property);
  if (renamed) settle(name, *renamed);
  if (end == name + 1) return;
  if (property == "CUDA_ARCHITECTURES" && renamed) {
    const Texts chosen = lines("chosen-architectures");
    settle(name + 1, chosen.empty() ? fact("configured-architectures").text() : chosen[0]);
    dropArguments(name + 2, end);
  } else if (property == "CUDA_SEPARABLE_COMPILATION" && fact("separable").isList()) {
    dropArguments(name, end);
    llvm::append_range(outcome_.after, separableCommands("separable", value, targets));
  } else if (port_.is("cmake-dropped-property", property)) {
    dropArguments(name, end);
  } else if (property == "CUDA_SOURCE_PROPERTY_FORMAT" && value == "OBJ" && !language().empty()) {
    settle(name, "LANGUAGE");
    settle(name + 1, language());
  } else if (property.ends_with("LANGUAGE") && value == "CUDA") {
    if (!language().empty()) return settle(name + 1, language());
    changes_.warn(argument(name + 1).at, value, fact("no-language").text());
  } else if (port_.is("cmake-standard", property)) {
    convertStandard(name + 1);
  } else if (property.ends_with("LINK_LIBRARIES")) {
    listsLibraries_ = true;
  } else if (property.ends_with("_FLAGS")) {
    destination_ = Destination::FlagString;
  }
  if ((property == "COMPILE_FLAGS" || property == "COMPILE_OPTIONS") && hasLikelyNvccFlag())
    reader_ = Reader::Nvcc;
}

/// What stands for CUDA_SEPARABLE_COMPILATION with that value.
Texts CMakeConversion::separableCommands(std::string_view key, const std::string& value,
                                         const std::string& targets) const {
  if (isFalse(value)) return {};
  return lines(key, {{"targets", targets},
                     {"compiling", conditionFor(value, fact("compiling").text())},
                     {"linking", conditionFor(value, fact("linking").text())}});
}

}  // namespace hipify::buildfiles
