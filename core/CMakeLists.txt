add_library(ampscope_proto STATIC graph/containers.proto graph/graph.proto graph/types.proto profile/kernels.proto)
set(generated ${PROJECT_BINARY_DIR}/generated)
foreach(schema graph/containers graph/graph graph/types profile/kernels)
    add_custom_command(
        OUTPUT ${generated}/core/${schema}.pb.cc ${generated}/core/${schema}.pb.h
        COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
        COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR} --cpp_out ${generated} core/${schema}.proto
        DEPENDS ${schema}.proto
        VERBATIM)
    target_sources(ampscope_proto PRIVATE ${generated}/core/${schema}.pb.cc)
endforeach()
target_include_directories(ampscope_proto SYSTEM PUBLIC ${generated})
target_link_libraries(ampscope_proto PUBLIC protobuf::libprotobuf)

add_library(ampscope_core STATIC
    analysis/constant_troubles.cpp
    analysis/numeric_risks.cpp
    analysis/safe_plan.cpp
    analysis/shape.cpp
    analysis/shape_rules.cpp
    analysis/shapes.cpp
    analysis/slow_spots.cpp
    analysis/values.cpp
    devices/cuda_detection.cpp
    devices/gpu.cpp
    devices/machine.cpp
    devices/verdict.cpp
    graph/attribute_text.cpp
    graph/attributes.cpp
    graph/body_indexer.cpp
    graph/data_types.cpp
    graph/device_name.cpp
    graph/graph.cpp
    graph/graph_builder.cpp
    graph/index_graph.cpp
    graph/library.cpp
    graph/meta_graph.cpp
    graph/model.cpp
    graph/provenance.cpp
    graph/reach.cpp
    graph/stored_values.cpp
    graph/tensor_name.cpp
    graph/tensors.cpp
    graph/topological_order.cpp
    io/binary_reader.cpp
    io/containers.cpp
    io/event_reader.cpp
    io/files.cpp
    io/folders.cpp
    io/foreign_formats.cpp
    io/locate_node.cpp
    io/read_model.cpp
    io/records.cpp
    io/text_reader.cpp
    io/wire_scan.cpp
    io/write_message.cpp
    layout/box_contents.cpp
    layout/clusters.cpp
    layout/diagram.cpp
    layout/first_view.cpp
    layout/fold.cpp
    layout/graphviz_arranger.cpp
    layout/level.cpp
    layout/name_patterns.cpp
    layout/pieces.cpp
    layout/plumbing.cpp
    layout/routes.cpp
    layout/scene.cpp
    layout/scope_tree.cpp
    layout/scope_tree_builder.cpp
    layout/simple_layout.cpp
    pipeline/comparison.cpp
    pipeline/export_graph.cpp
    pipeline/export_saved_model.cpp
    pipeline/inspection.cpp
    pipeline/open_error.cpp
    pipeline/settings_json.cpp
    pipeline/workspace.cpp
    prepare/call_policy.cpp
    prepare/choose_implementations.cpp
    prepare/draft.cpp
    prepare/inline_call.cpp
    prepare/lower_control_flow.cpp
    prepare/prepare_graph.cpp
    profile/capture_profile.cpp
    profile/kernels.cpp
    profile/profile.cpp
    report/contents.cpp
    report/devices_report.cpp
    report/diagnosis.cpp
    report/explanation.cpp
    report/find_node.cpp
    report/findings.cpp
    report/json_report.cpp
    report/list_entries.cpp
    report/node_query.cpp
    report/notes.cpp
    report/overview.cpp
    report/recipe.cpp
    report/summary.cpp
    report/table_reports.cpp
    rewrite/amp_variables.cpp
    rewrite/casts.cpp
    rewrite/effective_lists.cpp
    rewrite/kernel_check.cpp
    rewrite/make_plan.cpp
    rewrite/node_writer.cpp
    rewrite/painting.cpp
    rewrite/placement.cpp
    rewrite/reasons.cpp
    rewrite/rewrite_settings.cpp
    rewrite/rewritten_graph.cpp
    rewrite/slots.cpp
    rewrite/steps/absorb_existing_casts.cpp
    rewrite/steps/match_loop_edges.cpp
    rewrite/steps/paint_allow_ops.cpp
    rewrite/steps/paint_between_allow_ops.cpp
    rewrite/steps/paint_infer_after_painted.cpp
    rewrite/steps/spread_denial.cpp
    rewrite/steps/spread_through_clear_ops.cpp
    rewrite/steps/tensor_lists.cpp
    rewrite/steps/unpaint_unfit_allow_slots.cpp
    support/arena.cpp
    support/text.cpp)
target_link_libraries(ampscope_core PUBLIC ampscope_options ampscope_proto Qt6::Core)
ampscope_group_by_folder(ampscope_core)
ampscope_resources(ampscope_core core_resources
    profiles/2.14.json profiles/2.21.json profiles/2.9.json python/read_profile.py)

if(CUDAToolkit_FOUND)
    target_compile_definitions(ampscope_core PRIVATE AMPSCOPE_HAS_CUDA_HEADERS)
    target_include_directories(ampscope_core SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
endif()
