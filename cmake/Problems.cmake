# Finds the folders of problems/, and picks single facts out of their problem.txt.
#
# The library reads each problem.txt itself, when the problem is loaded. Only what must be known
# before that is picked out here, and the problem's tests hold it to the library's reading.
cmake_path(SET problems_folder NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../problems)

function(read_problem result name)
  file(READ ${problems_folder}/${name}/problem.txt text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# The text of the first entry with that head, as one line, or nothing. The head may be a pattern.
function(entry_of result text head)
  string(REGEX MATCH "\n${head}:([^\n]*(\n[ \t][^\n]*)*)" whole "${text}")
  string(REGEX REPLACE "[ \t\r\n]+" " " entry "${CMAKE_MATCH_1}")
  string(STRIP "${entry}" entry)
  set(${result} "${entry}" PARENT_SCOPE)
endfunction()

# Their names, by their `order` and then by name. Those with no order come last.
function(find_problems result)
  file(GLOB files RELATIVE ${problems_folder} ${problems_folder}/*/problem.txt)
  set(keys "")
  foreach(file ${files})
    cmake_path(GET file PARENT_PATH name)
    if(NOT name MATCHES "^[A-Za-z0-9][A-Za-z0-9_-]*$")
      message(FATAL_ERROR "problems/${name}: a problem's name has only letters, digits, - and _")
    endif()
    read_problem(text ${name})
    entry_of(order "${text}" order)
    if(order STREQUAL "")
      set(order last)
    endif()
    list(APPEND keys "${order} ${name}")
  endforeach()
  list(SORT keys COMPARE NATURAL)
  list(TRANSFORM keys REPLACE "^.* " "")
  set(${result} ${keys} PARENT_SCOPE)
endfunction()

function(is_puzzle result name)
  file(STRINGS ${problems_folder}/${name}/solve.c lines REGEX GW_PUZZLE_FACTS)
  string(COMPARE NOTEQUAL "${lines}" "" has_facts)
  set(${result} ${has_facts} PARENT_SCOPE)
endfunction()
