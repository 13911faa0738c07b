#include "hipify/translate.h"
#include "support/failure.h"
#include "support/files.h"
#include "support/paths.h"
#include "tree/dependencies.h"
#include "tree/plan.h"
#include "tree/translate_text.h"

namespace hipify {

struct Translator::Shared {
  explicit Shared(const Options& options) : profile(options) {
    const AccessScope scope(profile.permissions.files.readOnly());
    preparePasses(profile);
  }
  Profile profile;
};

Result<Translator> Translator::create(const Options& options) {
  return guarded([&] {
    Translator translator;
    translator.shared_ = std::make_shared<const Shared>(options);
    return translator;
  });
}

Translation Translator::translate(std::string_view text, std::string_view path) const {
  const Profile& profile = shared_->profile;
  const AccessScope scope(profile.permissions.files.readOnly());
  const SourceGroup& group = profile.mainGroup();
  const std::string bytes(text);
  // A plan for each call, because headers may change between calls.
  Plan plan(profile);
  Project& project = plan.project();
  openHeaders(project, [](const std::string& source) { return readFile(source); });
  SourceFile file{
      joinPath(project.root, path), std::string(path), group.paths.apply(path), {&group}};
  file.inPlace = file.output == file.path;

  Requirements requirements;
  auto translation = guarded([&] {
    if (bytes.size() > kMaxSourceBytes)
      fail(cat("larger than the limit of ", kMaxSourceBytes >> 20, " MB"));
    return isMarkedAsOutput(bytes, group)
               ? Translation{bytes}
               : translateText(bytes, file, project, {.recordEdits = true}, requirements);
  });
  if (translation) return std::move(*translation);
  return {.text = bytes,
          .findings = {{.path = file.path,
                        .level = Level::Error,
                        .check = "file",
                        .message = translation.error().message}},
          .failed = true};
}

}  // namespace hipify
