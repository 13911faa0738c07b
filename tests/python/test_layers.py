"""The build refuses an include that reaches above its layer."""

from harness import SOURCE, ScratchTest


class Layers(ScratchTest):
    def check(self, include, status):
        self.write("source/sub/a.cpp", f'#include <string>\n#include "{include}"\n')
        return self.succeed(
            "cmake",
            f"-DFOLDER={self.folder / 'source'}",
            "-DALLOWED=source|support",
            f"-DSTAMP={self.folder / 'stamp'}",
            "-P",
            SOURCE / "cmake" / "CheckLayer.cmake",
            status=status,
        ).stderr

    def test_only_lower_layers_may_be_included(self):
        for include in ("source/tokens.h", "support/text.h", "hipify/finding.h"):
            self.check(include, status=0)
        for include in ("tree/plan.h", "../tree/plan.h", "support/../tree/plan.h"):
            self.assertIn("a.cpp", self.check(include, status=1))

    def test_every_folder_of_the_library_is_a_layer(self):
        declared = (SOURCE / "lib" / "CMakeLists.txt").read_text()
        for folder in (SOURCE / "lib").iterdir():
            if folder.is_dir() and folder.name not in ("headers", "emulate"):
                self.assertRegex(declared, rf"hipify_layer\({folder.name}\b")
