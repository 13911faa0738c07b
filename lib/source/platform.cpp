#include "source/platform.h"

#include <algorithm>

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "mapping/table_files.h"
#include "profile/documents.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

using Texts = std::vector<std::string>;

Node factsOf(std::string_view target) {
  return builtInDocument("parts/platform", target).value_or(Node());
}

void undefineAll(Macros& macros, const Texts& names) {
  for (const std::string& name : names) macros[name] = *undefinedMacro();
}

std::string nameOf(const std::string& definition) {
  return definition.substr(0, definition.find_first_of("=("));
}

bool startsWithAny(std::string_view text, const Texts& prefixes) {
  return std::ranges::any_of(prefixes, [&](auto& prefix) { return text.starts_with(prefix); });
}

}  // namespace

Platform::Platform(const Settings& settings, const Dictionary& dictionary, const Node& overrides)
    : settings_(settings),
      dictionary_(dictionary),
      commonFacts_(factsOf("")),
      targetFacts_(factsOf(settings.target)),
      fallback_([this] {
        if (!dictionary_.builtIn().empty()) return std::unique_ptr<Dictionary>();
        return std::make_unique<Dictionary>(builtInTables((*this)["tables"]), std::vector<Table>(),
                                            dictionary_.choice());
      }),
      hostSources_((*this)["host-sources"]),
      deviceSources_((*this)["device-sources"]),
      deviceMarks_((*this)["device-marks"].texts()),
      hostMarks_((*this)["host-marks"].texts()) {
  llvm::append_range(deviceMarks_, settings.checkWords["device-marks"].texts());
  llvm::append_range(hostMarks_, settings.checkWords["host-marks"].texts());
  readMarks(overrides);
  readTranslated();

  const Node& ported = (*this)["ported"];
  addLayers(ported_[0], ported, settings.computeCapability());
  for (const Node& item : (*this)["capabilities"].items()) {
    const auto capability = unsigned(item.number());
    if (capability <= settings.computeCapability()) continue;
    newerCapabilities_.push_back(capability);
    addLayers(ported_[capability], ported, capability);
  }
}

const Node& Platform::operator[](std::string_view key) const {
  return targetFacts_.has(key) ? targetFacts_[key] : commonFacts_[key];
}

void Platform::readMarks(const Node& overrides) {
  const auto listOf = [&](std::string_view key) {
    if (overrides.has(key)) return overrides[key].texts();
    return (settings_[key].isNull() ? (*this)[key] : settings_[key]).texts();
  };
  const auto bothOf = [&](std::string_view first, std::string_view second) {
    Texts texts = listOf(first);
    llvm::append_range(texts, listOf(second));
    return texts;
  };
  for (const std::string& name : listOf("cuda-macros")) cudaMacros_.insert(name);
  for (const std::string& name : bothOf("other-vendor-macros", "own-cuda-macros")) {
    marks_.insert(name);
    target_[name] = *undefinedMacro();
  }
  for (const std::string& definition : bothOf("target-macros", "own-target-macros")) {
    marks_.insert(nameOf(definition));
    cuda_[nameOf(definition)] = *undefinedMacro();
    define(target_, definition);
  }
  for (const std::string& name : listOf("target-mode-macros")) {
    marks_.insert(name);
    cuda_[name] = *undefinedMacro();
    target_[name] = {};
  }
  applyCommandLine(target_);
  // The facts are of the way from CUDA to the target.
  if (settings_.reverse) return;
  markPrefixes_ = listOf("target-mode-prefixes");
  hints_ = listOf("macro-hints");
  Macros given;
  applyCommandLine(given);
  for (const std::string& definition : settings_.ownTargetMacros) define(given, definition);
  for (const std::string& name : listOf("switches")) {
    if (marks_.contains(name) && !given.contains(name)) unsetSwitches_.insert(name);
  }
}

void Platform::readTranslated() {
  for (const Node* facts : {&commonFacts_, &targetFacts_}) addLayers(translated_, *facts, 0);
  undefineAll(translated_.always, settings_.ownCudaMacros);
  for (const std::string& text : settings_.ownTargetMacros) define(translated_.always, text);
  applyCommandLine(translated_.always);
}

