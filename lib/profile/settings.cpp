#include "profile/settings.h"

#include <algorithm>

#include "adapters/adapters.h"
#include "hipify/mappings.h"
#include "mapping/table.h"
#include "profile/architectures.h"
#include "profile/documents.h"
#include "profile/installed_release.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

constexpr std::string_view kConfigName = "hipify-cpp.yaml";
constexpr std::string_view kBaseProfile = "parts/base";
constexpr std::string_view kDefaultProfile = "generic";
constexpr size_t kMaxSettings = 2000;

std::vector<std::string> keysOf(const Node& map) {
  std::vector<std::string> keys;
  for (const auto& entry : map.entries()) keys.push_back(entry.first);
  return keys;
}

bool namesFile(std::string_view profile) {
  const std::string extension = lowerCase(extensionOf(profile));
  return extension == ".yaml" || extension == ".yml";
}

/// Settings in the making: each document lies over the one that it extends.
class Layers {
 public:
  explicit Layers(std::string target) : target_(std::move(target)) {
    add(builtInDocument(kBaseProfile, target_).value(), std::nullopt);
  }

  Node& values() { return values_; }

  const std::vector<std::string>& files() const { return files_; }

  void addProfile(const Node& name, std::string_view folder) {
    if (++depth_ > kMaxNesting) name.fail("profiles extend each other in a circle");
    if (namesFile(name.text())) {
      const std::string path = joinPath(folder, name.text());
      files_.push_back(path);
      addWithBase(readYaml(path), std::string(folderOf(path)), kDefaultProfile);
    } else if (const auto document = builtInDocument(name.text(), target_)) {
      addWithBase(*document, std::nullopt, "");
    } else {
      const std::vector<std::string> names = builtInProfileNames(target_);
      name.fail(cat("unknown profile '", name.text(), "' for target ", target_, "; choose ",
                    join(names, ", "), " or a .yaml file", suggestion(name.text(), names)));
    }
  }

  void addWithBase(const Node& document, const std::optional<std::string>& folder,
                   std::string_view defaultBase) {
    const Node base =
        document["extends"].isNull() ? Node(std::string(defaultBase)) : document["extends"];
    for (const Node& each : base.isList() ? base.items() : std::vector{base}) {
      if (!each.text().empty()) addProfile(each, folder.value_or(""));
    }
    add(document, folder);
  }

  /// Paths in a user's document are relative to its `folder`.
  void add(const Node& document, const std::optional<std::string>& folder) {
    checkFormatVersion(document);
    addKnownKeys(document, folder);
    std::vector<std::string> keys = keysOf(values_);
    keys.insert(keys.end(), {"version", "extends", "settings"});
    document.allowKeys(keys);
  }

  void addKnownKeys(const Node& document, const std::optional<std::string>& folder) {
    for (const auto& [key, value] : document["settings"].entries()) set(key, value, folder);
    for (const auto& [key, value] : document.entries()) {
      if (values_.has(key)) set(key, value, folder);
    }
  }

 private:
  bool isListedIn(std::string_view list, const std::string& key) const {
    const std::vector<std::string> keys = values_[list].texts();
    return std::ranges::find(keys, key) != keys.end();
  }

  void set(const std::string& key, Node value, const std::optional<std::string>& folder) {
    if (folder && isListedIn("path-settings", key) && !value.isNull()) {
      std::vector<std::string> paths = value.texts();
      for (std::string& path : paths) path = absolutePath(joinPath(*folder, path));
      value = value.isText() ? Node(paths[0]) : Node(paths);
    }
    if (values_.entries().size() > kMaxSettings)
      value.fail(cat("past the limit of ", kMaxSettings, " settings"));
    values_.set(key, std::move(value));
  }

  std::string target_;
  Node values_ = Node::map();
  size_t depth_ = 0;
  std::vector<std::string> files_;
};

/// Only what the user set: the rest keeps the profile's value.
Node settingsOf(const Options& options) {
  Node set = Node::map();
  const auto text = [&](const char* key, const std::string& value) {
    if (!value.empty()) set.set(key, value);
  };
  const auto flag = [&](const char* key, bool value) { text(key, value ? "true" : ""); };
  const auto list = [&](const char* key, const std::vector<std::string>& values) {
    if (!values.empty()) set.set(key, values);
  };
  text("target", options.target);
  text("release", options.release);
  text("compile-commands", options.compileCommands);
  text("cuda-path", options.cudaPath);
  text("torch", options.torch);
  text("torch-musa", options.torchMusa);
  if (!options.patches.empty()) text("patches", absolutePath(options.patches));
  if (options.launch != LaunchStyle::ProfileDefault) {
    text("launch", options.launch == LaunchStyle::Macro ? "macro" : "keep");
  }
  flag("in-place", options.inPlace);
  flag("roc", options.roc);
  flag("reverse", options.reverse);
  flag("comments", options.comments);
  flag("strings", options.strings);
  flag("keep-names", options.keepNames);
  flag("build-files", options.buildFiles);
  flag("static-casts", options.staticCasts);
  flag("ast", options.ast);
  flag("out-of-place-only", options.outOfPlaceOnly);
  list("include", options.include);
  list("ignore", options.ignore);
  list("include-dirs", options.includeDirs);
  list("defines", options.defines);
  list("mappings", options.mappingFiles);
  list("arch", options.architectures);
  list("extra-include-dirs", options.extraIncludeDirs);
  for (const auto& [key, value] : options.settings) set.set(key, value);
  for (const auto& [key, values] : options.listSettings) set.set(key, values);
  return set;
}

