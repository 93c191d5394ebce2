# Turns a file of po/ into a C array of gw_words, so that a build needs none of gettext's tools.
# It is also a script: cmake -DDOMAIN=library -DARRAY=gw_korean -DOUTPUT=file.c -P Catalogue.cmake
cmake_minimum_required(VERSION 3.21)
include(${CMAKE_CURRENT_LIST_DIR}/CString.cmake)

function(write_catalogue domain array path)
  set(po ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../po/${domain}.po)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${po})
  file(READ ${po} text)

  # The strings of a .po are C's already, but for PRIu64 and its kin. Each goes on one line.
  string(REPLACE "\"\n\"" "" text "\n${text}")
  string(REGEX REPLACE "<(PRI[a-z][0-9]+)>" "\" \\1 \"" text "${text}")
  string(REPLACE "?" "\\?" text "${text}") # two of them may start a trigraph

  # Korean has one form, for the singular and the plural. The header and all else is dropped.
  set(string "(\"[^\n]+\")")
  string(REGEX REPLACE "\nmsgid ${string}\nmsgstr ${string}" "\n{\\1, \\2}," text "${text}")
  string(REGEX REPLACE "\nmsgid ${string}\nmsgid_plural ${string}\nmsgstr\\[0\\] ${string}"
         "\n{\\1, \\3},\n{\\2, \\3}," text "${text}")
  string(REGEX REPLACE "\n(#|msg)[^\n]*" "" text "${text}")
  string(REGEX REPLACE "\n+" "\n" text "${text}\n")

  write_if_changed(${path} "/* Made of po/${domain}.po. */
#include <gridwit/core.h>
#include <inttypes.h>

const gw_words ${array}[] = {${text}{NULL, NULL}};\n")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE)
  write_catalogue(${DOMAIN} ${ARRAY} ${OUTPUT})
endif()
