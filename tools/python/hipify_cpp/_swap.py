"""Puts this package's functions in the place of PyTorch's and torch_musa's."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import FunctionType, ModuleType

from ._cleaner import GeneratedFileCleaner
from ._hipify import hipify
from ._musa import port_cuda
from ._program import HipifyError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The program refuses a script's code at its line, before it writes anything.
_REFUSAL = r"(?m)^(.+\.py:\d+): error: (.*?)(?:, so the result could differ.*)?$"


class _StandIn:
    """Ours, in place of one of a module's functions. Where ours could differ, that one runs."""

    def __init__(self, module: ModuleType, func: Callable[..., Any], **keywords: Any) -> None:
        self.module = module
        self.func = func
        self.keywords = keywords
        self.own: Callable[..., Any] | None = None
        self.definitions = dict(vars(module))

    def take_place(self) -> None:
        """After the module's own code has run."""
        name = self.func.__name__
        self.own = vars(self.module).get(name)
        vars(self.module)[name] = self
        self.definitions = dict(vars(self.module))

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        reason = self._difference(keywords)
        if reason is None:
            try:
                return self.func(*arguments, **{**self.keywords, **keywords})
            except HipifyError as error:
                refusal = re.search(_REFUSAL, str(error))
                if error.status != 2 or refusal is None:
                    raise
                reason = ": ".join(refusal.groups())
        name = self.func.__name__
        print(f"hipify_cpp: {reason}; running the module's own {name}()", file=sys.stderr)
        if self.own is None:
            hasattr(self.module, "__all__")  # Runs the module.
        if self.own is None:
            raise HipifyError(f"{self.module.__file__} has no {name}()")
        return self.own(*arguments, **keywords)

    def _difference(self, keywords: dict[str, Any]) -> str | None:
        code = self.func.__code__
        for keyword in keywords:
            if keyword not in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]:
                return f"the argument '{keyword}' is not understood"
        for name, value in vars(self.module).items():
            is_code = isinstance(value, (FunctionType, re.Pattern)) and not name.startswith("__")
            # A wrapper that the script puts round this function has just called it.
            if is_code and name != self.func.__name__ and value is not self.definitions.get(name):
                return f"the script has replaced '{name}'"
        return None


def _stand_in(module: ModuleType, file: str | None) -> _StandIn | None:
    """By where a module lies, as scripts import it under several names. Its own tables apply."""
    path = os.path.abspath(file or "")
    if path.endswith("/utils/hipify/hipify_python.py"):
        flags = ["--set=refuse-unknown-code=true"]
        return _StandIn(module, hipify, torch=os.path.dirname(path), flags=flags)
    if path.endswith("/tools/cuda_porting/cuda_porting.py"):
        return _StandIn(module, port_cuda, torch_musa=os.path.normpath(path + "/../../.."))
    return None


def _may_be_swapped(name: str) -> bool:
    return name.rpartition(".")[2] in ("hipify_python", "cuda_porting")


class _Loader(SourceFileLoader):
    """Runs the module only if something else of it is used: that alone outlasts a translation."""

    def exec_module(self, module: ModuleType) -> None:
        stand_in = _stand_in(module, self.path)
        assert stand_in is not None, "the finder takes no other module"

        def load_the_rest(name: str) -> Any:
            if name.startswith("__") and name != "__all__":
                raise AttributeError(name)
            del vars(module)["__getattr__"]
            assigned = {k: v for k, v in vars(module).items() if not k.startswith("__")}
            SourceFileLoader.exec_module(self, module)
            stand_in.take_place()
            vars(module).update(assigned)
            return getattr(module, name)

        vars(module).update({stand_in.func.__name__: stand_in}, __getattr__=load_the_rest)
        if stand_in.func is hipify:
            vars(module).update(GeneratedFileCleaner=GeneratedFileCleaner)


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if _may_be_swapped(name) else None
        if spec is None or spec.origin is None or _stand_in(ModuleType(name), spec.origin) is None:
            return None
        spec.loader = _Loader(name, spec.origin)
        return spec


def swap_in() -> None:
    """From now on, PyTorch's hipify() and torch_musa's port_cuda() are this package's."""
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())
    for name, module in list(sys.modules.items()):
        if not _may_be_swapped(name):
            continue
        stand_in = _stand_in(module, vars(module).get("__file__"))
        if stand_in and not isinstance(vars(module).get(stand_in.func.__name__), _StandIn):
            stand_in.take_place()
