# One program that needs no DLL but the system's.
if(WIN32)
  enable_language(RC)
  target_sources(reprise PRIVATE packaging/windows.rc)
  target_compile_definitions(reprise_flags INTERFACE __USE_MINGW_ANSI_STDIO=1)
  # The isnan of mingw-w64 draws this warning for every double.
  target_compile_options(reprise_flags INTERFACE -Wno-float-conversion)
  # Scripts nest triggers on the C stack.
  target_link_options(reprise PRIVATE -static -Wl,--stack,16777216)

  # cglm is only headers, so the build machine's serve; the rest of its folder must stay unseen.
  find_path(CGLM_FOLDER cglm/cglm.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(COPY ${CGLM_FOLDER}/cglm DESTINATION ${PROJECT_BINARY_DIR}/include)
  target_include_directories(reprise_core SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
endif()
