# Each heavy library sits behind a small shared object that the program loads on first use. A
# module whose libraries are missing is left out, and the program then says what it needs.
set(module_folder ${CMAKE_INSTALL_LIBDIR}/reprise)
file(RELATIVE_PATH module_folder_from_program ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_LIBDIR}/reprise)
set_source_files_properties(src/base/module.c PROPERTIES COMPILE_DEFINITIONS
  "_GNU_SOURCE;MODULE_FOLDER_FROM_PROGRAM=\"${module_folder_from_program}\"")

function(reprise_module folder name)
  pkg_check_modules(${name}_libraries QUIET IMPORTED_TARGET ${ARGN})
  if(NOT ${name}_libraries_FOUND)
    message(WARNING "Leaving out the ${name} module, which needs: ${ARGN}")
    return()
  endif()
  add_library(reprise-${name} MODULE src/${folder}/${name}_module.c)
  set_target_properties(reprise-${name} PROPERTIES PREFIX "")
  target_link_libraries(reprise-${name} PRIVATE reprise_flags PkgConfig::${name}_libraries m)
  add_dependencies(reprise reprise-${name})
  install(TARGETS reprise-${name} LIBRARY DESTINATION ${module_folder})
endfunction()

if(NOT WIN32)
  reprise_module(media picture libjpeg libpng)
  # With the channel layouts of FFmpeg 5.1.
  reprise_module(media ffmpeg libavformat libavcodec "libavutil>=57.28.100" libswresample libswscale)
  reprise_module(media synth fluidsynth)
  reprise_module(text font freetype2 harfbuzz fontconfig)
  reprise_module(render egl egl)
  reprise_module(platform sdl sdl2)
endif()
