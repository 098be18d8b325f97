# What is installed, and the Debian package of it.
include(GNUInstallDirs)
set(NERVURE_CONTACT "The Nervure developers <nervure@example.org>" CACHE STRING
    "Who answers for the package. The default address is a placeholder, and reaches nobody")

install(TARGETS nervure nervure-cli BUNDLE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/nervure)
install(FILES ${PROJECT_SOURCE_DIR}/CITATION.cff DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/nervure)
if(NOT LINUX)
    return()
endif()

install(PROGRAMS nervure-slurm TYPE BIN)
install(FILES linux/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/nervure)
install(FILES linux/nervure.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${NERVURE_ID}.xml)

function(install_filled template name folder)
    configure_file(${template} ${name} @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()
install_filled(linux/nervure.desktop.in ${NERVURE_ID}.desktop ${CMAKE_INSTALL_DATADIR}/applications)
install_filled(linux/nervure.metainfo.xml.in ${NERVURE_ID}.metainfo.xml ${CMAKE_INSTALL_DATADIR}/metainfo)

function(install_output_of folder name)
    list(JOIN ARGN "\" \"" command)
    install(CODE "
        execute_process(COMMAND \"${command}\" OUTPUT_FILE \"${CMAKE_CURRENT_BINARY_DIR}/${name}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

foreach(page nervure nervure-cli nervure-slurm)
    install_output_of(${CMAKE_INSTALL_MANDIR}/man1 ${page}.1.gz gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/linux/${page}.1)
endforeach()
execute_process(COMMAND date -uR -d ${NERVURE_RELEASE_DATE} OUTPUT_VARIABLE release_time OUTPUT_STRIP_TRAILING_WHITESPACE)
configure_file(linux/changelog.in changelog @ONLY)
install_output_of(${CMAKE_INSTALL_DATADIR}/doc/nervure changelog.gz gzip -9nc ${CMAKE_CURRENT_BINARY_DIR}/changelog)
install_output_of(${CMAKE_INSTALL_DATADIR}/doc/nervure NEWS.gz gzip -9nc ${PROJECT_SOURCE_DIR}/CHANGELOG.md)

set(emblem ${PROJECT_SOURCE_DIR}/resources/icons/nervure.svg)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${emblem} DESTINATION ${icons}/scalable/apps RENAME ${NERVURE_ID}.svg)
install(FILES ${emblem} DESTINATION ${icons}/scalable/mimetypes RENAME application-x-nervure-project.svg)
foreach(side 48 64 128 256)
    install_output_of(${icons}/${side}x${side}/apps ${NERVURE_ID}.png rsvg-convert --width ${side} ${emblem})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nervure)
set(CPACK_PACKAGE_CONTACT ${NERVURE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "leaf venation from images")
set(CPACK_PACKAGE_DESCRIPTION
"Nervure finds the veins in scans, photographs and micrographs of leaves, and
learns from a few brush strokes. It measures vein orders, vein density,
areoles and the angles of secondaries, and exports masks and tables.

It has a window, and a command line for collections and clusters.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the list of linked libraries does not show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, hicolor-icon-theme, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "slurm-client")
include(CPack)
