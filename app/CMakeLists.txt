add_executable(ampscope-layout layout/main.cpp)
target_link_libraries(ampscope-layout PRIVATE ampscope_options PkgConfig::Graphviz)

add_library(ampscope_command_line STATIC options/settings_options.cpp)
target_link_libraries(ampscope_command_line PUBLIC ampscope_core)

add_library(ampscope_render STATIC
    render/box_painter.cpp
    render/emphasis.cpp
    render/html_report.cpp
    render/legend.cpp
    render/paint_picture.cpp
    render/pdf_report.cpp
    render/picture.cpp
    render/shapes.cpp
    render/sheet.cpp
    render/theme.cpp
    render/write_report.cpp)
target_link_libraries(ampscope_render PUBLIC ampscope_core Qt6::Gui Qt6::Svg)
ampscope_group_by_folder(ampscope_render)
ampscope_resources(ampscope_render render_resources report/report.css report/report.html report/report.js)
add_dependencies(ampscope_render ampscope-layout)

add_executable(ampscope-cli
    cli/check_command.cpp
    cli/devices_command.cpp
    cli/diff_command.cpp
    cli/explain_command.cpp
    cli/info_command.cpp
    cli/invocation.cpp
    cli/main.cpp
    cli/profile_command.cpp
    cli/recipe_command.cpp
    cli/report_command.cpp
    cli/rewrite_command.cpp)
target_link_libraries(ampscope-cli PRIVATE ampscope_command_line ampscope_render)
ampscope_group_by_folder(ampscope-cli)

add_library(ampscope_gui STATIC
    gui/canvas/backdrop.cpp
    gui/canvas/banner.cpp
    gui/canvas/canvas.cpp
    gui/canvas/canvas_input.cpp
    gui/canvas/graph_page.cpp
    gui/canvas/minimap.cpp
    gui/canvas/step_control.cpp
    gui/panels/devices_panel.cpp
    gui/panels/findings_page.cpp
    gui/panels/inspector_html.cpp
    gui/panels/inspector_panel.cpp
    gui/panels/op_lists_panel.cpp
    gui/panels/outline_model.cpp
    gui/panels/outline_panel.cpp
    gui/panels/rows.cpp
    gui/panels/rows_view.cpp
    gui/panels/setup_panel.cpp
    gui/panels/tables_panel.cpp
    gui/panels/variables_box.cpp
    gui/state/compose.cpp
    gui/state/document.cpp
    gui/state/latest_job.cpp
    gui/state/navigator.cpp
    gui/state/preferences.cpp
    gui/widgets/message_bar.cpp
    gui/widgets/rich_view.cpp
    gui/widgets/style.cpp
    gui/window/activity_bar.cpp
    gui/window/exporter.cpp
    gui/window/file_watch.cpp
    gui/window/main_window.cpp
    gui/window/main_window_menus.cpp
    gui/window/profile_dialog.cpp
    gui/window/selection_menu.cpp
    gui/window/settings_bar.cpp
    gui/window/start_page.cpp)
set_target_properties(ampscope_gui PROPERTIES AUTOMOC ON)
target_link_libraries(ampscope_gui PUBLIC ampscope_render Qt6::Widgets)
ampscope_group_by_folder(ampscope_gui)
ampscope_resources(ampscope_gui gui_resources
    examples/chain.pb examples/resnet.pb examples/transformer.pb icons/ampscope.svg python/ampscope_export.py
    style/window.qss)

add_executable(ampscope gui/main.cpp)
target_link_libraries(ampscope PRIVATE ampscope_command_line ampscope_gui)
