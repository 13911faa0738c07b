"""A small porting script with made-up rules. It runs, so the tests can compare with it."""

import os
import shutil

from tools.cuda_porting.match_rewrite import init_ac_automaton, transform_file


class Area:
    def __init__(self, path, deep, headers_only, without=None):
        self.path = path
        self.deep = deep
        self.headers_only = headers_only
        self.without = [f"{path}/{name}" for name in without or []]


AREAS = [
    Area("c10/cuda", True, False),
    Area("aten/src/flat", deep=False, headers_only=True),
    Area("include", True, True, ["ATen/generated"]),
]


def port_cuda(sources, installed, result):
    here = os.path.dirname(os.path.abspath(__file__))
    tables = [os.path.join(here, "../../tables", name) for name in ("first.json", "second.json")]
    words = init_ac_automaton(tables)
    rules = {
        r"\.on_gpu[(][)]": ".on_card()",
        r"((?<!case )(?<!not ))Kind::CUDA": "Kind::Other",
        r"<musa/(\w+)\.h>": r'"ported/\g<1>.h"',
        r"wait\(\)": "WAIT",
        r"WAIT;$": "WAIT",
    }
    rules.update({r"drop\(me\);": ""})
    exempt = {r"wait\(\)": ("Patient.cu",)}

    for area in AREAS:
        top = installed if area.path == "include" else sources
        for folder, _, names in os.walk(os.path.join(top, area.path)):
            below = os.path.relpath(folder, top)
            if below in area.without or not (area.deep or below == area.path):
                continue
            place = os.path.join(result, below.replace("cuda", "musa"))
            os.makedirs(place, exist_ok=True)
            for name in names:
                original = os.path.join(folder, name)
                if not area.headers_only:
                    shutil.copy2(original, place)
                elif original.endswith(".h") or "Also.cpp" in original:
                    shutil.copy(original, place)
                else:
                    continue
                transform_file(os.path.join(place, name), words, rules, exempt)

    shutil.copy(os.path.join(here, "MUSASettings.h"), os.path.join(result, "include/ATen"))
