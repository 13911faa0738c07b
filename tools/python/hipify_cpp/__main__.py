"""usage: python -m hipify_cpp SCRIPT [ARGS...]

Runs a build_amd.py or setup.py with hipify-cpp in place of hipify() and port_cuda()."""

import os
import runpy
import sys

from . import HipifyError, swap_in


def main() -> int:
    if sys.argv[1:2] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if len(sys.argv) < 2 or not os.path.isfile(sys.argv[1]):
        problem = f"there is no script '{sys.argv[1]}'\n" if sys.argv[1:] else ""
        print(f"{problem}{__doc__}", file=sys.stderr)
        return 2
    del sys.argv[0]
    # As for `python SCRIPT`, the script's folder takes the place of the working directory.
    if not getattr(sys.flags, "safe_path", sys.flags.isolated):
        sys.path[0] = os.path.dirname(os.path.realpath(sys.argv[0]))
    swap_in()
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except HipifyError as error:
        print(f"hipify_cpp: {error}", file=sys.stderr)
        return error.status
    return 0


if __name__ == "__main__":
    sys.exit(main())
