pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.3 lua-5.3 lua53)
target_link_libraries(reprise_core PUBLIC PkgConfig::LUA)
