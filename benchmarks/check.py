#!/usr/bin/env python3
"""`hipify-cpp check` on PyTorch: five files, and the whole tree beside its translation."""

from __future__ import annotations

import tempfile

from measure import HIPIFY, Command, FreshTrees, measure, pytorch_parser, pytorch_tree

FILES = [
    f"aten/src/ATen/native/cuda/{name}"
    for name in ["SoftMax.cu", "Indexing.cu", "Reduce.cuh", "Blas.cpp", "layer_norm_kernel.cu"]
]


def main() -> None:
    arguments = pytorch_parser(__doc__).parse_args()
    profile = ["--project", "pytorch", "--target", "rocm"]
    translate: Command = [HIPIFY, *profile]
    check: Command = [HIPIFY, "check", *profile, "--fail-on", "never"]
    with tempfile.TemporaryDirectory() as scratch:
        trees = FreshTrees(pytorch_tree(arguments), scratch)
        trees.renew()
        five = measure([*check, *FILES], 5 * arguments.rounds, cwd=trees.path)
        whole = measure(check, arguments.rounds, cwd=trees.path)
        translation = measure(translate, arguments.rounds, trees.renew, trees.path)
    print(f"check, five files  {five}")
    print(f"translation        {translation}")
    print(
        f"check, whole tree  {whole}   {whole.seconds / translation.seconds:.1f}x the translation"
    )


if __name__ == "__main__":
    main()
