"""Where ./dev takes its packages from. Every program that it would install with is a mock."""

import shutil

from harness import SCRIPTS, SOURCE, ScratchTest

PLAIN_PROGRAMS = "bash cat dirname env flock grep mkdir mktemp nproc realpath rm sed tee touch true"
MOCKS = {
    "id": 'echo "${USER_ID:-0}"',
    "sudo": '[ -z "$NOT_A_SUDOER" ] && exec "$@"',
    "dpkg-query": 'for name in "${@:3}"; do'
    ' [[ " $ABSENT " = *" $name "* ]] || printf "$name=installed "; done',
    "apt-get": 'for name in $UNKNOWN; do [[ " $* " != *" $name "* ]] ||'
    ' { echo "E: Unable to locate package $name" >&2; exit 100; }; done',
    "cmake": '[ "$1" = --build ] || { mkdir -p "$4"; touch "$4"/{build.ninja,CMakeCache.txt}; }',
    "ctest": "",
}
CONDA = '[ -z "$CONDA_FAILS" ] && mkdir -p "$5/bin"'


class MockedTest(ScratchTest):
    def setUp(self):
        super().setUp()
        (self.folder / "bin").mkdir()
        for name in PLAIN_PROGRAMS.split():
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        for name, body in MOCKS.items():
            self.mock(f"bin/{name}", body)
        self.environment = {"PATH": self.folder / "bin", "HOME": self.folder}

    def mock(self, name, body):
        log = self.folder / "log"
        self.write(name, f'#!/bin/bash\necho "${{0##*/}} $*" >>"{log}"\n{body}\n').chmod(0o755)

    def remove(self, *names):
        for name in names:
            (self.folder / "bin" / name).unlink()


