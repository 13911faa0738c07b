"""port_cuda(), with the arguments of torch_musa's tools/cuda_porting."""

from __future__ import annotations

import os
from collections.abc import Iterable

from ._program import run_program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._program import StrPath


def port_cuda(
    pytorch_src_root: StrPath,
    pytorch_install_root: StrPath,
    generated_dir: StrPath,
    *,
    torch_musa: StrPath | None = None,
    flags: Iterable[str] = (),
) -> None:
    """Ports PyTorch's CUDA sources to MUSA, into `generated_dir`.

    `torch_musa` is the checkout whose tables apply (default: the working directory, if it is one).
    """
    if torch_musa is None and os.path.isdir("tools/cuda_porting"):
        torch_musa = "."
    run_program(
        [
            "--project=pytorch",
            "--target=musa",
            f"--torch={os.fspath(pytorch_install_root)}",
            f"--output={os.fspath(generated_dir)}",
            *([f"--torch-musa={os.fspath(torch_musa)}"] if torch_musa else []),
            *flags,
            os.path.abspath(pytorch_src_root),
        ]
    )
