"""Translates NVIDIA's cuda-samples, and runs each under hipify-emulate at 64 lanes and at 32.

A sample passes if it is built from unedited output, exits with status 0 and prints no failure.
Some need Debian's freeglut3-dev, libglu1-mesa-dev and libomp-19-dev; none needs a display.
"""

from __future__ import annotations

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from measure import HIPIFY

EMULATE = HIPIFY.with_name("hipify-emulate")
RUNTIME = HIPIFY.parents[1] / "lib" / "hipify-cpp" / "libhipify-emulate-runtime.so"
GPUS = ("gfx90a", "gfx1030")
PASSES = "passes its own check"

# Smaller sizes, through the samples' own flags.
ARGUMENTS = {
    "FDTD3d": "-dimx=96 -dimy=96 -dimz=96 -timesteps=2",
    "SobolQRNG": "-vectors=10000 -dimensions=10",
    "UnifiedMemoryPerf": "-kernel-iterations=1",
    "eigenvalues": "-iters-timing=1",
    "globalToShmemAsyncCopy": "-wA=64 -hA=64 -wB=64 -hB=64",
    "matrixMul": "-wA=64 -hA=64 -wB=64 -hB=64",
    "radixSortThrust": "-n=65536 -iterations=1",
    "reduction": "-n=65536",
    "reductionMultiBlockCG": "-n=65536",
    "threadFenceReduction": "-n=65536",
    "transpose": "-dimX=128 -dimY=128",
}

# These compare no result with anything, so their running to the end is counted apart.
WITHOUT_CHECK = {
    *("NV12toBGRandResize", "clock", "cudaGraphsPerfScaling", "deviceQuery"),
    *("deviceQueryDrv", "graphMemoryFootprint", "p2pBandwidthLatencyTest", "simpleAttributes"),
    *("simpleCudaGraphs", "simpleOccupancy", "simplePrintf", "topologyQuery"),
    *("binaryPartitionCG", "simpleCooperativeGroups"),
}

# What a sample's sources include, if the emulator cannot have it.
NEEDS = {
    "a graphics or platform API": r"GLES|EGL|d3d|[vV]ulkan|nvsci|cudla",
    "NVRTC or NVVM": r"nvrtc|nvvm|nvJitLink",
    "a library with no headers-only form": r"cublas|cusparse|cufft|cusolver|npp|nvjpeg|curand\.h",
    "MPI": r"mpi\.h",
}

# The large parts of Common that no sample here includes.
UNUSED = shutil.ignore_patterns("GL", "UtilNPP", "data", "lib", "*d3d*")


@dataclass(frozen=True)
class Outcome:
    cause: str
    detail: str = ""


