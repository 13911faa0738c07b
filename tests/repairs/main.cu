#include "show.h"

#include "byte_arithmetic.cuh"
#include "constructed_variable.cuh"
#include "crossing_call.cuh"
#include "index_vector.cuh"
#include "integer_handle.cuh"
#include "loop_pragma.cuh"
#include "merged_handles.cuh"
#include "merged_statuses.cuh"
#include "mismatched_sides.cuh"
#include "misplaced_alignment.cuh"
#include "missing_include.cuh"
#include "missing_return.cuh"
#include "own_macro.cuh"
#include "own_name.cuh"
#include "own_overload.cuh"
#include "parameter_type.cuh"
#include "pasted_name.cuh"
#include "pointer_as_number.cuh"
#include "sized_extern_shared.cuh"
#include "skipped_initializer.cuh"
#include "struct_word.cuh"
#include "template_syntax.cuh"
#include "tolerated_warning.cuh"
#include "vector_initializer.cuh"
#include "zeroed_array.cuh"

int main() {
  cudaFree(nullptr);
  byte_arithmetic::run();
  constructed_variable::run();
  crossing_call::run();
  index_vector::run();
  integer_handle::run();
  loop_pragma::run();
  merged_handles::run();
  merged_statuses::run();
  mismatched_sides::run();
  misplaced_alignment::run();
  missing_include::run();
  missing_return::run();
  own_macro::run();
  own_name::run();
  own_overload::run();
  parameter_type::run();
  pasted_name::run();
  pointer_as_number::run();
  sized_extern_shared::run();
  skipped_initializer::run();
  struct_word::run();
  template_syntax::run();
  tolerated_warning::run();
  vector_initializer::run();
  zeroed_array::run();
}
