"""What Clang finds in a toolkit's headers: prototypes, members and constants."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from clang import cindex  # type: ignore[import-not-found, import-untyped, unused-ignore]
from tables import TableError

Cursor = Any
Kind = cindex.CursorKind
_RECORDS = (Kind.STRUCT_DECL, Kind.UNION_DECL, Kind.CLASS_DECL)
_OWN_FILE = "probe.cpp"

# Each library's main header. The ones that a toolkit lacks are passed over.
_CUDA_HEADERS = """cuda.h cuda_runtime.h cuda_profiler_api.h cudaProfiler.h cuComplex.h cuda_fp16.h
    cuda_bf16.h cuda_fp8.h cuda_fp6.h cuda_fp4.h nvrtc.h cublas_v2.h cublasLt.h cusparse.h
    cusolverDn.h cusolverSp.h cusolverRf.h cufft.h cufftXt.h curand.h curand_kernel.h
    curand_mtgp32_host.h cudnn.h nccl.h cuda_gl_interop.h cudaGL.h cublasXt.h cusolverMg.h
    cutensor.h cutensorMg.h nvtx3/nvToolsExt.h nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtCudaRt.h
    cuda_pipeline_primitives.h cuda_awbarrier_primitives.h"""
_ROCM_HEADERS = """hip/hip_runtime.h hip/hip_complex.h hip/hip_fp16.h hip/hip_bf16.h hip/hip_fp8.h
    hip/hip_math_constants.h hip/hiprtc.h hipblas/hipblas.h hipblaslt/hipblaslt.h
    hipsparse/hipsparse.h hipsolver/hipsolver.h hipfft/hipfft.h hipfft/hipfftXt.h hiprand/hiprand.h
    hiprand/hiprand_kernel.h hiprand/hiprand_mtgp32_host.h miopen/miopen.h rccl/rccl.h
    hip/hip_fp6.h hip/hip_fp4.h GL/gl.h hip/hip_gl_interop.h hiptensor/hiptensor.hpp"""
_ROC_HEADERS = """ rocblas/rocblas.h rocsparse/rocsparse.h rocsolver/rocsolver.h rocrand/rocrand.h
    rocrand/rocrand_kernel.h"""
# The generic profile defines these before it includes a library.
_ROCM_MACROS = "__HIP_PLATFORM_AMD__ HIPBLAS_V2 HIPBLAS_USE_HIP_HALF MIOPEN_BETA_API"
_ROC_MACROS = " ROCM_MATHLIBS_API_USE_HIP_COMPLEX"


@dataclass(frozen=True)
class Parameter:
    type: str
    canonical: str  # without typedefs
    name: str
    has_default: bool


@dataclass(frozen=True)
class Prototype:
    result: str
    parameters: tuple[Parameter, ...]


@dataclass
class Declarations:
    functions: dict[str, list[Prototype]] = field(default_factory=dict)
    members: dict[str, list[str]] = field(default_factory=dict)  # public ones, as paths: a.b
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)  # macros that stand for a name
    others: set[str] = field(default_factory=set)  # types, constants and variables

    def resolve(self, name: str) -> str:
        seen = set()
        while name in self.aliases and name not in seen:
            seen.add(name)
            name = self.aliases[name]
        return name


class Compiler:
    """Parses text that follows all of one toolkit's headers."""

    def __init__(self, headers: str, flags: list[str]) -> None:
        self._flags = ["-std=c++17", "-w", "-ferror-limit=0", *flags]
        self._preamble = "".join(
            f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers.split()
        )

    def parse(self, lines: Iterable[str] = (), options: int = 0) -> Any:
        """The lines are numbered from 1."""
        files = [("/preamble.h", self._preamble), (_OWN_FILE, "\n".join(lines) + "\n")]
        flags = [*self._flags, "-include", "/preamble.h"]
        return cindex.Index.create().parse(_OWN_FILE, flags, files, options)

    def read(self) -> Declarations:
        flags = cindex.TranslationUnit
        unit = self.parse(
            options=flags.PARSE_DETAILED_PROCESSING_RECORD | flags.PARSE_SKIP_FUNCTION_BODIES
        )
        found = Declarations()
        for cursor in _top_level(unit.cursor):
            _add(cursor, found)
        return found


def _checked(folder: Path, header: str) -> Path:
    if not (folder / header).is_file():
        raise TableError(f"{folder}: no {header} here; name the toolkit's include folder")
    return folder.resolve()


def cuda_compiler(folder: Path) -> Compiler:
    """As C++, since Clang's CUDA mode knows only some releases. Bodies need not compile."""
    folder = _checked(folder, "cuda_runtime.h")
    marks = ["-D__CUDACC__", "-D__CUDA_ARCH__=900", "-D__CUDACC_VER_MAJOR__=12"]
    return Compiler(_CUDA_HEADERS, ["-xc++", *marks, f"-I{folder}", f"-I{folder / 'cccl'}"])


