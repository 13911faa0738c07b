"""PyTorch's hipify() and torch_musa's port_cuda(), run by the hipify-cpp program."""

# Start-up is a good part of a run, so this package imports neither pathlib nor typing.

from ._cleaner import GeneratedFileCleaner
from ._hipify import CurrentState, HipifyResult, hipify
from ._musa import port_cuda
from ._program import HipifyError, find_program
from ._swap import swap_in

__all__ = [
    "CurrentState",
    "GeneratedFileCleaner",
    "HipifyError",
    "HipifyResult",
    "find_program",
    "hipify",
    "port_cuda",
    "swap_in",
]
