file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(gridwit_objects OBJECT ${sources})
target_include_directories(gridwit_objects PRIVATE . ../include)
set_target_properties(gridwit_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(gridwit_objects PRIVATE -fno-semantic-interposition)
endif()

add_library(gridwit_static STATIC $<TARGET_OBJECTS:gridwit_objects>)
set_target_properties(gridwit_static PROPERTIES OUTPUT_NAME gridwit)
target_include_directories(gridwit_static INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
add_library(gridwit::gridwit ALIAS gridwit_static)
