# Run as a script. Writes OUTPUT, in which each of the GL functions in glad's header INPUT is a macro
# that calls through `gl_current`.
file(STRINGS "${INPUT}" members REGEX "^ +PFNGL[A-Z0-9_]+PROC ")
set(text "#include <glad/gl.h>\n")
foreach(member IN LISTS members)
  if(member MATCHES "PROC ([A-Za-z0-9_]+)")
    string(APPEND text "#define gl${CMAKE_MATCH_1} (gl_current->${CMAKE_MATCH_1})\n")
  endif()
endforeach()
file(WRITE "${OUTPUT}" "${text}")
