# Compiles the files that match the patterns into the target, as an array of embedded_file.
# Each is named by its path below `root`, to which the patterns are relative. A file from outside
# `root` is named without its folder.
function(embed_files target array root)
  cmake_path(ABSOLUTE_PATH root NORMALIZE)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB files LIST_DIRECTORIES false CONFIGURE_DEPENDS ${patterns})
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
  add_custom_command(OUTPUT ${array}.c DEPENDS ${script} ${files} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DARRAY=${array} -DROOT=${root} "-DFILES=${files}" -P ${script})
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${array}.c)
endfunction()

# The rest runs at build time, when the command above calls this file as a script.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

foreach(file IN LISTS FILES)
  cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${ROOT} OUTPUT_VARIABLE name)
  if(name MATCHES "^[.][.]/")
    cmake_path(GET file FILENAME name)
  endif()
  file(READ ${file} hex HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${hex}")
  file(SIZE ${file} length)
  file(SHA256 ${file} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  string(APPEND entries
    "{\"${name}\", \"\\\"${hash}\\\"\", (const unsigned char[]){${bytes}0}, ${length}},\n")
endforeach()

file(WRITE ${ARRAY}.c
  "#include \"base/embedded.h\"\nconst embedded_file ${ARRAY}[] = {\n${entries}{0}};\n")
