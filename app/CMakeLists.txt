add_executable(ampscope-layout layout/main.cpp)
target_link_libraries(ampscope-layout PRIVATE ampscope_options PkgConfig::Graphviz)

add_library(ampscope_command_line STATIC options/settings_options.cpp)
target_link_libraries(ampscope_command_line PUBLIC ampscope_core)

add_library(ampscope_render STATIC
    render/box_painter.cpp
    render/emphasis.cpp
    render/legend.cpp
    render/paint_picture.cpp
    render/picture.cpp
    render/shapes.cpp
    render/sheet.cpp
    render/theme.cpp
    render/write_report.cpp)
target_link_libraries(ampscope_render PUBLIC ampscope_core Qt6::Gui Qt6::Svg)
target_precompile_headers(ampscope_render PRIVATE <QtGui> <core/graph/containers.pb.h>)
add_dependencies(ampscope_render ampscope-layout)

add_executable(ampscope-cli
    cli/devices_command.cpp
    cli/explain_command.cpp
    cli/info_command.cpp
    cli/invocation.cpp
    cli/main.cpp
    cli/profile_command.cpp
    cli/report_command.cpp
    cli/rewrite_command.cpp)
target_link_libraries(ampscope-cli PRIVATE ampscope_command_line ampscope_render)
target_precompile_headers(ampscope-cli PRIVATE <QtCore> <core/graph/containers.pb.h>)