class Route(MockedTest):
    def setUp(self):
        super().setUp()
        self.mock("bin/micromamba", CONDA)
        for folder in "tools/packages", "tools/scripts":
            shutil.copytree(SOURCE / folder, self.folder / "my checkout" / folder)
        shutil.copy(SOURCE / "dev", self.folder / "my checkout")
        self.mock("my checkout/tools/scripts/get-rocm", "")
        self.mock("my checkout/tools/scripts/get-test-input", "exit 77")
        self.prefix = self.folder / ".local/share/hipify-cpp/llvm-19"

    def dev(self, command="build", status=0, **variables):
        """Returns its messages, and leaves the commands that it ran in `self.log`."""
        self.write("log", "")
        environment = self.environment | variables
        done = self.succeed("my checkout/dev", command, env=environment, status=status)
        self.assertEqual(done.stdout, "")
        self.log = self.read("log")
        return done.stderr

    def assert_built_with_conda(self):
        self.assertIn(f"-DCMAKE_CXX_COMPILER={self.prefix}/bin/clang++ ", self.log)
        self.assertNotIn("apt-get install -y", self.log)

    def test_apt_installs_only_what_is_missing(self):
        self.dev(ABSENT="cmake lld-19", USER_ID="1000")
        self.assertRegex(self.log, "sudo .* apt-get install -y .*recommends cmake lld-19\n")
        self.assertNotIn("micromamba", self.log)

    def test_with_everything_installed_it_needs_no_root(self):
        self.dev(USER_ID="1000")
        self.assertNotRegex(self.log, "sudo|apt-get|micromamba")

    def test_an_optional_package_that_apt_lacks_is_left_out(self):
        self.dev("test", ABSENT="chromium", UNKNOWN="chromium")
        self.assertNotRegex(self.log, "update|install -y|micromamba")
        self.dev("test", ABSENT="chromium")
        self.assertRegex(self.log, "install -y .* chromium\n")

    def test_without_apt_it_takes_conda_forge_once(self):
        self.remove("apt-get", "dpkg-query")
        self.assertIn("this system has no apt", self.dev())
        self.assertRegex(self.log, "micromamba create .* -c conda-forge .* clangdev=19 ")
        self.assert_built_with_conda()
        self.remove("micromamba")
        self.assertEqual(self.dev(), "")
        self.assertNotIn("cmake -S", self.log)

    def test_when_apt_lacks_a_package(self):
        self.assertIn("locate package lld-19", self.dev(ABSENT="lld-19", UNKNOWN="lld-19"))
        self.assert_built_with_conda()

    def test_when_sudo_refuses(self):
        self.assertIn("root or sudo", self.dev(ABSENT="cmake", USER_ID="1000", NOT_A_SUDOER="1"))
        self.assert_built_with_conda()

    def test_the_setting_changes_the_route_and_the_build_folder_keeps_it(self):
        self.dev()
        self.dev(HIPIFY_PACKAGES="conda")
        self.assert_built_with_conda()
        self.dev("test")
        self.assertRegex(self.log, "micromamba install .* clangdev=19 .* gtest ")
        self.assertNotRegex(self.log, "dpkg-query|CXX_COMPILER")
        self.dev(HIPIFY_PACKAGES="apt")
        self.assertRegex(self.log, "cmake -S .* -G Ninja")
        self.assertNotIn(str(self.prefix), self.log)

    def test_when_apt_is_asked_for_nothing_else_is_used(self):
        self.dev(HIPIFY_PACKAGES="apt", ABSENT="lld-19", UNKNOWN="lld-19", status=1)
        self.assertNotRegex(self.log, "micromamba|cmake -")

    def test_it_uses_the_client_that_the_user_has(self):
        self.remove("micromamba")
        self.mock("miniforge/conda", CONDA)
        self.dev(HIPIFY_PACKAGES="conda", CONDA_EXE=self.folder / "miniforge/conda")
        self.assertRegex(self.log, "(?m)^conda create ")

    def test_without_a_client_it_says_what_to_install(self):
        self.remove("apt-get", "micromamba")
        self.assertRegex(
            self.dev(status=1), "install micromamba.*HIPIFY_PACKAGES=none.* libre2-dev"
        )
        self.dev(HIPIFY_PACKAGES="none")
        self.assertIn("cmake --build", self.log)

    def test_a_failed_installation_is_tried_again(self):
        self.dev(HIPIFY_PACKAGES="conda", CONDA_FAILS="1", status=1)
        self.assertNotIn("cmake -", self.log)
        self.dev(HIPIFY_PACKAGES="conda")
        self.assertIn("micromamba create", self.log)

    def test_a_folder_that_the_user_configured_is_kept(self):
        self.remove("apt-get")
        self.write("my checkout/build/build.ninja", "")
        self.write("my checkout/build/CMakeCache.txt", "mine")
        self.dev()
        self.assertNotRegex(self.log, "micromamba|cmake -S")
        self.assertEqual(self.read("my checkout/build/CMakeCache.txt"), "mine")

    def test_another_llvm(self):
        self.dev()
        self.dev(HIPIFY_LLVM="22", ABSENT="libclang-22-dev")
        self.assertRegex(self.log, "(?s)install -y [^\n]* libclang-22-dev\n.*-DHIPIFY_LLVM=22")
        self.dev()
        self.assertIn("libclang-22-dev", self.log)
        self.assertNotIn("cmake -S", self.log)

    def test_bad_settings_are_named(self):
        self.assertIn("apt, conda or none", self.dev(HIPIFY_PACKAGES="yum", status=1))
        self.assertIn("from 19 on", self.dev(HIPIFY_LLVM="18", status=1))


class RealInputs(MockedTest):
    def test_without_a_way_to_fetch_them_the_status_is_that_of_a_skip(self):
        self.remove("apt-get")
        for name in "pytorch-2.6.0", "rocm", "rocm-libraries", "rocm-device-libs":
            done = self.succeed(SCRIPTS / "get-test-input", name, env=self.environment, status=77)
            self.assertRegex(done.stderr, f"^cannot fetch {name}: .* has no apt\n$")

    def test_a_fetch_that_fails_is_no_skip(self):
        variables = self.environment | {"HIPIFY_DEBIAN_MIRROR": "file:/none", "UNKNOWN": "update"}
        done = self.succeed(SCRIPTS / "get-test-input", "hipify", env=variables, status=1)
        self.assertIn("CANNOT GET THE REAL INPUT", done.stderr)
