"""PyTorch's hipify() and torch_musa's port_cuda(), run by the hipify-cpp program."""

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
