gridwit_dependency(cmocka cmocka.h cmocka libcmocka-dev)

add_library(support STATIC support/support.c support/shell.c support/forms.c)
target_include_directories(support PUBLIC support ../src)
target_compile_definitions(support PUBLIC _XOPEN_SOURCE=700 _DARWIN_C_SOURCE
                           BINARY_DIR="${PROJECT_BINARY_DIR}" SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC plain cmocka)

# test_* are the library's, and command_* the command's.
file(GLOB tests CONFIGURE_DEPENDS test_*.c command_*.c)
foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  if(name MATCHES "^command_" AND NOT GRIDWIT_COMMAND)
    continue()
  endif()
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  if(name MATCHES "^command_")
    target_link_libraries(${name} PRIVATE gridwit_cli)
    add_dependencies(${name} gridwit)
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(GRIDWIT_COMMAND)
  add_test(NAME command_solve_portable COMMAND command_solve)
  set_tests_properties(command_solve_portable PROPERTIES ENVIRONMENT GRIDWIT_PORTABLE=1)
endif()
