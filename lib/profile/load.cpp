#include "profile/load.h"

#include <algorithm>

#include "hipify/mappings.h"
#include "profile/architectures.h"
#include "profile/documents.h"
#include "profile/installed_release.h"
#include "profile/options.h"
#include "profile/setting_table.h"
#include "support/data/yaml.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/memo_file.h"
#include "support/paths.h"
#include "support/text.h"

namespace hipify {
namespace {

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
  explicit Layers(std::string target) : target_(std::move(target)) {}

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
  bool holdsPaths(const std::string& key) const {
    return std::ranges::count(pathSettingsOf(values_), key) != 0;
  }

  void set(const std::string& key, Node value, const std::optional<std::string>& folder) {
    if (folder && holdsPaths(key) && !value.isNull()) {
      std::vector<std::string> paths = value.texts();
      for (std::string& path : paths) path = absolutePath(joinPath(*folder, path));
      value = value.isText() ? Node(paths[0]) : Node(paths);
    }
    if (values_.entries().size() > kMaxSettings)
      value.fail(cat("past the limit of ", kMaxSettings, " settings"));
    values_.set(key, std::move(value));
  }

  std::string target_;
  Node values_ = defaultSettings();
  size_t depth_ = 0;
  std::vector<std::string> files_;
};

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

/// A profile may put its outputs beside the root, in a folder named after it.
void nameDefaultOutput(Node& values, const std::string& root) {
  const Node& output = values["default-output"];
  if (output.isText() && output.text().starts_with("{root}"))
    values.set("default-output", replaceAll(output.text(), "{root}", root));
}

/// Under `reverse`, the profile's `reversed` settings replace its others. Options come later.
void applyReversedSettings(Node& values, const Node& fromOptions) {
  const auto isOn = [&](const char* key) {
    return (fromOptions.has(key) ? fromOptions[key] : values[key]).flag();
  };
  if (!isOn("reverse")) return;
  if (isOn("build-files")) fail("--build-files does not work with --reverse");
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

/// Whether the toolchain is that of a built-in profile which the config extends.
bool hasBuiltInToolchain(const Node& values, const std::string& config) {
  const Node base = readYaml(config)["extends"];
  return base.isText() && !namesFile(base.text()) &&
         values["verify"].hash() ==
             expandSetting(layersFor(base.text(), values["target"].text()).values(), "verify")
                 .hash();
}

/// For what other programs do, which no AccessScope can limit.
void expectNoNewDemands(const Node& values, const Node& named, const std::string& config) {
  if (values["verify"].hash() != expandSetting(named, "verify").hash() &&
      !hasBuiltInToolchain(values, config)) {
    fail(cat("a ", kConfigName,
             " that was only found cannot name programs; trust it with --project"),
         config);
  }
  for (const std::string& key : pathSettingsOf(named)) {
    for (const std::string& path : values[key].texts()) FileAccess::current().expectReadable(path);
  }
}

}  // namespace

LoadedSettings loadSettings(const Options& options, SettingsReader reader) {
  checkTarget(options.target);
  const AccessScope unlimited({});
  LoadedSettings loaded{.packedTables = std::make_shared<MemoFile>()};
  Layers layers = layersFor(options.project, options.target);
  loaded.inputs = locateInputs(options, layers.values());
  layers = suitedTo(loaded.inputs, std::move(layers), options.target);
  nameDefaultOutput(layers.values(), loaded.inputs.root);
  const std::string config = findConfig(options, loaded.inputs);
  const Node given =
      options.profileYaml.empty() ? Node() : parseYaml(options.profileYaml, "<profile>");
  const Node& fromOptions = loaded.fromOptions = settingsOf(options);
  if (!options.compileCommands.empty() &&
      inspect(options.compileCommands).kind == FileKind::Missing)
    fail("no such file or folder, which -p names", options.compileCommands);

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
  nameDefaultOutput(values, loaded.inputs.root);
  applyReversedSettings(values, fromOptions);
  fromOptions.allowKeys(keysOf(values));
  applyOptions(values, fromOptions);
  values.set("arch", resolveArchitectures(options, values["arch"]));

  if (values["release"].isNull()) {
    const Node probe = values["installed-release"];
    const bool isNamed = probe.hash() == named["installed-release"].hash();
    values.set("release", isNamed ? installed : installedRelease(probe));
  }
  const std::string release = readRelease(values["release"]);

  std::vector<std::string> literal = keysOf(fromOptions);
  const Node fromCheckout = reader({{values, loaded.referenced},
                                    loaded.inputs.root,
                                    loaded.inputs.checkout,
                                    release,
                                    loaded.packedTables});
  for (const auto& [key, value] : fromCheckout.entries()) {
    values.set(key, value);
    literal.push_back(key);
  }
  loaded.settings = Settings(expandSettings(values, literal, &loaded.referenced));
  if (!config.empty()) expectNoNewDemands(loaded.settings.values, named, config);
  return loaded;
}

}  // namespace hipify
