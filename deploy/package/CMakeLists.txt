# What is installed beside the program and the library, and how CPack packs it all.
set(data ${CMAKE_INSTALL_DATADIR})

# The extras are looked for when installing, so scripts/extras may run after the build.
set(TEENSHARK_EXTRAS_SOURCE ${PROJECT_SOURCE_DIR}/build/extras CACHE PATH
  "The folder that scripts/extras filled, or nothing to install no extras")
if(TEENSHARK_SERVER AND TEENSHARK_EXTRAS_SOURCE)
  configure_file(extras.cmake.in extras.cmake @ONLY)
  install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/extras.cmake)
endif()

# The manual pages are made by running the program.
if(NOT CMAKE_CROSSCOMPILING AND NOT TEENSHARK_SANITIZE)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake)
  foreach(language IN ITEMS en ko)
    add_custom_command(OUTPUT ${language}/teenshark.1 DEPENDS teenshark ${script} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:teenshark> -DLANGUAGE=${language}
        -DVERSION=${PROJECT_VERSION} -DDOCS=${CMAKE_INSTALL_DOCDIR} -P ${script})
  endforeach()
  add_custom_target(teenshark_manual ALL DEPENDS en/teenshark.1 ko/teenshark.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/en/teenshark.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ko/teenshark.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/ko/man1)
endif()

install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME teenshark)
install(FILES completion.zsh DESTINATION ${data}/zsh/site-functions RENAME _teenshark)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/openapi.yaml copyright TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

# Only the .deb has these. cpack.cmake adds them.
set(debian_only COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES teenshark.service DESTINATION lib/systemd/system ${debian_only})
install(FILES completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _teenshark
  ${debian_only})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/cpack.cmake)
  set(CPACK_STRIP_FILES ON)
  string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
  set(CPACK_PACKAGE_CONTACT "none stated" CACHE STRING "The Maintainer field of the .deb")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solver, judge and playground for the Teenage Shark puzzle")
  set(CPACK_PACKAGE_DESCRIPTION
    "The teenshark command with its HTTP service, and the C library libteenshark.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, g++, default-jdk-headless, nodejs")
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/prerm)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  include(CPack)
endif()
