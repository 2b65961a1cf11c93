# What `cmake --install` and CPack install. Nothing in it names the prefix, so it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/scree")

install(TARGETS scree_library EXPORT scree-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/scree TYPE INCLUDE PATTERN world.h EXCLUDE)
install(EXPORT scree-targets NAMESPACE scree:: DESTINATION "${package_folder}")
write_basic_package_version_file(scree-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/scree-config.cmake "${PROJECT_BINARY_DIR}/scree-config-version.cmake"
  DESTINATION "${package_folder}")

file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(scree_is_static)
  set(pc_definitions -DSCREE_STATIC)
  set(pc_world_requires "libpng zlib jansson libzip libwebpdemux libwebp libexif")
  set(pc_world_libs "-lgif -pthread")
endif()
configure_file(packaging/scree.pc.in scree.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/scree.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(SCREE_WORLD)
  install(TARGETS scree_world EXPORT scree-world-targets)
  install(FILES include/scree/world.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/scree")
  install(EXPORT scree-world-targets NAMESPACE scree:: DESTINATION "${package_folder}")
  configure_file(packaging/scree-world.pc.in scree-world.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/scree-world.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endif()

if(SCREE_PROGRAM)
  install(TARGETS scree)
  install(FILES packaging/scree.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
  install(FILES packaging/scree.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES packaging/scree.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC PATTERN "pictures/*.txt" EXCLUDE)
  # The fonts are built into the program, and their licence must go with them.
  install(FILES /usr/share/doc/fonts-dejavu-core/copyright TYPE DOC RENAME copyright.dejavu OPTIONAL)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Scree project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "A sandbox with an editor, generators and an analyzer, and the terrain as a C library.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW opens libGL itself, so no scan finds that. The library's headers include Chipmunk's.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)
# Without a libdecor plugin, the window has no title bar on some Wayland desktops.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "libchipmunk-dev, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1")
include(CPack)
