file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(plain STATIC ${sources})
target_include_directories(plain PUBLIC .)
target_link_libraries(plain PUBLIC gridwit_static)
