# scree_embed(TARGET TABLE BASE FILES...) builds FILES into TARGET as the array TABLE of
# base/embedded.h. Each is named by its path under BASE, or by its file name if it lies elsewhere.
# The assembler reads the files itself, which costs no compile time.
function(scree_embed target table base)
  set(code "#include \"base/embedded.h\"\n")
  set(rows "")
  set(index 0)
  foreach(path IN LISTS ARGN)
    file(RELATIVE_PATH name "${base}" "${path}")
    if(name MATCHES "^\\.\\./")
      get_filename_component(name "${path}" NAME)
    endif()
    set(begin "${table}_${index}")
    string(APPEND code
      "extern const uint8_t ${begin}[] __asm__(\"${begin}\"), ${begin}_end[] __asm__(\"${begin}_end\");\n"
      "__asm__(\".text\\n${begin}: .incbin \\\"${path}\\\"\\n${begin}_end: .byte 0\\n.balign 16\");\n")
    string(APPEND rows "    {\"${name}\", ${begin}, ${begin}_end},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${table}.c")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${code}const embedded_file ${table}[] = {\n${rows}    {0}};\n" @ONLY)
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