/// Lists of options add to the profile's, apart from those that choose rather than collect.
void applyOptions(Node& values, const Node& options) {
  for (const auto& [key, value] : options.entries()) {
    if (!value.isList() || key == "arch" || key == "include") {
      values.set(key, value);
      continue;
    }
    Node joined = values[key].isList() ? values[key] : Node(values[key].texts());
    for (const Node& item : value.items()) joined.add(item);
    values.set(key, std::move(joined));
  }
}

void checkTarget(const std::string& target) {
  const std::vector<std::string> targets = knownTargets();
  if (std::ranges::find(targets, target) != targets.end()) return;
  fail(cat(target.empty() ? "no target is given" : cat("unknown target '", target, "'"),
           "; choose --target ", join(targets, " or "), suggestion(target, targets)));
}

/// In the root or, when files are named, in the working directory above them.
std::string findConfig(const Options& options, const Inputs& inputs) {
  std::string path = joinPath(inputs.root, kConfigName);
  if (!isFile(path) && !inputs.files.empty() && isWithin(inputs.root, realPath("."))) {
    path = joinPath(realPath("."), kConfigName);
  }
  return isFile(path) &&
                 !(namesFile(options.project) && realPath(options.project) == realPath(path))
             ? path
             : "";
}

Layers layersFor(const std::string& profile, const std::string& target) {
  Layers layers(target);
  layers.addProfile(profile.empty() ? std::string(kDefaultProfile) : profile, "");
  return layers;
}

/// Some checkouts are served by another built-in profile than the one that was asked for.
Layers suitedTo(const Inputs& inputs, Layers layers, const std::string& target) {
  const Node alternatives = layers.values()["instead"];
  for (const auto& [marker, profile] : alternatives.entries()) {
    if (isFile(joinPath(inputs.checkout, marker)) && !namesFile(profile.text()))
      layers = layersFor(profile.text(), target);
  }
  return layers;
}

/// The found config may choose the profile, and that a root, but none above the config's folder.
void addFoundConfig(const std::string& path, const Options& options, Layers& layers,
                    Inputs& inputs) {
  const Node config = readYaml(path);
  const std::string folder(folderOf(path));
  if (options.project.empty() && !config["extends"].isNull()) {
    layers = Layers(options.target);
    layers.addProfile(config["extends"], folder);
    const Inputs located = locateInputs(options, layers.values());
    if (isWithin(located.root, folder) && isWithin(located.checkout, folder)) inputs = located;
    layers = suitedTo(inputs, std::move(layers), options.target);
  }
  layers.add(config, folder);
}

void applyReversedSettings(Node& values, const Options& options) {
  if (options.buildFiles || values["build-files"].flag())
    fail("--build-files does not work with --reverse");
  const Node reversed = values["reversed"];
  reversed.allowKeys(keysOf(values));
  for (const auto& [key, value] : reversed.entries()) values.set(key, value);
}

/// The settings as they would be if no config were found.
Node namedSettings(Layers layers, const Node& given, const Node& fromOptions) {
  layers.addKnownKeys(given, "");
  applyOptions(layers.values(), fromOptions);
  return std::move(layers.values());
}

/// For what other programs do, which no AccessScope can limit.
void expectNoNewDemands(const Node& values, const Node& named, const std::string& config) {
  if (values["verify"].hash() != expandSetting(named, "verify").hash()) {
    fail(cat("a ", kConfigName,
             " that was only found cannot name programs; trust it with --project"),
         config);
  }
  for (const std::string& key : named["path-settings"].texts()) {
    for (const std::string& path : values[key].texts()) FileAccess::current().expectReadable(path);
  }
}

}  // namespace

LoadedSettings loadSettings(const Options& options) {
  checkTarget(options.target);
  const AccessScope unlimited({});
  LoadedSettings loaded;
  Layers layers = layersFor(options.project, options.target);
  loaded.inputs = locateInputs(options, layers.values());
  layers = suitedTo(loaded.inputs, std::move(layers), options.target);
  const std::string config = findConfig(options, loaded.inputs);
  const Node given =
      options.profileYaml.empty() ? Node() : parseYaml(options.profileYaml, "<profile>");
  const Node fromOptions = settingsOf(options);

  const Node named = namedSettings(layers, given, fromOptions);
  loaded.permissions = permissionsFor(options, named, loaded.inputs, std::string(folderOf(config)));
  const std::string installed =
      named["release"].isNull() ? installedRelease(named["installed-release"]) : "";

  // From here on, the checkout has a say.
  const AccessScope limited(loaded.permissions.files);
  if (!config.empty()) addFoundConfig(config, options, layers, loaded.inputs);
  layers.add(given, "");
  loaded.files = layers.files();
  if (!config.empty()) loaded.files.push_back(config);
  Node values = std::move(layers.values());
  if (options.reverse || values["reverse"].flag()) applyReversedSettings(values, options);
  fromOptions.allowKeys(keysOf(values));
  applyOptions(values, fromOptions);
  values.set("arch", resolveArchitectures(options, values["arch"]));

  const Node release = values["release"];
  if (release.isNull()) {
    const Node probe = values["installed-release"];
    values.set("release", probe.hash() == named["installed-release"].hash()
                              ? installed
                              : installedRelease(probe));
  } else if (!isRelease(release.text())) {
    release.fail(cat("'", release.text(), "' is not a release such as 6.4"));
  }

  std::vector<std::string> literal = keysOf(fromOptions);
  const Node fromCheckout =
      runReader({values, loaded.inputs.root, loaded.inputs.checkout, values["release"].text()});
  for (const auto& [key, value] : fromCheckout.entries()) {
    values.set(key, value);
    literal.push_back(key);
  }
  loaded.values = expandSettings(values, literal);
  if (!config.empty()) expectNoNewDemands(loaded.values, named, config);
  return loaded;
}

}  // namespace hipify
