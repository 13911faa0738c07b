"""--build-files: what a ported tree holds, and that its own build makes a program of it."""

import os
import shutil

from harness import BUILD, SOURCE, ScratchTest, files_under, real_input

EMULATOR = BUILD / "bin" / "hipify-emulate"
HEAT = "warp 32: 4 123 129\n"
HEAT_WITH_WEIGHT_3 = "warp 32: 5 154 161\n"
PORT = ("src", "--target", "rocm", "--build-files")
# The program's folder knows nothing of the module, and the module's commands span folders.
FIND_CUDA = {
    "CMakeLists.txt": "cmake_minimum_required(VERSION 3.5)\nproject(Heat CXX)\n"
    "include_directories(include)\nadd_subdirectory(src)\n"
    "add_executable(heat src/main.cpp)\ntarget_link_libraries(heat rod cudart)\n",
    "src/CMakeLists.txt": "find_package(CUDA 9.0 REQUIRED)\nset(CUDA_SEPARABLE_COMPILATION ON)\n"
    'set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -arch=sm_70 -std=c++11 -Xcompiler -Wall")\n'
    "aux_source_directory(. sources)\nlist(REMOVE_ITEM sources ./main.cpp)\n"
    "cuda_add_library(rod STATIC ${sources} OPTIONS --use_fast_math)\n",
}


class Builds(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SOURCE / "tests/projects/heat", self.folder / "src")
        self.environment = {
            "PATH": "/usr/bin:/bin",
            "ROCM_PATH": str(real_input("rocm-libraries")),
            "HIP_DEVICE_LIB_PATH": str(real_input("rocm-device-libs")),
        }

    def port(self, *arguments: str) -> None:
        self.assertNotIn("warning", self.hipify(*PORT, *arguments).stderr)

    def call(self, *command: object) -> str:
        return str(self.succeed(*command, env=self.environment).stdout)

    def runs_and_follows_a_header(self, command: list[str], program: str) -> None:
        self.call(*command)
        self.assertEqual(self.call(program), HEAT)
        built = (self.folder / program).stat().st_mtime_ns
        self.port("-o", "out")
        self.call(*command)
        self.assertEqual((self.folder / program).stat().st_mtime_ns, built)
        header = "src/include/weight.cuh"
        self.write(header, self.read(header).replace("= 2", "= 3"))
        self.port("-o", "out")
        self.call(*command)
        self.assertEqual(self.call(program), HEAT_WITH_WEIGHT_3)

    def assert_linked_for_rocm(self, program: str, gpu: str) -> None:
        self.assertRegex(self.call("readelf", "-d", program), r"libamdhip64\.so\.\d")
        self.assertIn(f"amdhsa--{gpu}".encode(), (self.folder / program).read_bytes())

    def test_make_under_the_emulator(self) -> None:
        self.port("-o", "out")
        compilers = [f"HIPCC={EMULATOR}", f"CXX={EMULATOR} --offload-arch=gfx90a"]
        command = ["make", "-C", "out", "HIP_ARCHITECTURES=gfx90a", *compilers]
        self.runs_and_follows_a_header(command, "out/heat")

    def test_cmake_under_the_emulator(self) -> None:
        self.port("-o", "out")
        self.environment["HIPCXX"] = f"{EMULATOR} --offload-arch=gfx1030"
        self.call("cmake", "out", "-B", "build", "-G", "Ninja", "-DCMAKE_HIP_ARCHITECTURES=gfx1030")
        self.runs_and_follows_a_header(["ninja", "-C", "build"], "build/heat")

    def test_the_emulators_link_lists_no_temporary_file(self) -> None:
        self.write("a.hip", "int main() {}\n")
        self.call(EMULATOR, "--offload-arch=gfx90a", "a.hip", "-Wl,--dependency-file=a.d")
        listed = [word for word in self.read("a.d").split()[1:] if word.startswith("/")]
        self.assertGreater(len(listed), 2)
        self.assertEqual([path for path in listed if not os.path.exists(path.rstrip(":"))], [])

    def test_make_in_place_for_a_gpu(self) -> None:
        before = files_under(self.folder / "src")
        self.port("--in-place", "--arch", "gfx1100")
        self.call("make", "-C", "src")
        self.assert_linked_for_rocm("src/heat", "gfx1100")
        self.hipify("clean", "src")
        self.assertEqual(self.read("src/Makefile").encode(), before["Makefile"])

    def test_find_cuda_for_a_gpu(self) -> None:
        for name, text in FIND_CUDA.items():
            self.write(f"src/{name}", text)
        self.port("-o", "out", "--arch", "gfx90a")
        self.call("cmake", "out", "-B", "build", "-G", "Ninja")
        self.call("ninja", "-C", "build")
        self.assert_linked_for_rocm("build/heat", "gfx90a")


