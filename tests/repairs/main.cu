#include "show.h"

#include "byte_arithmetic.cuh"
#include "constructed_variable.cuh"
#include "crossing_call.cuh"
#include "index_vector.cuh"
#include "integer_handle.cuh"
#include "merged_handles.cuh"
#include "mismatched_sides.cuh"
#include "own_macro.cuh"
#include "own_name.cuh"
#include "own_overload.cuh"
#include "parameter_type.cuh"
#include "template_syntax.cuh"
#include "tolerated_warning.cuh"

int main() {
  cudaFree(nullptr);
  byte_arithmetic::run();
  constructed_variable::run();
  crossing_call::run();
  index_vector::run();
  integer_handle::run();
  merged_handles::run();
  mismatched_sides::run();
  own_macro::run();
  own_name::run();
  own_overload::run();
  parameter_type::run();
  template_syntax::run();
  tolerated_warning::run();
}
