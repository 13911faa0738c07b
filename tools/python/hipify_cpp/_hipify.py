"""hipify(), with the keywords and results of torch.utils.hipify.hipify_python."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Iterable
from enum import Enum

from ._cleaner import STATE_FOLDER, noting_new
from ._program import package_folder, run_program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._cleaner import Cleaner
    from ._program import StrPath

    Config = dict[str, Any]


class CurrentState(Enum):
    INITIALIZED = 1
    DONE = 2


class HipifyResult:
    """What became of one source. `hipified_path` is None if the file is itself an output."""

    def __init__(
        self, current_state: CurrentState, hipified_path: str | None, status: str = ""
    ) -> None:
        self.current_state = current_state
        self.hipified_path = hipified_path
        self.status = status

    def asdict(self) -> dict[str, str | None]:
        return {"hipified_path": self.hipified_path, "status": self.status}

    def __getitem__(self, key: str) -> str | None:
        """Before PyTorch 2.1, results were dictionaries."""
        return self.asdict()[key]

    def __repr__(self) -> str:
        return f"HipifyResult({self.current_state}, {self.hipified_path!r}, {self.status!r})"


def hipify(
    project_directory: StrPath,
    show_detailed: bool = False,
    extensions: Iterable[str] = (".cu", ".cuh", ".c", ".cc", ".cpp", ".h", ".in", ".hpp"),
    header_extensions: Iterable[str] = (".cuh", ".h", ".hpp"),
    output_directory: StrPath = "",
    header_include_dirs: Iterable[StrPath] = (),
    includes: Iterable[StrPath] = ("*",),
    extra_files: Iterable[StrPath] = (),
    out_of_place_only: bool = False,
    ignores: Iterable[StrPath] = (),
    show_progress: bool = True,
    hip_clang_launch: bool = False,
    is_pytorch_extension: bool = False,
    hipify_extra_files_only: bool = False,
    clean_ctx: Cleaner | None = None,
    *,
    extra_extensions: Iterable[str] = (),
    custom_map_list: StrPath = "",
    torch: StrPath | None = None,
    flags: Iterable[str] = (),
) -> dict[str, HipifyResult]:
    """Translates a project, and returns what became of each source, by its absolute path.

    `torch` is the folder whose tables apply (default: the installed torch). `flags` go to the
    program as they are. Raises HipifyError if some file could not be handled.
    """
    project = os.fspath(project_directory) or os.getcwd()
    config: Config = {
        "project_directory": project,
        "output_directory": os.fspath(output_directory) or os.path.abspath(project) + "_amd",
        "extensions": [*extensions, *extra_extensions],
        "header_extensions": list(header_extensions),
        "header_include_dirs": [os.fspath(folder) for folder in header_include_dirs],
        "includes": _absolute_globs(includes, project),
        "ignores": _absolute_globs(ignores, project),
        "extra_files": [os.fspath(file) for file in extra_files],
        "out_of_place_only": bool(out_of_place_only),
        "hip_clang_launch": bool(hip_clang_launch),
        "is_pytorch_extension": bool(is_pytorch_extension),
        "hipify_extra_files_only": bool(hipify_extra_files_only),
        "custom_map_json": os.fspath(custom_map_list),
    }
    for key in ("project_directory", "output_directory"):
        config[key] = os.path.abspath(config[key])
    has_own_module = not is_pytorch_extension and os.path.isdir(f"{project}/torch/utils/hipify")
    torch = torch or (project if has_own_module else package_folder("torch"))
    arguments = [*flags, *([f"--torch={os.fspath(torch)}"] if torch else [])]

    results: dict[str, HipifyResult] = {}
    for part in _split_by_root(config) if is_pytorch_extension else [config]:
        results.update(_translate(part, arguments, clean_ctx))
    if show_progress:
        lines = (f"{source} -> {r.hipified_path} {r.status}\n" for source, r in results.items())
        print("".join(lines), end="", flush=True)
    if show_detailed:
        written = sum(result.status == "[ok]" for result in results.values())
        print(f"Total number of files: {len(results)}, of which written: {written}")
    return results


def _absolute_globs(globs: Iterable[StrPath], project: str) -> list[str]:
    """Callers start their globs with the project directory as they spelled it."""
    prefix = os.path.join(project, "")
    return [
        os.path.join(os.path.abspath(project), glob[len(prefix) :])
        if glob.startswith(prefix)
        else glob
        for glob in (os.fspath(each) for each in globs)
    ]


def _split_by_root(config: Config) -> list[Config]:
    """A run writes only below its root, and `load()` names sources outside the build folder."""
    output = config["output_directory"]
    roots = (os.path.join(config["project_directory"], ""), os.path.join(output, ""))
    inside: list[str] = []
    outside: dict[str, list[str]] = {}
    here = os.getcwd()
    for file in config["extra_files"]:
        path = os.path.normpath(os.path.join(output, file))
        if path.startswith(roots):
            inside.append(file)
            continue
        is_here = path.startswith(here + "/") and os.access(here, os.W_OK)
        outside.setdefault(here if is_here else os.path.dirname(path), []).append(path)
    beside = {
        "header_include_dirs": [os.path.join(output, d) for d in config["header_include_dirs"]],
        "includes": ["*"],
        "hipify_extra_files_only": True,
    }
    return [{**config, "extra_files": inside}] + [
        {**config, **beside, "extra_files": files}
        | dict.fromkeys(("project_directory", "output_directory"), root)
        for root, files in outside.items()
    ]


def _translate(
    config: Config, arguments: list[str], cleaner: Cleaner | None
) -> dict[str, HipifyResult]:
    if cleaner is None or cleaner.keep_intermediates:
        return _run(config, arguments)
    planned = _run(config, [*arguments, "--dry-run"], shows_messages=False).values()
    outputs = [result.hipified_path for result in planned if result.hipified_path]
    root = config["output_directory"]
    # A new copy of the whole project stays, and with it its state.
    state = [os.path.join(root, STATE_FOLDER)] if os.path.isdir(root) else []
    with noting_new(cleaner, outputs + state):
        return _run(config, arguments)


def _run(
    config: Config, arguments: list[str], shows_messages: bool = True
) -> dict[str, HipifyResult]:
    with tempfile.NamedTemporaryFile() as given, tempfile.NamedTemporaryFile() as answer:
        given.write(os.fsencode(json.dumps(config, ensure_ascii=False)))
        given.flush()
        files = [f"--config-json={given.name}", f"--dump-dict-file={answer.name}"]
        run_program([*files, *arguments], shows_messages)
        entries = json.load(answer)
    return {path: HipifyResult(CurrentState.DONE, **entry) for path, entry in entries.items()}
