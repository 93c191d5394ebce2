# A script that writes some text files as one C array. See cli/text/embedded.h.
#   cmake -DTABLE=name -DOUTPUT=file.c -DFILES="a;b" [-DROOT=folder] -P Embed.cmake
# A file goes by its own name. One below ROOT goes by its path from there, with _ for each slash,
# and its includes are changed to match: some judges keep no folders within a program.
include(${CMAKE_CURRENT_LIST_DIR}/CString.cmake)

set(code "#include \"text/embedded.h\"\n\nconst embedded_file ${TABLE}[] = {\n")
foreach(path ${FILES})
  file(READ ${path} text)
  get_filename_component(name ${path} NAME)
  if(ROOT)
    cmake_path(IS_PREFIX ROOT ${path} is_below_root)
    if(is_below_root)
      file(RELATIVE_PATH name ${ROOT} ${path})
      string(REPLACE "/" "_" name ${name})
    endif()
    string(REGEX REPLACE "#include <gridwit/([a-z]+\\.h)>" "#include \"\\1\"" text "${text}")
    set(folder_in_include "(#include \"[a-z_]+)/")
    while(text MATCHES "${folder_in_include}")
      string(REGEX REPLACE "${folder_in_include}" "\\1_" text "${text}")
    endwhile()
  endif()
  c_string(text "${text}")
  string(APPEND code "{\"${name}\",\n${text}},\n")
endforeach()
file(WRITE ${OUTPUT} "${code}{0}};\n")