def run(command: list[str | Path], folder: Path, seconds: int | None = None) -> tuple[int, str]:
    """The limit is on processor time, which does not depend on what else the machine does."""
    limit = ["timeout", str(20 * seconds), "prlimit", f"--cpu={seconds}"] if seconds else []
    done = subprocess.run(
        [*limit, *command],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def first_error(said: str) -> str:
    return "".join(re.findall(r"error: (.*)", said)[:1])


class Sample:
    def __init__(self, root: Path, folder: Path, work: Path) -> None:
        self.name = folder.name
        self.original = folder
        self.root = root
        self.work = work / self.name
        self.out = self.work / "out"
        self.ported = self.out / folder.relative_to(root)
        self.cmake = re.sub(r"#.*", "", (folder / "CMakeLists.txt").read_text())
        # How NVIDIA's own tests run it.
        self.settings = json.loads((root / "test_args.json").read_text()).get(self.name, {})

    def runs(self) -> list[list[str]]:
        if self.name in ARGUMENTS:
            return [ARGUMENTS[self.name].split()]
        return [each.get("args", []) for each in self.settings.get("runs", [self.settings])]

    def sources(self) -> list[Path]:
        listed = " ".join(re.findall(r"add_executable\(\s*\S+([^)]*)\)", self.cmake)[:1]).split()
        names = [re.sub(r"\.cu$", ".hip", name) for name in listed]
        return [self.ported / name for name in names if re.search(r"\.(hip|cpp|c)$", name)]

    def includes(self) -> str:
        files = [file for file in self.original.rglob("*") if re.match(r"\.[ch]", file.suffix)]
        text = "\n".join(file.read_text(errors="replace") for file in files)
        return "\n".join(re.findall(r"#\s*include\s*(\S+)", text))

    def translate(self) -> tuple[int, str]:
        source = self.work / "src"
        shutil.copytree(
            self.original, source / self.ported.relative_to(self.out), dirs_exist_ok=True
        )
        shutil.copytree(self.root / "Common", source / "Common", dirs_exist_ok=True, ignore=UNUSED)
        # Only the AST pass mends a project's own operators on vector types.
        flags = ["--ast"] * ("helper_math.h" in self.includes())
        return run(
            [HIPIFY, "--target", "rocm", "src", "-Isrc/Common", "-o", "out", *flags], self.work
        )

    def unmet_need(self) -> str | None:
        if self.settings.get("skip"):
            return "a display"
        if self.settings.get("min_gpus", 1) > 1:
            return "several GPUs"
        includes = self.includes()
        return next((need for need, form in NEEDS.items() if re.search(form, includes)), None)

    def inputs_digest(self) -> str:
        """Of the emulator, the sample's files, and the shared headers that they lead to."""
        files = sorted(file for file in self.ported.rglob("*") if file.is_file())
        files += [file for file in self.sources() if file not in files and file.exists()]
        digest = hashlib.sha256(EMULATE.read_bytes())
        for file in files:
            text = file.read_text(errors="replace")
            digest.update(text.encode())
            for name in re.findall(r'#\s*include\s*["<](.*?)[">]', text):
                places = (self.out / Path(name).name, self.out / "Common" / name)
                files += [place for place in places if place.is_file() and place not in files]
        return digest.hexdigest()[:16]

    def build(self, gpu: str, program: Path) -> tuple[int, str]:
        command: list[str | Path] = [EMULATE, "-std=c++17", "-w", f"--offload-arch={gpu}"]
        command += [f"-I{self.out}", f"-I{self.out}/Common", f"-I{self.ported}"]
        command += [f"-I{self.ported}/inc", *["-fopenmp"] * ("OpenMP" in self.cmake)]
        inputs: list[str | Path] = []
        for source in self.sources():
            if source.suffix == ".hip":
                inputs.append(source)
                continue
            # As in the samples' own build, other files go to a plain compiler, and only once.
            inputs.append(program.with_name(source.name + ".o"))
            if not Path(inputs[-1]).exists():
                flags = ["-O1", "-x", "c++", "-c"]
                status, said = run([*command, *flags, source, "-o", inputs[-1]], self.work)
                if status:
                    return status, said
        inputs += ["-lglut", "-lGLU", "-lGL"] * ("GLUT" in self.cmake)
        return run([*command, *inputs, "-o", program], self.work)

    def outcome_on(self, gpu: str, seconds: int) -> Outcome:
        program = self.work / self.inputs_digest() / gpu / self.name
        shared_objects = program.parents[1]
        program.parent.mkdir(parents=True, exist_ok=True)
        if not program.exists():
            status, said = self.build(gpu, shared_objects / self.name)
            (self.work / "build.log").write_text(said)
            if status:
                return Outcome("does not build", f"{gpu}: {first_error(said)}")
            (shared_objects / self.name).rename(program)
        # A run that went well is not repeated while the program and the runtime stay the same.
        passed = program.with_name(hashlib.sha256(RUNTIME.read_bytes()).hexdigest())
        success = Outcome("runs, and has no check" if self.name in WITHOUT_CHECK else PASSES)
        if passed.exists() and passed.read_text() == str(self.runs()):
            return success
        folder = self.work / "run"
        shutil.copytree(self.original, folder, dirs_exist_ok=True)
        status, said = 0, ""
        for words in self.runs():
            status, more = run([program, *words], folder, seconds)
            said += more
            if status:
                break
        (self.work / f"{gpu}.log").write_text(said)
        last_line = "".join(said.strip().splitlines()[-1:])
        if status in (-9, -24, 124, 137, 152):
            return Outcome(f"takes more than {seconds} s", gpu)
        if status == 70:
            return Outcome("stopped by the emulator", f"{gpu}: {first_error(said)}")
        if status == 2 or re.search(r"(?i)\bwaiv", said):
            return Outcome("waives itself on this device", f"{gpu}: {last_line}")
        if status or re.search(r"\bFAIL|\b[Tt]est failed", said):
            return Outcome("fails", f"{gpu}: status {status}: {last_line}")
        passed.write_text(str(self.runs()))
        return success

    def outcome(self, seconds: int) -> Outcome:
        if need := self.unmet_need():
            return Outcome(f"needs {need}")
        status, said = self.translate()
        if status:
            return Outcome("is not translated", first_error(said))
        for gpu in GPUS:
            outcome = self.outcome_on(gpu, seconds)
            if outcome.detail:
                break
        return outcome


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a checkout of cuda-samples")
    parser.add_argument("names", nargs="*", help="the samples to run (default: all)")
    parser.add_argument("--seconds", type=int, default=120, help="processor time for each run")
    parser.add_argument("--work", type=Path, help="keep programs and logs here, and reuse them")
    arguments = parser.parse_args()
    root = arguments.checkout.resolve()

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(arguments.work or scratch).resolve()
        lists = sorted(root.glob("Samples/**/CMakeLists.txt"))
        folders = [file.parent for file in lists if "add_executable" in file.read_text()]
        causes = defaultdict(list)
        for folder in folders:
            if arguments.names and folder.name not in arguments.names:
                continue
            start = time.monotonic()
            outcome = Sample(root, folder, work).outcome(arguments.seconds)
            causes[outcome.cause].append(folder.name)
            took = f"{time.monotonic() - start:5.0f} s"
            print(f"{folder.name:32} {took}  {outcome.cause}  {outcome.detail[:160]}", flush=True)
    print()
    for cause, names in sorted(causes.items(), key=lambda item: -len(item[1])):
        print(f"{len(names):3} {cause}: {', '.join(names)}")


if __name__ == "__main__":
    main()
