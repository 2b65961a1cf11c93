# scree_embed(TARGET TABLE BASE FILES... [LATE FILES...]) builds FILES into TARGET as the array TABLE
# of base/embedded.h. Each is named by its path under BASE, or by its file name if it lies elsewhere.
# A file after LATE gets a row with no bytes, and the program downloads it when it is wanted.
#
# A GNU assembler reads the files itself, which costs no compile time. For any other compiler they are
# first written out as arrays.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC AND NOT EMSCRIPTEN)
  set(scree_has_incbin ON)
endif()
option(SCREE_INCBIN "Let the assembler read the built-in files" ${scree_has_incbin})
mark_as_advanced(SCREE_INCBIN)

function(scree_embed target table base)
  cmake_parse_arguments(embed "" "" LATE ${ARGN})
  set(files ${embed_UNPARSED_ARGUMENTS} ${embed_LATE})
  list(REMOVE_DUPLICATES files)
  set(code "#include \"base/embedded.h\"\n")
  set(rows "")
  set(inputs "")
  foreach(path IN LISTS files)
    file(RELATIVE_PATH name "${base}" "${path}")
    if(name MATCHES "^\\.\\./" OR IS_ABSOLUTE "${name}")
      get_filename_component(name "${path}" NAME)
    endif()
    string(MAKE_C_IDENTIFIER "${table}_${name}" begin)
    if(path IN_LIST embed_LATE)
      string(APPEND rows "    {\"${name}\", NULL, NULL},\n")
    elseif(SCREE_INCBIN)
      string(APPEND code
        "extern const uint8_t ${begin}[] __asm__(\"${begin}\"), ${begin}_end[] __asm__(\"${begin}_end\");\n"
        "__asm__(\".text\\n${begin}: .incbin \\\"${path}\\\"\\n${begin}_end: .byte 0\\n.balign 16\");\n")
      string(APPEND rows "    {\"${name}\", ${begin}, ${begin}_end},\n")
      list(APPEND inputs "${path}")
    else()
      set(bytes "${CMAKE_CURRENT_BINARY_DIR}/embedded/${begin}.inc")
      set(writer "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteBytes.cmake")
      add_custom_command(OUTPUT "${bytes}" DEPENDS "${path}" "${writer}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${path}" "-DOUTPUT=${bytes}" -P "${writer}")
      string(APPEND code "static const uint8_t ${begin}[] = {\n#include \"embedded/${begin}.inc\"\n0};\n")
      string(APPEND rows "    {\"${name}\", ${begin}, ${begin} + sizeof ${begin} - 1},\n")
      list(APPEND inputs "${bytes}")
    endif()
  endforeach()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${table}.c")
  file(CONFIGURE OUTPUT "${source}" CONTENT "${code}const embedded_file ${table}[] = {\n${rows}    {0}};\n" @ONLY)
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${inputs}")
  target_sources(${target} PRIVATE "${source}")
endfunction()
