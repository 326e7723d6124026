# Writes FILES into the header OUTPUT as a table of api_file. Run with cmake -P.
set(type.css "text/css; charset=utf-8")
set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.yaml "application/yaml")

foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  cmake_path(GET file EXTENSION LAST_ONLY extension)
  string(MAKE_C_IDENTIFIER "file_${name}" array)
  string(REGEX REPLACE "^index\\.html$" "" path ${name})

  file(READ ${file} hex HEX)
  string(REGEX REPLACE ".." "0x\\0," bytes "${hex}")
  file(SHA256 ${file} hash)
  string(SUBSTRING ${hash} 0 16 hash)

  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND entries
    "{\"/${path}\", \"${type${extension}}\", \"\\\"${hash}\\\"\", ${array}, sizeof ${array}},\n")
endforeach()

file(WRITE ${OUTPUT}
  "/* Written by embed.cmake. */\n${arrays}static const api_file FILES[] = {\n${entries}};\n")
