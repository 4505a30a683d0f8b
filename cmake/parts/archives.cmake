# MPQ sectors may be packed with bzip2.
find_package(BZip2 REQUIRED)
target_link_libraries(reprise_core PUBLIC BZip2::BZip2)
