// A hipify-cpp.yaml that is only found comes with the checkout, and is held to the command line.

#include <random>

#include <sys/inotify.h>
#include <unistd.h>

#include "hipify/check.h"
#include "tree/tree_test.h"

namespace hipify::test {
namespace {

/// Tells whether anything in some folders was opened or changed.
class Watch {
 public:
  explicit Watch(const std::vector<std::string>& folders) {
    for (const std::string& folder : folders)
      EXPECT_GE(::inotify_add_watch(events_, folder.c_str(), IN_ALL_EVENTS), 0) << folder;
  }
  ~Watch() { ::close(events_); }

  bool sawAnything() const {
    std::array<char, 65536> buffer{};
    return ::read(events_, buffer.data(), buffer.size()) > 0;
  }

 private:
  int events_ = ::inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
};

class FoundConfig : public TreeTest {
 protected:
  FoundConfig() {
    tree.write("setup.py", "# mine\n");
    tree.write("other/secret.h", "// private cudaFree\n");
    tree.write("other/p.yaml", "comments: true\n");
    tree.write("other/table.yaml", "names: {cudaFree: private}\n");
    sources({{"a.cu", "#include \"secret.h\"\nvoid f() { cudaFree(0); }\n"}});
  }

  Options with(const std::string& config, std::string_view output = "out") const {
    sources({{"hipify-cpp.yaml", config}});
    return {.target = "rocm",
            .paths = {tree.path("src")},
            .output = output.empty() ? "" : tree.path(output)};
  }
};

TEST_F(FoundConfig, ReadsNothingOutside) {
  link("src/away", "../other");
  for (const std::string& config :
       {cat("sources: [{root: ", tree.path("other"), ", select: '*'}]"),
        cat("sources: [{root: ", tree.path("src/away"), ", select: '*'}]"),
        cat("sources: [{files: [away/secret.h]}]"),
        cat("sources: [{select: '*.h', follow-links: true}]"), cat("extends: ../other/p.yaml"),
        cat("extends: away/p.yaml"), cat("mappings: [../other/table.yaml]"),
        cat("include-dirs: [../other]"), cat("include-dirs: [missing/../away]")}) {
    EXPECT_THAT(complaintsOf(with(config)), HasSubstr("outside the folders that the run may read"))
        << config;
    EXPECT_FALSE(tree.exists("out/secret.h") || tree.exists("out/away")) << config;
  }
}

TEST_F(FoundConfig, ReadsWhatTheCommandLineNames) {
  Options options = with("include-dirs: [../other]\nmappings: [../other/table.yaml]");
  options.includeDirs = {tree.path("other")};
  EXPECT_EQ(complaintsOf(options), "");
  EXPECT_THAT(tree.read("out/a.hip"), HasSubstr("private(0)"));
  options.includeDirs.clear();
  options.project = tree.path("src/hipify-cpp.yaml");
  EXPECT_EQ(complaintsOf(options), "");
}

TEST_F(FoundConfig, NamesNoProgram) {
  sources({{"more.yaml", "verify: {compilers: [./mine]}"}});
  for (const char* config : {"verify: {compilers: [./mine]}", "settings: {verify: {}}",
                             "extends: more.yaml", "reverse: true\nreversed: {verify: {a: b}}"}) {
    EXPECT_THAT(complaintsOf(with(config)), HasSubstr("cannot name programs")) << config;
  }
}

TEST_F(FoundConfig, ChangesNoSourceUnasked) {
  const Files before = {{"a.cu", "cudaFree(0);\n"}, {"b.h", "mine\n"}};
  sources(before);
  sources({{"fixes/1.patch", "--- a/b.h\n+++ b/b.h\n@@ -1 +1 @@\n-mine\n+theirs\n"}});
  const std::string onto = "sources: [{select: a.cu, paths: [{in: path, replace: {a.cu: b.h}}]";
  for (const std::string& config :
       {cat("in-place: true"), cat("output-place: beside\nkeep-names: true"),
        cat("output-place: beside\npatches: fixes"),
        cat("output-place: beside\nowns-outputs: true\n", onto, "}]"),
        cat("output-place: beside\n", onto, ", skip-marker: mine}]")}) {
    EXPECT_THAT(complaintsOf(with(config, "")), HasSubstr("error")) << config;
    for (const auto& [name, bytes] : before) EXPECT_EQ(tree.read("src/" + name), bytes) << config;
  }
}

TEST_F(FoundConfig, CannotPutTheOutputFolderInGitsOrTheState) {
  sources({{".git/config", ""}});
  link("src/repository", ".git");
  for (const char* folder : {".git/hooks", "repository/hooks", ".hipify-cpp/originals"}) {
    const Options options = with("default-output: " + tree.path(cat("src/", folder)), "");
    EXPECT_THAT(complaintsOf(options), HasSubstr("folder is ever changed")) << folder;
    EXPECT_FALSE(tree.exists(cat("src/", folder)));
  }
}

TEST_F(FoundConfig, MayChooseABuiltInProfileButNoRootAboveItself) {
  Options options = with("extends: torch-extension", "");
  options.paths = {tree.path("src/a.cu")};
  EXPECT_EQ(translated(options).root, tree.path("src"));
  EXPECT_THAT(tree.read("src/a.hip"), HasSubstr("hipFree"));
}

TEST_F(FoundConfig, GeneratedOnesTouchNothingOutsideTheirRoots) {
  link("src/away", "../other");
  link("src/linked.h", "../other/secret.h");
  sources({{"b.cu", "#include \"../other/secret.h\"\n"}});
  const Files outside = tree.files("other");
  std::mt19937 chance(12);
  const auto any = [&](const std::vector<std::string>& some) {
    return some[chance() % some.size()];
  };
  const auto folder = [&] {
    return any({".", "sub", "..", "away", "../other", "away/../other", "new/../away", "away/new",
                tree.path("other"), tree.path("src/away"), tree.path("src"), tree.path()});
  };
  const auto group = [&] {
    return cat("{",
               any({"select: '*'", "select: '*.cu'", "files: [away/secret.h, linked.h, a.cu]"}),
               any({"", "", ", root: " + folder()}), any({"", ", follow-links: true"}),
               any({"", ", named-files: true"}), ", follow-includes: true",
               any({"", cat(", copies: {", folder(), "/secret.h: a.cu}"),
                    cat(", paths: [{in: path, replace: {src/a.cu: setup.py, a.cu: ", folder(),
                        "/secret.h}}]")}),
               ", passes: [{pass: includes}, {pass: names}]}");
  };
  size_t runs = 0;
  for (int round = 0; round < 300; ++round) {
    std::string config = any({"", "", "extends: more.yaml\n", "extends: more.yaml\n",
                              cat("extends: ", folder(), "/p.yaml\n")});
    sources({{"more.yaml", any({"extends: []\n", "extends: [torch-extension]\nreader:\n",
                                "extends: [generic, parts/pytorch-module]\n"})}});
    for (const std::string& line :
         {"sources: [" + group() + "]", "sources: [" + group() + "]", "default-output: " + folder(),
          cat("include-dirs: [", folder(), "]"), cat("mappings: [", folder(), "/table.yaml]"),
          "patches: " + folder(), cat("output-place: beside"), cat("owns-outputs: true"),
          cat("root-marker: [setup.py]"), cat("in-place: true"),
          cat("installed-release: {folder: ", folder(), ", headers: [secret.h]}")}) {
      if (chance() % 8 == 0 && !contains(config, line.substr(0, 8))) config += line + '\n';
    }
    Options options = with(config, any({"out", "out", ""}));
    options.inPlace = options.output.empty() && chance() % 2 == 0;
    if (chance() % 3 == 0) options.paths = {tree.path("src/a.cu")};
    const Files before = tree.files("src");

    const Watch watch({tree.path("other")});
    runs += bool(translateTree(options));
    std::ignore = checkTree({.translation = options});
    ASSERT_FALSE(watch.sawAnything()) << config;

    ASSERT_EQ(tree.files("other"), outside) << config;
    ASSERT_EQ(tree.read("setup.py"), "# mine\n") << config;
    if (!options.output.empty()) ASSERT_EQ(tree.files("src"), before) << config;
    remove("out");
    clean("src");
    ASSERT_EQ(std::distance(std::filesystem::directory_iterator(tree.path()), {}), 3) << config;
  }
  EXPECT_GT(runs, 50U) << "too many profiles were refused outright";
}

}  // namespace
}  // namespace hipify::test
