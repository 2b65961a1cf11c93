# Run with -P. Fills the folder SITE with the page, the PROGRAM folder's files, the LATE files of data/,
# and the notices of the DEPENDENCIES and of all else that is linked in.
file(GLOB old "${SITE}/*")
file(REMOVE_RECURSE ${old} "${SITE}/index.html")
file(COPY "${SOURCE}/app/platform/web/page/" "${PROGRAM}/scree.js" "${PROGRAM}/scree.wasm"
  "${SOURCE}/packaging/scree.svg" DESTINATION "${SITE}" PATTERN "*.d.ts" EXCLUDE)
file(SIZE "${PROGRAM}/scree.wasm" program_bytes)
configure_file("${SOURCE}/app/platform/web/page/index.html" "${SITE}/index.html" @ONLY)
foreach(path IN LISTS LATE)
  file(RELATIVE_PATH name "${SOURCE}/data" "${path}")
  configure_file("${path}" "${SITE}/${name}" COPYONLY)
endforeach()

set(notices "${SITE}/notices.txt")
# The mark tells a browser that the text is UTF-8, whatever the server says.
string(ASCII 239 187 191 byte_order_mark)
file(WRITE "${notices}" "${byte_order_mark}Scree's page holds the work of others, under the notices below.\n")
function(add_notice name path)
  file(READ "${path}" text)
  file(APPEND "${notices}" "\n\n==================== ${name} ====================\n\n${text}")
endfunction()
file(GLOB built "${DEPENDENCIES}/share/notices/*.txt")
foreach(path IN LISTS built)
  get_filename_component(name "${path}" NAME_WLE)
  add_notice(${name} "${path}")
endforeach()
# Emscripten's covers its C library, musl.
foreach(package IN ITEMS emscripten libstb-dev libcglm-dev python3-glad fonts-dejavu-core)
  add_notice(${package} "/usr/share/doc/${package}/copyright")
endforeach()
# Debian's notices refer to these for the full text.
foreach(licence IN ITEMS Apache-2.0 LGPL-2.1)
  add_notice(${licence} "/usr/share/common-licenses/${licence}")
endforeach()
