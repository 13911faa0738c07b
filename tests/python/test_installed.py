"""The installed tree, moved elsewhere, as other builds use it."""

import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from harness import BUILD, SOURCE, ScratchTest, real_input, run

HOME = Path(tempfile.gettempdir(), f"hipify-installed-{os.getpid()}").resolve()
PREFIX = HOME / "moved"
PROGRAM = PREFIX / "bin/hipify-cpp"
LAUNCH = "__global__ void fill(float value);\nvoid go() { fill<<<1, 1>>>(1); }\n"


def setUpModule():
    done = run("cmake", "--install", BUILD, "--prefix", HOME / "first")
    if done.returncode:
        raise AssertionError(done.stderr)
    (HOME / "first").rename(PREFIX)


def tearDownModule():
    shutil.rmtree(HOME)


def functions_without_a_body(declarations):
    """The mangled names of those in Clang's JSON dump that the library must define."""
    for node in declarations:
        inner = node.get("inner", [])
        if node["kind"] in ("NamespaceDecl", "CXXRecordDecl"):
            yield from functions_without_a_body(inner)
        elif node["kind"] in ("FunctionDecl", "CXXMethodDecl"):
            has_body = any(part.get("kind") == "CompoundStmt" for part in inner)
            if not has_body and not node.get("isImplicit"):
                yield node["mangledName"]


class ConsumerTest(ScratchTest):
    def configure(self, text, generator="Ninja", languages="CXX", find=True, **options):
        head = f"cmake_minimum_required(VERSION 3.20)\nproject(consumer {languages})\n"
        head += "find_package(HipifyCpp 0.1 REQUIRED)\n" if find else ""
        self.write("my project/CMakeLists.txt", head + text)
        return self.succeed(
            *("cmake", "-S", "my project", "-B", "build", "-G", generator, "-Wdev", "-Werror=dev"),
            *(f"-DCMAKE_PREFIX_PATH={PREFIX}", "-DCMAKE_CXX_COMPILER=clang++-19"),
            **options,
        )

    def build(self):
        return self.succeed("cmake", "--build", "build").stdout


class Library(ConsumerTest):
    def test_the_examples_of_the_reference_print_what_it_says(self):
        page = (SOURCE / "docs/library.md").read_text()
        examples = re.findall(r"```cpp\n(.*?)```.*?```text\n(.*?)```", page, re.DOTALL)
        self.assertEqual(len(examples), page.count("```cpp"))
        text = ""
        for number, (code, _) in enumerate(examples):
            self.write(f"my project/e{number}.cpp", code)
            text += f"add_executable(e{number} e{number}.cpp)\n"
            text += f"target_link_libraries(e{number} PRIVATE hipify::hipify)\n"
        self.configure(text)
        self.build()
        self.assertNotRegex(self.read("build/build.ninja"), "llvm|re2|yaml")
        self.write("src/scale.cu", "cudaStream_t stream;\n")
        for number, (_, output) in enumerate(examples):
            self.assertEqual(self.succeed(f"build/e{number}").stdout, output)

    def test_pkg_config_serves_and_the_library_finds_the_ast_pass(self):
        self.write("a.cu", LAUNCH)
        self.write(
            "main.cpp",
            "#include <hipify/translate.h>\nint main() { return !hipify::translateTree("
            '{.target = "rocm", .paths = {"a.cu"}, .output = "a.hip", .cudaPath = "none",'
            " .staticCasts = true}); }\n",
        )
        library = next(PREFIX.rglob("libhipify.so"))
        found = {"PKG_CONFIG_PATH": library.parent / "pkgconfig", "LD_LIBRARY_PATH": library.parent}
        environment = {**os.environ, **found}
        flags = self.succeed("pkg-config", "--cflags", "--libs", "hipify-cpp", env=environment)
        self.succeed("clang++-19", "-std=c++20", "main.cpp", *flags.stdout.split())
        self.succeed("./a.out", env=environment)
        self.assertIn("static_cast<float>(1)", self.read("a.hip"))

    def test_it_exports_exactly_what_its_headers_declare(self):
        headers = sorted((PREFIX / "include/hipify").glob("*.h"))
        self.write("all.cpp", "".join(f"#include <hipify/{each.name}>\n" for each in headers))
        dump = self.succeed(
            *("clang++-19", "-std=c++20", "-fsyntax-only", f"-I{PREFIX}/include", "all.cpp"),
            *("-Xclang", "-ast-dump=json", "-Xclang", "-ast-dump-filter=hipify"),
        ).stdout
        namespaces = json.loads("[" + dump.replace("\n}\n{", "\n},{") + "]")
        declared = set(functions_without_a_body(namespaces))
        self.assertGreater(len(declared), 40)
        library = next(PREFIX.rglob("libhipify.so"))
        symbols = self.succeed("nm", "-D", "--defined-only", "--format=just-symbols", library)
        self.assertEqual(set(symbols.stdout.split()), declared)

    def test_a_program_built_for_the_first_release_does_not_load_it(self):
        self.write("old.cpp", "")
        self.succeed("clang++-19", "-shared", "-Wl,-soname,libhipify.so.0.1", "old.cpp", "-oold.so")
        self.write("main.cpp", "int main() {}\n")
        self.succeed("clang++-19", "main.cpp", "-Wl,--no-as-needed", "old.so")
        environment = {"LD_LIBRARY_PATH": next(PREFIX.rglob("libhipify.so")).parent}
        refused = self.succeed("./a.out", env=environment, status=127).stderr
        self.assertIn("libhipify.so.0.1", refused)

    def test_fetch_content_gives_the_library_and_the_functions(self):
        self.write("my project/main.cpp", "int main() {}\n")
        self.write("my project/k.cu", LAUNCH)
        self.configure(
            f'include(FetchContent)\nFetchContent_Declare(HipifyCpp SOURCE_DIR "{SOURCE}")\n'
            "FetchContent_MakeAvailable(HipifyCpp)\n"
            "hipify_sources(sources TARGET musa SOURCES k.cu)\n"
            "add_executable(tool main.cpp ${sources})\n"
            "target_link_libraries(tool PRIVATE hipify::hipify)\n",
            find=False,
        )
        commands = self.succeed("ninja", "-C", "build", "-t", "commands", "tool").stdout
        self.assertRegex(commands, "bin/hipify-cpp --target musa")
        self.assertRegex(commands.splitlines()[-1], "-o tool .*libhipify.so")
        self.assertNotRegex(next(c for c in commands.splitlines() if "tool.dir" in c), "llvm|-Wall")