def hip_flags(folder: Path, macros: str = _ROCM_MACROS) -> list[str]:
    folder = _checked(folder, "hip/hip_runtime.h")
    flags = ["-xhip", "--cuda-host-only", "-nogpulib", f"--rocm-path={folder.parent}"]
    return [*flags, f"-isystem{folder}", *(f"-D{macro}" for macro in macros.split())]


def rocm_compiler(folder: Path, *, roc: bool) -> Compiler:
    if not roc:
        return Compiler(_ROCM_HEADERS, hip_flags(folder))
    for header in _ROC_HEADERS.split():
        _checked(folder, header)
    return Compiler(_ROCM_HEADERS + _ROC_HEADERS, hip_flags(folder, _ROCM_MACROS + _ROC_MACROS))


def errors_by_line(unit: Any) -> dict[int, str]:
    """The first error in each of the lines that were given to `Compiler.parse`."""
    errors: dict[int, str] = {}
    for diagnostic in unit.diagnostics:
        place = diagnostic.location
        if diagnostic.severity == cindex.Diagnostic.Fatal:
            raise TableError(f"{place.file}:{place.line}: {diagnostic.spelling}")
        if diagnostic.severity == cindex.Diagnostic.Error and str(place.file) == _OWN_FILE:
            errors.setdefault(place.line, diagnostic.spelling)
    return errors


def functions_by_line(unit: Any) -> dict[int, Prototype]:
    """The functions of those lines."""
    return {
        cursor.location.line: prototype_of(cursor)
        for cursor in unit.cursor.get_children()
        if str(cursor.location.file) == _OWN_FILE and cursor.kind == Kind.FUNCTION_DECL
    }


def _top_level(parent: Cursor) -> Iterator[Cursor]:
    for cursor in parent.get_children():
        if cursor.kind in (Kind.LINKAGE_SPEC, Kind.UNEXPOSED_DECL):
            yield from _top_level(cursor)
        else:
            yield cursor


def prototype_of(function: Cursor) -> Prototype:
    def has_default(parameter: Cursor) -> bool:
        is_array = "[" in parameter.type.spelling
        return not is_array and any(c.kind.is_expression() for c in parameter.get_children())

    parameters = tuple(
        Parameter(p.type.spelling, p.type.get_canonical().spelling, p.spelling, has_default(p))
        for p in function.get_arguments()
    )
    return Prototype(function.result_type.spelling, parameters)


def _members(record: Cursor, prefix: str = "") -> Iterator[str]:
    for child in record.get_children():
        if child.access_specifier != cindex.AccessSpecifier.PUBLIC:
            continue
        if child.kind == Kind.CXX_BASE_SPECIFIER:
            yield from _members(child.type.get_canonical().get_declaration(), prefix)
        elif child.kind == Kind.FIELD_DECL:
            yield prefix + child.spelling
            inner = child.type.get_canonical().get_declaration()
            if inner.kind in _RECORDS:
                yield from _members(inner, f"{prefix}{child.spelling}.")
        elif child.kind in _RECORDS and "(anonymous" in child.type.spelling:
            yield from _members(child, prefix)


def _add(cursor: Cursor, found: Declarations) -> None:
    kind, name = cursor.kind, cursor.spelling
    if kind == Kind.FUNCTION_DECL and cursor.get_num_template_arguments() < 0:
        prototype, known = prototype_of(cursor), found.functions.setdefault(name, [])
        types = [parameter.type for parameter in prototype.parameters]
        if all([parameter.type for parameter in other.parameters] != types for other in known):
            known.append(prototype)
    elif kind in (*_RECORDS, Kind.ENUM_DECL, Kind.TYPEDEF_DECL, Kind.TYPE_ALIAS_DECL):
        found.others.add(name)
        definition = cursor.type.get_canonical().get_declaration().get_definition()
        if definition is not None and definition.kind == Kind.ENUM_DECL:
            constants = (c for c in definition.get_children() if c.kind == Kind.ENUM_CONSTANT_DECL)
            found.enums[name] = {constant.spelling: constant.enum_value for constant in constants}
            found.others.update(found.enums[name])
        elif definition is not None and definition.kind in _RECORDS:
            # A template's instance shows no members. Those are the vector types, which match.
            if definition.type.get_num_template_arguments() < 0:
                found.members[name] = list(_members(definition))
    elif kind in (Kind.VAR_DECL, Kind.CLASS_TEMPLATE):
        found.others.add(name)
    elif kind == Kind.MACRO_DEFINITION and re.match("cu|CU|hip|HIP|nv|miopen|roc", name):
        # As in `#define cuMemcpy __CUDA_API_PTDS(cuMemcpy_v2)`.
        body = "".join(token.spelling for token in cursor.get_tokens()).removeprefix(name)
        if alias := re.fullmatch(r"(?:__CUDA\w+\()?([A-Za-z]\w*)\)?", body):
            found.aliases[name] = alias[1]
        elif not cindex.conf.lib.clang_Cursor_isMacroFunctionLike(cursor):
            found.others.add(name)