void Platform::addLayers(Layers& layers, const Node& lists, unsigned capability) const {
  const std::string& chosen = settings_.release;
  const std::string release = (chosen.empty() ? (*this)["newest-release"].text() : chosen) + ".0.0";
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(release).split(parts, '.');
  const std::pair<std::string_view, std::string> placeholders[] = {
      {"{major}", parts[0].str()},
      {"{minor}", parts[1].str()},
      {"{patch}", parts[2].str()},
      {"{capability}", cat(capability)}};

  undefineAll(layers.always, lists["undefines"].texts());
  for (const std::string& name : lists["unknown"].texts()) layers.always[name] = {};
  for (const auto& [key, macros] : {std::pair("defines", &layers.always),
                                    {"device-defines", &layers.device},
                                    {"device-pass-defines", &layers.devicePass}}) {
    for (std::string definition : lists[key].texts()) {
      for (const auto& [from, to] : placeholders) definition = replaceAll(definition, from, to);
      define(*macros, definition);
    }
  }
}

void Platform::applyCommandLine(Macros& macros) const {
  undefineAll(macros, settings_.undefines);
  for (const std::string& definition : settings_.defines) define(macros, definition);
}

Dictionary::Entry Platform::findName(std::string_view name) const {
  const Dictionary::Entry entry = dictionary_.findName(name);
  return entry || fallbackTables() == nullptr ? entry : fallbackTables()->findName(name);
}

Dictionary::HeaderEntry Platform::findHeader(std::string_view path) const {
  Dictionary::HeaderEntry entry = dictionary_.findHeader(path);
  if (entry.row != nullptr || fallbackTables() == nullptr) return entry;
  return fallbackTables()->findHeader(path);
}

bool Platform::marksTarget(std::string_view macro) const {
  return marks_.contains(macro) || startsWithAny(macro, markPrefixes_);
}

bool Platform::mayDeriveFromMark(std::string_view macro) const {
  return containsAny(macro, hints_) && !marksTarget(macro);
}

bool Platform::isNativeInclude(std::string_view header) const {
  return std::ranges::any_of((*this)["native-includes"].items(),
                             [&](const Node& prefix) { return header.starts_with(prefix.text()); });
}

bool Platform::isForeignFolder(const std::string& folder) const {
  const auto holds = [&](const std::string& name) { return isFile(joinPath(folder, name)); };
  return std::ranges::any_of((*this)["foreign-folders"].items(), [&](const Node& files) {
    return std::ranges::all_of(files.texts(), holds);
  });
}

bool Platform::differsByPass(std::string_view macro) const {
  return translated_.devicePass.contains(macro) || ported_.at(0).devicePass.contains(macro);
}

const Macro* Platform::Layers::find(std::string_view name, bool isDevicePass,
                                    bool isHostSource) const {
  static const Macro kUnknown;
  if (const Macro* macro = findMacro(always, name)) return macro;
  if (const Macro* macro = findMacro(device, name)) return isHostSource ? &kUnknown : macro;
  if (const Macro* macro = findMacro(devicePass, name))
    return isDevicePass ? macro : undefinedMacro();
  return nullptr;
}

const Macro* Platform::predefined(std::string_view name, Configuration configuration,
                                  Place place) const {
  switch (configuration.kind) {
    case Configuration::Kind::Cuda:
      return startsWithAny(name, markPrefixes_) ? undefinedMacro() : findMacro(cuda_, name);
    case Configuration::Kind::Target:
      if (const Macro* macro = findMacro(target_, name)) return macro;
      // In any other chain, translation makes the test mean what it does on CUDA.
      return place.namesTarget && cudaMacros_.contains(name) ? undefinedMacro() : nullptr;
    case Configuration::Kind::Ported:
      return ported(name, configuration, place);
    case Configuration::Kind::Translated:
      return translated(name, configuration, place);
  }
  return nullptr;
}

const Macro* Platform::ported(std::string_view name, Configuration configuration,
                              Place place) const {
  if (place.namesTarget) return translated(name, configuration, place);
  const Layers& layers = ported_.at(configuration.capability);
  if (const Macro* macro = layers.find(name, configuration.isDevicePass, place.isHostSource))
    return macro;
  if (const std::string_view header = probedHeader(name); !header.empty())
    return dictionary_.findHeader(header).to.empty() ? translated(name, configuration, place)
                                                     : nullptr;
  const std::string_view renamed = dictionary_.findName(name).to;
  return translated(renamed.empty() ? name : renamed, configuration, place);
}

const Macro* Platform::translated(std::string_view name, Configuration configuration,
                                  Place place) const {
  if (const Macro* macro = translated_.find(name, configuration.isDevicePass, place.isHostSource))
    return macro;
  // Only CUDA has a header or a name that should have been translated.
  if (const std::string_view header = probedHeader(name); !header.empty()) {
    const Dictionary::HeaderEntry entry = findHeader(header);
    return entry.row != nullptr && entry.to != header ? undefinedMacro() : nullptr;
  }
  const Dictionary::Entry entry = findName(name);
  return entry && entry.to != name ? undefinedMacro() : nullptr;
}

}  // namespace hipify
