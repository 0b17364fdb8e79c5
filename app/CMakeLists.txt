add_library(ampscope_command_line STATIC options/settings_options.cpp)
target_link_libraries(ampscope_command_line PUBLIC ampscope_core)

add_executable(ampscope-cli
    cli/devices_command.cpp
    cli/explain_command.cpp
    cli/info_command.cpp
    cli/invocation.cpp
    cli/main.cpp
    cli/profile_command.cpp
    cli/rewrite_command.cpp)
target_link_libraries(ampscope-cli PRIVATE ampscope_command_line)
