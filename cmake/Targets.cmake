# What every target of the project is compiled with.
add_library(ampscope_options INTERFACE)
target_include_directories(ampscope_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(ampscope_options INTERFACE QT_NO_KEYWORDS AMPSCOPE_VERSION="${PROJECT_VERSION}")
target_compile_options(ampscope_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor -Woverloaded-virtual
    $<$<BOOL:${AMPSCOPE_WARNINGS_AS_ERRORS}>:-Werror>)

# Compiles each folder of a target as one unit. Qt's and protobuf's headers cost far more than any
# one file does, so this makes the build, and clang-tidy, several times faster.
function(ampscope_group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${AMPSCOPE_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()

# ampscope_resources(TARGET NAME FILE...) compiles files of resources/ into TARGET, as :/FILE.
function(ampscope_resources target name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE files)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
