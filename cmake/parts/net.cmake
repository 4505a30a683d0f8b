pkg_check_modules(NETWORK REQUIRED IMPORTED_TARGET libenet libsodium)
target_link_libraries(reprise_core PUBLIC PkgConfig::NETWORK)