class HipifySources(ConsumerTest):
    def check_rebuilds(self, generator, flags):
        def rebuilt():
            return sorted(re.findall(r"Building CXX object .*/(\w+)\.hip\.o", self.build()))

        self.write("my project/include/factor.cuh", "#define FACTOR 2\n")
        self.write("my project/src/scale.cuh", "#include <factor.cuh>\n")
        scale = '#include "scale.cuh"\n__global__ void scale(float* x) { *x *= FACTOR; }\n'
        self.write("my project/src/scale.cu", scale)
        self.write("my project/src/other.cu", "int oldName;\n")
        self.write("my project/names.yaml", "version: 1\nnames: {oldName: firstName}\n")
        self.configure(
            "hipify_sources(sources TARGET rocm SOURCES src/scale.cu src/other.cu\n"
            "               INCLUDE_DIRECTORIES include MAPPINGS names.yaml)\n"
            "set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)\n"
            "add_library(kernels OBJECT ${sources})\n"
            f'target_compile_options(kernels PRIVATE "SHELL:{flags}")\n',
            generator,
        )
        self.assertEqual(rebuilt(), ["other", "scale"])
        self.assertNotIn("Translating", self.build())
        self.write("my project/include/factor.cuh", "#define FACTOR sizeof(cudaError_t)\n")
        self.assertEqual(rebuilt(), ["scale"])
        self.write("my project/names.yaml", "version: 1\nnames: {oldName: secondName}\n")
        self.assertEqual(rebuilt(), ["other"])
        (self.folder / "build/hipify/sources/src/other.hip").unlink()
        self.assertEqual(rebuilt(), ["other"])
        self.assertNotRegex(self.build(), "Translating|Building")

    def test_ninja_builds_a_gfx90a_object_and_redoes_only_dependants(self):
        rocm = real_input("rocm")
        # Once optimised, these kernels need no device libraries.
        flags = "-x hip --offload-arch=gfx90a -nogpulib -O2"
        flags += f" --rocm-path={rocm} -isystem {rocm}/include"
        self.check_rebuilds("Ninja", flags)
        compiled = next(self.folder.rglob("scale.hip.o")).read_bytes()
        self.assertIn(b"amdgcn-amd-amdhsa--gfx90a", compiled)
        self.assertIn(b"_Z5scalePf.kd", compiled)

    def test_make_redoes_only_dependants(self):
        self.write("stand-in/hip/hip_runtime.h", "#define __global__\nenum hipError_t {};\n")
        self.check_rebuilds("Unix Makefiles", f"-I{self.folder}/stand-in")