class OtherFiles(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("src/a.cu", "cudaError_t e;\n")
        self.write("src/my data/table.bin", b"\0cudaMalloc\r\n\xff")
        self.write("src/run", "#!/bin/sh\n").chmod(0o755)

    def test_without_the_flag_the_summary_counts_them(self) -> None:
        said = self.hipify("src", "--target", "rocm", "-o", "out").stderr
        self.assertIn("2 other files left out (--build-files carries them over)", said)

    def test_they_are_carried_over_as_they_are(self) -> None:
        (self.folder / "src/obj").mkdir()
        (self.folder / "src/link").symlink_to("run")
        (self.folder / "src/dangling").symlink_to("nowhere")
        (self.folder / "src/circle").symlink_to(".")
        self.hipify(*PORT, "-o", "out")
        files = files_under(self.folder / "out")
        self.assertEqual(sorted(files), ["a.hip", "link", "my data/table.bin", "run"])
        self.assertEqual(files["my data/table.bin"], b"\0cudaMalloc\r\n\xff")
        self.assertTrue(os.access(self.folder / "out/run", os.X_OK))
        self.assertTrue((self.folder / "out/obj").is_dir())

    def test_a_repeat_follows_removals_and_keeps_what_was_built(self) -> None:
        self.hipify(*PORT, "-o", "out")
        self.write("out/a.o", "built")
        (self.folder / "src/run").unlink()
        self.hipify(*PORT, "-o", "out")
        self.assertEqual(
            sorted(files_under(self.folder / "out")), ["a.hip", "a.o", "my data/table.bin"]
        )

    def test_results_of_an_earlier_build_stay_behind(self) -> None:
        for name in ("a.o", "a.d", "build/CMakeCache.txt", "build/Makefile", ".git/HEAD"):
            self.write(f"src/{name}", "old")
        self.write("src/app", b"\177ELF .nv_fatbin").chmod(0o755)
        self.assertIn("app: warning: not carried over", self.hipify(*PORT, "-o", "out").stderr)
        self.assertEqual(
            sorted(files_under(self.folder / "out")), ["a.hip", "my data/table.bin", "run"]
        )

    def test_check_shows_what_needs_a_change_by_hand(self) -> None:
        self.write("src/Makefile", "a:\n\tnvcc a.cu -lnppc\n")
        done = self.hipify("check", *PORT)
        self.assertRegex(
            done.stdout + done.stderr, r"Makefile:2:12: warning: '-lnppc' has no counterpart"
        )

    def test_a_profile_that_starts_from_nothing_can_use_the_part(self) -> None:
        self.write("src/CMakeLists.txt", "add_library(a CUDA::cudart)\n")
        self.write("own.yaml", "version: 1\nextends: parts/base\nsources: [{use: build-files}]\n")
        self.hipify("src", "--target", "rocm", "--project", "own.yaml", "-o", "out")
        self.assertIn("add_library(a hip::host)", self.read("out/CMakeLists.txt"))
