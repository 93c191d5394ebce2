# A stranger's C++ project. With GRIDWIT_URL it fetches gridwit; otherwise it finds an installed one.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)

if(GRIDWIT_URL)
  include(FetchContent)
  FetchContent_Declare(gridwit GIT_REPOSITORY ${GRIDWIT_URL} GIT_TAG ${GRIDWIT_COMMIT})
  FetchContent_MakeAvailable(gridwit)
else()
  find_package(gridwit 1 REQUIRED)
endif()

add_executable(consumer consumer.cpp)
target_compile_options(consumer PRIVATE -Wall -pedantic-errors)
target_link_libraries(consumer PRIVATE gridwit::gridwit)
