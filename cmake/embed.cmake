# Writes the files below FOLDER to OUTPUT as the C table that base/embedded.h declares.
file(GLOB_RECURSE paths RELATIVE "${FOLDER}" "${FOLDER}/*")
set(arrays "")
set(rows "")
set(number 0)
foreach(path IN LISTS paths)
  file(READ "${FOLDER}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const uint8_t FILE_${number}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${path}\", {FILE_${number}, sizeof FILE_${number} - 1}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}"
     "const EmbeddedFile EMBEDDED_FILES[] = {\n${rows}    {NULL, {NULL, 0}}};\n")
