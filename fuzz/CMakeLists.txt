add_executable(fuzz_seed seed.c ../tests/support/forms.c)
target_include_directories(fuzz_seed PRIVATE ../tests/support)
target_link_libraries(fuzz_seed PRIVATE gridwit_static)

foreach(target reader checker game description problem supply)
  add_executable(fuzz_${target} ${target}.c)
  target_link_libraries(fuzz_${target} PRIVATE gridwit_static)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()
