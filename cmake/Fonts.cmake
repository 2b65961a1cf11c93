# Sets `fonts` to the font files that are built into the program.
find_path(FONT_FOLDER DejaVuSans-Bold.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF truetype NO_CMAKE_FIND_ROOT_PATH)
set(fonts "${FONT_FOLDER}/DejaVuSans.ttf" "${FONT_FOLDER}/DejaVuSans-Bold.ttf")

# A web page gets a fifth of their size. It keeps Latin, Greek, Cyrillic, Armenian and Georgian, with
# punctuation, currencies and the interface's signs, and loses the hints and tables that stb_truetype
# is never asked for. The fonts' licence allows that, and its notice stays in their names.
if(EMSCRIPTEN)
  find_program(HB_SUBSET hb-subset REQUIRED)
  set(kept 20-58f,10a0-10ff,1e00-206f,20a0-20bf,2116,2122,2190-2193,21ba,21bb,2212,272a,fffd)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/fonts")
  set(whole_fonts ${fonts})
  set(fonts "")
  foreach(whole IN LISTS whole_fonts)
    get_filename_component(name "${whole}" NAME)
    set(cut "${PROJECT_BINARY_DIR}/fonts/${name}")
    add_custom_command(OUTPUT "${cut}" DEPENDS "${whole}" VERBATIM
      COMMAND "${HB_SUBSET}" "${whole}" "--unicodes=${kept}" --no-hinting --notdef-outline
        --drop-tables+=GSUB,GPOS,GDEF,kern,MATH "--name-IDs=*" -o "${cut}")
    list(APPEND fonts "${cut}")
  endforeach()
endif()
