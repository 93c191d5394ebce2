# Sets `result` to the text as a C string literal, with a line for each of its lines.
function(c_string result text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  string(REPLACE "?" "\\?" text "${text}") # two of them may start a trigraph
  string(REPLACE "\r" "\\r" text "${text}")
  string(REPLACE "\n" "\\n\"\n\"" text "${text}")
  set(${result} "\"${text}\"" PARENT_SCOPE)
endfunction()

# Leaves the file alone if it has that text, so that nothing is built again.
function(write_if_changed path text)
  if(EXISTS ${path})
    file(READ ${path} old_text)
    if(old_text STREQUAL text)
      return()
    endif()
  endif()
  file(WRITE ${path}.new "${text}")
  file(RENAME ${path}.new ${path})
endfunction()
