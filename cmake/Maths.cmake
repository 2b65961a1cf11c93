# What makes the same script give the same bits with every compiler and on every processor.

# base/strict_maths.h refuses these as well, but Clang does not tell the preprocessor of them all.
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
get_directory_property(inherited_options COMPILE_OPTIONS)
set(loose_maths "-Ofast|-ffp-model=fast|-ffinite-math-only|-funsafe-math-optimizations|-fapprox-func"
  "-f(fast|associative|reciprocal)-math|-fno-(signed-zeros|honor-nans|honor-infinities)"
  "-fsingle-precision-constant")
list(JOIN loose_maths "|" loose_maths)
if("${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} ${inherited_options}" MATCHES "${loose_maths}")
  message(FATAL_ERROR "Scree needs exact IEEE arithmetic: build it without ${CMAKE_MATCH_0}.")
endif()

# A fused multiply and add rounds once instead of twice, and only some processors have it. The
# functions are those of base/maths, which a compiler must not work out or rewrite in its own way.
set(maths_options sin cos sincos tan asin acos atan atan2 hypot exp log log2 pow tanh fmin fmax)
list(TRANSFORM maths_options PREPEND -fno-builtin-)
list(APPEND maths_options -ffp-contract=off -fno-math-errno -fsigned-char)

# Links base/maths into every program that uses TARGET. It is linked as objects, so that it wins over
# the C library whatever the order of the libraries. libscree keeps its host's maths.
function(scree_link_own_maths target)
  file(GLOB sources CONFIGURE_DEPENDS base/maths/*.c)
  add_library(scree_maths OBJECT ${sources})
  target_link_libraries(scree_maths PRIVATE scree_flags)
  target_link_libraries(${target} INTERFACE scree_maths $<TARGET_OBJECTS:scree_maths>)
endfunction()

# Where the processor always has fused multiplies, a distribution's Chipmunk is compiled to use them.
# TARGET then links, with SCOPE, a Chipmunk that is compiled here, if its source is at hand.
function(scree_link_unfused_chipmunk target scope)
  set(SCREE_CHIPMUNK_SOURCE "" CACHE PATH "Chipmunk's source, to compile into the program")
  set(folder "${SCREE_CHIPMUNK_SOURCE}")
  if(NOT folder)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
      return()
    endif()
    set(folder "${PROJECT_SOURCE_DIR}/build-sources/chipmunk")
    if(NOT EXISTS "${folder}")
      message(WARNING "This system's Chipmunk may round differently, so recordings from other "
        "machines may not replay exactly. To mend that, run "
        "`scripts/fetch-sources build-sources chipmunk` and build again.")
      return()
    endif()
  endif()
  if(NOT EXISTS "${folder}/src/cpSpace.c")
    message(FATAL_ERROR "${folder} does not hold Chipmunk's source.")
  endif()
  file(GLOB sources "${folder}/src/*.c")
  list(FILTER sources EXCLUDE REGEX "cpHastySpace")
  add_library(scree_chipmunk OBJECT ${sources})
  # It is visible so that a test which also loads libscree uses one Chipmunk throughout.
  set_target_properties(scree_chipmunk PROPERTIES C_EXTENSIONS ON C_VISIBILITY_PRESET default)
  target_include_directories(scree_chipmunk PRIVATE "${folder}/include")
  target_compile_options(scree_chipmunk PRIVATE ${maths_options} -w)
  target_link_libraries(${target} ${scope} $<TARGET_OBJECTS:scree_chipmunk>)
  add_dependencies(${target} scree_chipmunk)
  include(GNUInstallDirs)
  install(FILES "${folder}/LICENSE.txt" TYPE DOC RENAME copyright.chipmunk OPTIONAL)
endfunction()