class HipifyTorch(ConsumerTest):
    def test_both_functions_take_their_present_arguments(self):
        project = self.folder / "my project"
        self.write("my project/src/a.cu", "#include <w.h>\nint custom_nv;\n")
        self.write("my project/inc/w.h", "int w = cudaSuccess;\n")
        self.write("my project/src/skipped.cu", "int s = cudaSuccess;\n")
        self.write("my project/map.json", '{"custom_map": {"_nv": "_amd"}}')
        self.write("my project/config.json", '{"project_directory": "."}')
        show = 'get_hipified_list("src/a.cu;src/skipped.cu" list)\nmessage("${list}")\n'
        listed = self.configure(
            f'list(APPEND CMAKE_MODULE_PATH "{next(PREFIX.rglob("HipifyCpp"))}")\n'
            "include(Hipify)\n"
            'hipify(CUDA_SOURCE_DIR "${CMAKE_SOURCE_DIR}" HIP_SOURCE_DIR "${CMAKE_BINARY_DIR}/hip"'
            '\n HEADER_INCLUDE_DIR none inc IGNORES "*/skipped.cu" CUSTOM_MAP_FILE map.json V2)\n'
            f"{show}hipify(CONFIG_FILE config.json)\n{show}",
            languages="NONE",
            find=False,
        ).stderr
        self.assertIn(f"{self.folder}/build/hip/src/a.hip;{project}/src/skipped.cu\n", listed)
        self.assertIn("#include <w_hip.h>\nint custom_amd;", self.read("build/hip/src/a.hip"))
        self.assertIn(f"{project}/src/a.cu;{project}/src/skipped.hip\n", listed)


class Emulator(ScratchTest):
    def test_it_has_its_runtime_and_the_device_libraries(self):
        self.write("a.hip", "int main() { return 7; }\n")
        bare = {"ROCM_PATH": str(real_input("rocm")), "HIPIFY_INPUTS": str(self.folder)}
        self.succeed(PREFIX / "bin/hipify-emulate", "--offload-arch=gfx90a", "a.hip", env=bare)
        self.succeed("./a.out", status=7)

    def test_the_script_that_fetches_rocm_is_whole(self):
        inputs = real_input("rocm-libraries").parent
        real_input("rocm-device-libs")
        environment = {"PATH": os.environ["PATH"], "HIPIFY_INPUTS": inputs}
        self.assertEqual(
            self.succeed(PREFIX / "share/hipify-cpp/get-rocm", env=environment).stderr, ""
        )

    def test_a_toolkit_runs_the_installed_programs(self):
        self.write("a.cpp", "#include <cuda_runtime.h>\nint main() { return cudaFree(0) + 7; }\n")
        bare = {"ROCM_PATH": str(real_input("rocm")), "HIPIFY_INPUTS": str(self.folder)}
        bare["PATH"] = "/usr/bin:/bin"
        options = ("--target", "rocm", "--compiler", "hipify-emulate")
        self.succeed(PROGRAM, "toolkit", "kit", *options, env=bare)
        self.assertNotIn(str(BUILD), self.read("kit/bin/nvcc"))
        self.succeed("kit/bin/nvcc", "a.cpp", "-run", env=bare, status=7)


class Manual(ScratchTest):
    def complete(self, *words):
        script = (
            f"source {PREFIX}/share/bash-completion/completions/hipify-cpp\n"
            'COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))\n'
            '_hipify_cpp "$1" "${@: -1}" "${@: -2:1}"\necho "${COMPREPLY[@]}"'
        )
        return self.succeed("bash", "-c", script, "bash", "hipify-cpp", *words).stdout.split()

    def test_the_man_page_and_completion_have_every_flag(self):
        page = (PREFIX / "share/man/man1/hipify-cpp.1").read_text().replace("\\-", "-")
        for command in [], ["verify"], ["mappings", "import"]:
            shown = self.succeed(PROGRAM, *command, "--help").stdout
            flags = re.findall(r"^  (?:-\w,)?(--[\w-]+)", shown, re.MULTILINE)
            self.assertIn("--target", flags)
            self.assertEqual([flag for flag in flags if flag not in page], [])
            self.assertLessEqual(set(flags), set(self.complete(*command, "--")))

    def test_completion_offers_commands_values_and_files(self):
        self.write("looks.cu", "")
        self.assertEqual(self.complete("loo"), ["lookup", "looks.cu"])
        self.assertEqual(self.complete("--launch", ""), ["keep", "macro"])
        self.assertEqual(self.complete("verify", "--target", "=", "r"), ["rocm"])
        self.assertEqual(self.complete("--project", "torch"), ["torch-extension"])

    def test_the_python_package_finds_its_own_program(self):
        environment = {"PYTHONPATH": PREFIX / "lib/python3/dist-packages"}
        code = "import hipify_cpp; print(hipify_cpp.find_program())"
        found = self.succeed(sys.executable, "-B", "-c", code, env=environment).stdout
        self.assertEqual(found, f"{PROGRAM}\n")
