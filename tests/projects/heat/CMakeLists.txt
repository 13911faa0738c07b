cmake_minimum_required(VERSION 3.20)
project(Heat LANGUAGES CXX CUDA)
find_package(CUDAToolkit 11.0 REQUIRED)

add_library(rod STATIC src/spread.cu src/weight.cu)
target_include_directories(rod PUBLIC include)
target_link_libraries(rod PUBLIC CUDA::cudart)
target_compile_options(rod PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr>)
set_target_properties(rod PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES "70;80")

add_executable(heat src/main.cpp)
target_link_libraries(heat PRIVATE rod)
