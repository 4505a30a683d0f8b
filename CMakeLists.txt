cmake_minimum_required(VERSION 3.22)
project(reprise VERSION 0.1.0 LANGUAGES C)

option(REPRISE_STRICT "Treat warnings in the source as errors" OFF)
option(REPRISE_TESTS "Build the tests" ON)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The same objects go into libreprise.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

# What all our code is compiled with. Fused multiply-adds would make results depend on the CPU.
add_library(reprise_flags INTERFACE)
target_include_directories(reprise_flags INTERFACE src)
target_compile_definitions(reprise_flags INTERFACE _DEFAULT_SOURCE _FILE_OFFSET_BITS=64
                           REPRISE_VERSION="${PROJECT_VERSION}")
target_compile_options(reprise_flags INTERFACE -ffp-contract=off -fno-math-errno
  -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes -Wmissing-prototypes
  -Wformat=2 -Wno-format-nonliteral -Wundef -Wvla -Wwrite-strings
  # Table rows leave their last columns zero, and fixed buffers cut long names on purpose.
  -Wno-missing-field-initializers $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
  $<$<BOOL:${REPRISE_STRICT}>:-Werror>)

# Files named *_module.c are built apart and loaded on first use.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "(_module|/app/main|/library/reprise)\\.c$")
include(cmake/libraries.cmake)

file(GLOB_RECURSE data_files CONFIGURE_DEPENDS data/*)
# A file that is renamed or removed changes no date, so the list of names is part of the command.
string(MD5 data_names "${data_files}")
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/data -DOUTPUT=embedded_files.c
          -DNAMES=${data_names} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${data_files} cmake/embed.cmake VERBATIM)

add_library(reprise_core STATIC ${sources} embedded_files.c)
target_link_libraries(reprise_core PUBLIC reprise_flags ${libraries} ZLIB::ZLIB Threads::Threads m
                      ${CMAKE_DL_LIBS})

add_executable(reprise src/app/main.c)
target_link_libraries(reprise PRIVATE reprise_core)

if(REPRISE_TESTS)
  enable_testing()
  include(cmake/tests.cmake)
endif()

file(GLOB parts CONFIGURE_DEPENDS cmake/parts/*.cmake)
foreach(part IN LISTS parts)
  include(${part})
endforeach()
include(cmake/install.cmake)
