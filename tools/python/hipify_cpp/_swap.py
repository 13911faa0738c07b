"""Puts this package's functions in the place of PyTorch's and torch_musa's."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

from ._cleaner import GeneratedFileCleaner
from ._hipify import hipify
from ._musa import port_cuda

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _replacements(file: str | None) -> dict[str, Any]:
    """By where a module lies, as scripts import it under several names. Its own tables apply."""
    path = os.path.abspath(file or "")
    if path.endswith("/utils/hipify/hipify_python.py"):
        return {
            "hipify": partial(hipify, torch=os.path.dirname(path)),
            "GeneratedFileCleaner": GeneratedFileCleaner,
        }
    if path.endswith("/tools/cuda_porting/cuda_porting.py"):
        return {"port_cuda": partial(port_cuda, torch_musa=os.path.normpath(path + "/../../.."))}
    return {}


def _may_be_swapped(name: str) -> bool:
    return name.rpartition(".")[2] in ("hipify_python", "cuda_porting")


class _Loader(SourceFileLoader):
    """Runs the module only if something else of it is used: that alone outlasts a translation."""

    def exec_module(self, module: ModuleType) -> None:
        replacements = _replacements(self.path)

        def load_the_rest(name: str) -> Any:
            if name.startswith("__") and name != "__all__":
                raise AttributeError(name)
            del vars(module)["__getattr__"]
            SourceFileLoader.exec_module(self, module)
            vars(module).update(replacements)
            return getattr(module, name)

        vars(module).update(replacements, __getattr__=load_the_rest)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if _may_be_swapped(name) else None
        if spec is None or spec.origin is None or not _replacements(spec.origin):
            return None
        spec.loader = _Loader(name, spec.origin)
        return spec


def swap_in() -> None:
    """From now on, PyTorch's hipify() and torch_musa's port_cuda() are this package's."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
    for name, module in list(sys.modules.items()):
        if _may_be_swapped(name):
            vars(module).update(_replacements(vars(module).get("__file__")))
