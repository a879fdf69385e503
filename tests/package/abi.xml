<abi-corpus version='2.1' architecture='elf-amd-x86_64'>
  <elf-variable-symbols>
    <elf-symbol name='constants' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_add_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_allocate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_attach_class_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_attach_custom' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_attach_object' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_attach_source_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_audio_mix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_batch_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_batch_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_bind_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_blended_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_box' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_broadcast_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_button_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_button_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_cancel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_canvas_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_cast_ray' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_changed_bytes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_desc_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_from_source_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_register_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_class_set_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_component_at' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_connect_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_console_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_copy_defaults_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_describe_classes' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_detach' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_disconnect' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_draw_lines' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_draw_mesh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_draw_rectangle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_draw_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_dump' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_each_begin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_each_end' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_each_next' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_emit_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_explain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_fail' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_find' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_find_child' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_find_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_first_child' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_flush' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_forward' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_function_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_function_register' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_get_matching_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_get_slowly_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_hold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_inherit_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_intern_site_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_get' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_get_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_make' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_set' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_set_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_invocation_set_result' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_is_service' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_kind_defaults_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_kind_spawn_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_add_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_begin_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_clear_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_count_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_end_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_next_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_list_remove_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_loop_frame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_loop_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_loop_restart_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_loop_run' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_loop_set_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_apply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_compose' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_identity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_inverse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_mat4_normal_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_module_load' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_module_reload' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_nearer_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_binding_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_class' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_connection_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_object' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_post' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_responder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_next_sibling' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_parent_slowly_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_perform_all_values' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_perform_discarding_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_perform_values' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_post_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_post_message_from_thread' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_property_at_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_property_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_quat_angle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_quat_from_angle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_quat_from_axis_angle' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_quat_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_query_area' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_random' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_read_as' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_read_at_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_register_components' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_register_sources_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_responds_slowly_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_scene_load_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_scene_save_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_screen_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_seconds' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_selector_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_selector_register_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_send_by_route_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_send_message' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_send_slowly_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_set_enabled' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_set_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_set_parent' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_set_trace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_settle_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_signature_for' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_signature_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_space_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_spawn' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_spawn_prefab' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_status_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_the_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_the_slowly_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_unbind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_unbox_as' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_unhold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_visit_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_which_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_window_screenshot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_world_create_sized' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_world_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_world_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_world_position' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_world_user' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_write_at_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='function_hd_write_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_attach_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_audio' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_audio_listener' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_binding' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_binding_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_camera' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_canvas' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_class_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_class_source' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_color' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_command' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_connection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_connection_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_custom' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_draft' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_each_state' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_end_of_arguments' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_enumerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_gate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_get_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_health' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_hooks_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_input' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_input_state_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_invocation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_kind_part' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_layout' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_lifetime' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_list_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_load_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_mat3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_mat4' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_animationEnded' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_applyImpulse' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_beginFrame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_beginStep' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_buttonChanged' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_contactBegan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_contactEnded' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_damaged' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_died' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_emitParticles' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_endFrame' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_expired' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_fired' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_heal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_hitPoints' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_outlivesLevel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_playSound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_pointerMoved' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_pollInput' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_pressed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_projectionMatrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_released' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_render' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_resetMatrices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_runSteps' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_setColor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_setModelViewProjectionMatrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_setNormalMatrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_start' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_startTimer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_stopSound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_stopTimer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_takeDamage' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_update' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_message_for_viewMatrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_method_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_module_contents' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_mover' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_object' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_particles' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_pen' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_physics' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_polyline' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_posted' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_property' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_property_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_property_list' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_quat' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_ray_hit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_render' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_run_' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_save_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_selector_site' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_send_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_signature' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_slot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_sound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_space' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_sprite' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_text' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_ticket' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_timer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_trace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_transform' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_values' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_vec2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_vec3' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_vec4' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_vertex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_visitor_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_window' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_hd_world_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='probe.c' language='LANG_C11'>
    <type-decl name='bool' size-in-bits='8' id='c894953d'/>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <enum-decl name='constants' id='71b97ec5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_HD_ANSWER_ASK_' value='2'/>
      <enumerator name='value_of_HD_ANSWER_NO_' value='0'/>
      <enumerator name='value_of_HD_ANSWER_YES_' value='1'/>
      <enumerator name='value_of_HD_BODY_DYNAMIC' value='0'/>
      <enumerator name='value_of_HD_BODY_KINEMATIC' value='1'/>
      <enumerator name='value_of_HD_BODY_STATIC' value='2'/>
      <enumerator name='value_of_HD_BUTTON_NONE' value='0'/>
      <enumerator name='value_of_HD_CATALOG_JSON' value='1'/>
      <enumerator name='value_of_HD_CATALOG_SCHEMA' value='2'/>
      <enumerator name='value_of_HD_CATALOG_TEXT' value='0'/>
      <enumerator name='value_of_HD_DAMAGE_KINDS' value='8'/>
      <enumerator name='value_of_HD_DEFAULT_MAX_DEPTH' value='256'/>
      <enumerator name='value_of_HD_DEFAULT_MAX_SCENE_BYTES' value='536870912'/>
      <enumerator name='value_of_HD_DEFAULT_MAX_SCENE_DEPTH' value='200'/>
      <enumerator name='value_of_HD_DEFAULT_MAX_SCENE_OBJECTS' value='4000000'/>
      <enumerator name='value_of_HD_ERROR_AMBIGUOUS' value='15'/>
      <enumerator name='value_of_HD_ERROR_ARGUMENT_COUNT' value='6'/>
      <enumerator name='value_of_HD_ERROR_CLASS_CONFLICT' value='9'/>
      <enumerator name='value_of_HD_ERROR_CYCLE' value='14'/>
      <enumerator name='value_of_HD_ERROR_DEAD' value='3'/>
      <enumerator name='value_of_HD_ERROR_DEVICE' value='22'/>
      <enumerator name='value_of_HD_ERROR_FILE' value='21'/>
      <enumerator name='value_of_HD_ERROR_INVALID' value='2'/>
      <enumerator name='value_of_HD_ERROR_LIMIT' value='19'/>
      <enumerator name='value_of_HD_ERROR_NOT_ATTACHED' value='12'/>
      <enumerator name='value_of_HD_ERROR_NO_RESPONDER' value='5'/>
      <enumerator name='value_of_HD_ERROR_OUT_OF_MEMORY' value='1'/>
      <enumerator name='value_of_HD_ERROR_READ_ONLY' value='16'/>
      <enumerator name='value_of_HD_ERROR_REQUIREMENT' value='13'/>
      <enumerator name='value_of_HD_ERROR_SELECTOR_CONFLICT' value='8'/>
      <enumerator name='value_of_HD_ERROR_SET_UP' value='10'/>
      <enumerator name='value_of_HD_ERROR_SYNTAX' value='17'/>
      <enumerator name='value_of_HD_ERROR_TOO_DEEP' value='11'/>
      <enumerator name='value_of_HD_ERROR_TYPE' value='7'/>
      <enumerator name='value_of_HD_ERROR_UNKNOWN_NAME' value='4'/>
      <enumerator name='value_of_HD_ERROR_VERSION' value='18'/>
      <enumerator name='value_of_HD_INLINE_COMPONENTS_' value='3'/>
      <enumerator name='value_of_HD_INVOCATION_CAPACITY' value='192'/>
      <enumerator name='value_of_HD_KEY_ALT' value='138'/>
      <enumerator name='value_of_HD_KEY_BACKSPACE' value='131'/>
      <enumerator name='value_of_HD_KEY_CONTROL' value='137'/>
      <enumerator name='value_of_HD_KEY_DELETE' value='140'/>
      <enumerator name='value_of_HD_KEY_DOWN' value='135'/>
      <enumerator name='value_of_HD_KEY_END' value='142'/>
      <enumerator name='value_of_HD_KEY_ENTER' value='129'/>
      <enumerator name='value_of_HD_KEY_ESCAPE' value='128'/>
      <enumerator name='value_of_HD_KEY_F1' value='145'/>
      <enumerator name='value_of_HD_KEY_F10' value='154'/>
      <enumerator name='value_of_HD_KEY_F11' value='155'/>
      <enumerator name='value_of_HD_KEY_F12' value='156'/>
      <enumerator name='value_of_HD_KEY_F2' value='146'/>
      <enumerator name='value_of_HD_KEY_F3' value='147'/>
      <enumerator name='value_of_HD_KEY_F4' value='148'/>
      <enumerator name='value_of_HD_KEY_F5' value='149'/>
      <enumerator name='value_of_HD_KEY_F6' value='150'/>
      <enumerator name='value_of_HD_KEY_F7' value='151'/>
      <enumerator name='value_of_HD_KEY_F8' value='152'/>
      <enumerator name='value_of_HD_KEY_F9' value='153'/>
      <enumerator name='value_of_HD_KEY_HOME' value='141'/>
      <enumerator name='value_of_HD_KEY_INSERT' value='139'/>
      <enumerator name='value_of_HD_KEY_KEYPAD_0' value='157'/>
      <enumerator name='value_of_HD_KEY_LEFT' value='132'/>
      <enumerator name='value_of_HD_KEY_PAGE_DOWN' value='144'/>
      <enumerator name='value_of_HD_KEY_PAGE_UP' value='143'/>
      <enumerator name='value_of_HD_KEY_RIGHT' value='133'/>
      <enumerator name='value_of_HD_KEY_SHIFT' value='136'/>
      <enumerator name='value_of_HD_KEY_SPACE' value='32'/>
      <enumerator name='value_of_HD_KEY_TAB' value='130'/>
      <enumerator name='value_of_HD_KEY_UP' value='134'/>
      <enumerator name='value_of_HD_MAX_ACTION_BUTTONS' value='12'/>
      <enumerator name='value_of_HD_MAX_ARGUMENTS' value='8'/>
      <enumerator name='value_of_HD_MAX_BUTTONS' value='256'/>
      <enumerator name='value_of_HD_MAX_CORNERS' value='12'/>
      <enumerator name='value_of_HD_MAX_LAPS' value='100'/>
      <enumerator name='value_of_HD_MAX_PARTICLES' value='100000'/>
      <enumerator name='value_of_HD_MAX_POINTS' value='32'/>
      <enumerator name='value_of_HD_MESH_CUBE' value='0'/>
      <enumerator name='value_of_HD_MESH_QUAD' value='1'/>
      <enumerator name='value_of_HD_MESH_SPHERE' value='2'/>
      <enumerator name='value_of_HD_MIX_RATE' value='44100'/>
      <enumerator name='value_of_HD_MOUSE_LEFT' value='167'/>
      <enumerator name='value_of_HD_MOUSE_MIDDLE' value='169'/>
      <enumerator name='value_of_HD_MOUSE_RIGHT' value='168'/>
      <enumerator name='value_of_HD_OK' value='0'/>
      <enumerator name='value_of_HD_PAD_A' value='170'/>
      <enumerator name='value_of_HD_PAD_B' value='171'/>
      <enumerator name='value_of_HD_PAD_BACK' value='176'/>
      <enumerator name='value_of_HD_PAD_DOWN' value='180'/>
      <enumerator name='value_of_HD_PAD_LEFT' value='181'/>
      <enumerator name='value_of_HD_PAD_LEFT_BUMPER' value='174'/>
      <enumerator name='value_of_HD_PAD_LEFT_TRIGGER' value='190'/>
      <enumerator name='value_of_HD_PAD_RIGHT' value='179'/>
      <enumerator name='value_of_HD_PAD_RIGHT_BUMPER' value='175'/>
      <enumerator name='value_of_HD_PAD_RIGHT_TRIGGER' value='191'/>
      <enumerator name='value_of_HD_PAD_START' value='177'/>
      <enumerator name='value_of_HD_PAD_UP' value='178'/>
      <enumerator name='value_of_HD_PAD_X' value='172'/>
      <enumerator name='value_of_HD_PAD_Y' value='173'/>
      <enumerator name='value_of_HD_PHASE_COLLIDER' value='100'/>
      <enumerator name='value_of_HD_PHASE_HOST' value='-200'/>
      <enumerator name='value_of_HD_PHASE_INPUT' value='-100'/>
      <enumerator name='value_of_HD_PHASE_LOGIC' value='0'/>
      <enumerator name='value_of_HD_PHASE_RENDER' value='300'/>
      <enumerator name='value_of_HD_PHASE_TRANSFORM' value='200'/>
      <enumerator name='value_of_HD_PROPERTY_ASSET' value='8'/>
      <enumerator name='value_of_HD_PROPERTY_COMPUTED' value='16'/>
      <enumerator name='value_of_HD_PROPERTY_HIDDEN' value='2'/>
      <enumerator name='value_of_HD_PROPERTY_READ_ONLY' value='1'/>
      <enumerator name='value_of_HD_PROPERTY_UNSAVED' value='4'/>
      <enumerator name='value_of_HD_RIGHT_STICK_DOWN' value='189'/>
      <enumerator name='value_of_HD_RIGHT_STICK_LEFT' value='186'/>
      <enumerator name='value_of_HD_RIGHT_STICK_RIGHT' value='187'/>
      <enumerator name='value_of_HD_RIGHT_STICK_UP' value='188'/>
      <enumerator name='value_of_HD_ROUTE_COMPONENT' value='1'/>
      <enumerator name='value_of_HD_ROUTE_DOWN' value='4'/>
      <enumerator name='value_of_HD_ROUTE_NEXT' value='2'/>
      <enumerator name='value_of_HD_ROUTE_OBJECT' value='0'/>
      <enumerator name='value_of_HD_ROUTE_SUPER' value='3'/>
      <enumerator name='value_of_HD_ROUTE_UP' value='5'/>
      <enumerator name='value_of_HD_SCENE_VERSION' value='1'/>
      <enumerator name='value_of_HD_SCREEN_HEIGHT' value='720'/>
      <enumerator name='value_of_HD_SHAPE_BOX' value='0'/>
      <enumerator name='value_of_HD_SHAPE_CIRCLE' value='1'/>
      <enumerator name='value_of_HD_SHAPE_POLYGON' value='2'/>
      <enumerator name='value_of_HD_SLOT_PAGE_BITS_' value='9'/>
      <enumerator name='value_of_HD_STICK_DOWN' value='185'/>
      <enumerator name='value_of_HD_STICK_LEFT' value='182'/>
      <enumerator name='value_of_HD_STICK_RIGHT' value='183'/>
      <enumerator name='value_of_HD_STICK_UP' value='184'/>
      <enumerator name='value_of_HD_TRACE_BEGIN' value='0'/>
      <enumerator name='value_of_HD_TRACE_END' value='1'/>
      <enumerator name='value_of_HD_TRACE_UNANSWERED' value='2'/>
      <enumerator name='value_of_HD_TYPE_BOOL' value='1'/>
      <enumerator name='value_of_HD_TYPE_COLOR' value='12'/>
      <enumerator name='value_of_HD_TYPE_FLOAT' value='4'/>
      <enumerator name='value_of_HD_TYPE_INT' value='2'/>
      <enumerator name='value_of_HD_TYPE_MAT3' value='13'/>
      <enumerator name='value_of_HD_TYPE_MAT4' value='14'/>
      <enumerator name='value_of_HD_TYPE_OBJECT' value='7'/>
      <enumerator name='value_of_HD_TYPE_POINTER' value='6'/>
      <enumerator name='value_of_HD_TYPE_QUAT' value='11'/>
      <enumerator name='value_of_HD_TYPE_STRING' value='5'/>
      <enumerator name='value_of_HD_TYPE_STRUCT' value='15'/>
      <enumerator name='value_of_HD_TYPE_UINT' value='3'/>
      <enumerator name='value_of_HD_TYPE_VALUE' value='16'/>
      <enumerator name='value_of_HD_TYPE_VEC2' value='8'/>
      <enumerator name='value_of_HD_TYPE_VEC3' value='9'/>
      <enumerator name='value_of_HD_TYPE_VEC4' value='10'/>
      <enumerator name='value_of_HD_TYPE_VOID' value='0'/>
      <enumerator name='value_of_HD_VALUE_CAPACITY' value='64'/>
      <enumerator name='value_of_HD_WARNING' value='20'/>
    </enum-decl>
    <enum-decl name='hd_body_type' id='282e357a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_BODY_DYNAMIC' value='0'/>
      <enumerator name='HD_BODY_KINEMATIC' value='1'/>
      <enumerator name='HD_BODY_STATIC' value='2'/>
    </enum-decl>
    <enum-decl name='hd_button' id='4a768045'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_BUTTON_NONE' value='0'/>
      <enumerator name='HD_KEY_SPACE' value='32'/>
      <enumerator name='HD_KEY_ESCAPE' value='128'/>
      <enumerator name='HD_KEY_ENTER' value='129'/>
      <enumerator name='HD_KEY_TAB' value='130'/>
      <enumerator name='HD_KEY_BACKSPACE' value='131'/>
      <enumerator name='HD_KEY_LEFT' value='132'/>
      <enumerator name='HD_KEY_RIGHT' value='133'/>
      <enumerator name='HD_KEY_UP' value='134'/>
      <enumerator name='HD_KEY_DOWN' value='135'/>
      <enumerator name='HD_KEY_SHIFT' value='136'/>
      <enumerator name='HD_KEY_CONTROL' value='137'/>
      <enumerator name='HD_KEY_ALT' value='138'/>
      <enumerator name='HD_KEY_INSERT' value='139'/>
      <enumerator name='HD_KEY_DELETE' value='140'/>
      <enumerator name='HD_KEY_HOME' value='141'/>
      <enumerator name='HD_KEY_END' value='142'/>
      <enumerator name='HD_KEY_PAGE_UP' value='143'/>
      <enumerator name='HD_KEY_PAGE_DOWN' value='144'/>
      <enumerator name='HD_KEY_F1' value='145'/>
      <enumerator name='HD_KEY_F2' value='146'/>
      <enumerator name='HD_KEY_F3' value='147'/>
      <enumerator name='HD_KEY_F4' value='148'/>
      <enumerator name='HD_KEY_F5' value='149'/>
      <enumerator name='HD_KEY_F6' value='150'/>
      <enumerator name='HD_KEY_F7' value='151'/>
      <enumerator name='HD_KEY_F8' value='152'/>
      <enumerator name='HD_KEY_F9' value='153'/>
      <enumerator name='HD_KEY_F10' value='154'/>
      <enumerator name='HD_KEY_F11' value='155'/>
      <enumerator name='HD_KEY_F12' value='156'/>
      <enumerator name='HD_KEY_KEYPAD_0' value='157'/>
      <enumerator name='HD_MOUSE_LEFT' value='167'/>
      <enumerator name='HD_MOUSE_RIGHT' value='168'/>
      <enumerator name='HD_MOUSE_MIDDLE' value='169'/>
      <enumerator name='HD_PAD_A' value='170'/>
      <enumerator name='HD_PAD_B' value='171'/>
      <enumerator name='HD_PAD_X' value='172'/>
      <enumerator name='HD_PAD_Y' value='173'/>
      <enumerator name='HD_PAD_LEFT_BUMPER' value='174'/>
      <enumerator name='HD_PAD_RIGHT_BUMPER' value='175'/>
      <enumerator name='HD_PAD_BACK' value='176'/>
      <enumerator name='HD_PAD_START' value='177'/>
      <enumerator name='HD_PAD_UP' value='178'/>
      <enumerator name='HD_PAD_RIGHT' value='179'/>
      <enumerator name='HD_PAD_DOWN' value='180'/>
      <enumerator name='HD_PAD_LEFT' value='181'/>
      <enumerator name='HD_STICK_LEFT' value='182'/>
      <enumerator name='HD_STICK_RIGHT' value='183'/>
      <enumerator name='HD_STICK_UP' value='184'/>
      <enumerator name='HD_STICK_DOWN' value='185'/>
      <enumerator name='HD_RIGHT_STICK_LEFT' value='186'/>
      <enumerator name='HD_RIGHT_STICK_RIGHT' value='187'/>
      <enumerator name='HD_RIGHT_STICK_UP' value='188'/>
      <enumerator name='HD_RIGHT_STICK_DOWN' value='189'/>
      <enumerator name='HD_PAD_LEFT_TRIGGER' value='190'/>
      <enumerator name='HD_PAD_RIGHT_TRIGGER' value='191'/>
      <enumerator name='HD_MAX_BUTTONS' value='256'/>
    </enum-decl>
    <enum-decl name='hd_catalog_format' id='9e485076'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_CATALOG_TEXT' value='0'/>
      <enumerator name='HD_CATALOG_JSON' value='1'/>
      <enumerator name='HD_CATALOG_SCHEMA' value='2'/>
    </enum-decl>
    <enum-decl name='hd_mesh' id='32fca688'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_MESH_CUBE' value='0'/>
      <enumerator name='HD_MESH_QUAD' value='1'/>
      <enumerator name='HD_MESH_SPHERE' value='2'/>
    </enum-decl>
    <enum-decl name='hd_route' id='8c446b02'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_ROUTE_OBJECT' value='0'/>
      <enumerator name='HD_ROUTE_COMPONENT' value='1'/>
      <enumerator name='HD_ROUTE_NEXT' value='2'/>
      <enumerator name='HD_ROUTE_SUPER' value='3'/>
      <enumerator name='HD_ROUTE_DOWN' value='4'/>
      <enumerator name='HD_ROUTE_UP' value='5'/>
    </enum-decl>
    <enum-decl name='hd_shape' id='1f349382'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_SHAPE_BOX' value='0'/>
      <enumerator name='HD_SHAPE_CIRCLE' value='1'/>
      <enumerator name='HD_SHAPE_POLYGON' value='2'/>
    </enum-decl>
    <enum-decl name='hd_status' id='cb724a93'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_OK' value='0'/>
      <enumerator name='HD_ERROR_OUT_OF_MEMORY' value='1'/>
      <enumerator name='HD_ERROR_INVALID' value='2'/>
      <enumerator name='HD_ERROR_DEAD' value='3'/>
      <enumerator name='HD_ERROR_UNKNOWN_NAME' value='4'/>
      <enumerator name='HD_ERROR_NO_RESPONDER' value='5'/>
      <enumerator name='HD_ERROR_ARGUMENT_COUNT' value='6'/>
      <enumerator name='HD_ERROR_TYPE' value='7'/>
      <enumerator name='HD_ERROR_SELECTOR_CONFLICT' value='8'/>
      <enumerator name='HD_ERROR_CLASS_CONFLICT' value='9'/>
      <enumerator name='HD_ERROR_SET_UP' value='10'/>
      <enumerator name='HD_ERROR_TOO_DEEP' value='11'/>
      <enumerator name='HD_ERROR_NOT_ATTACHED' value='12'/>
      <enumerator name='HD_ERROR_REQUIREMENT' value='13'/>
      <enumerator name='HD_ERROR_CYCLE' value='14'/>
      <enumerator name='HD_ERROR_AMBIGUOUS' value='15'/>
      <enumerator name='HD_ERROR_READ_ONLY' value='16'/>
      <enumerator name='HD_ERROR_SYNTAX' value='17'/>
      <enumerator name='HD_ERROR_VERSION' value='18'/>
      <enumerator name='HD_ERROR_LIMIT' value='19'/>
      <enumerator name='HD_WARNING' value='20'/>
      <enumerator name='HD_ERROR_FILE' value='21'/>
      <enumerator name='HD_ERROR_DEVICE' value='22'/>
    </enum-decl>
    <enum-decl name='hd_trace_moment' id='9278e8a7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='HD_TRACE_BEGIN' value='0'/>
      <enumerator name='HD_TRACE_END' value='1'/>
      <enumerator name='HD_TRACE_UNANSWERED' value='2'/>
    </enum-decl>
    <type-decl name='float' size-in-bits='32' id='a6c45d85'/>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='384' id='331dd20c'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='288' id='3a9f573f'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='2' type-id='a6c45d85' size-in-bits='512' id='a6f60ea5'>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
      <subrange length='4' type-id='f0981eeb' id='16fe7105'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a6c45d85' size-in-bits='256' id='c712af61'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='3d43ab88' size-in-bits='2048' id='caa5a8eb'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='5883148a' size-in-bits='5120' id='a3b393bf'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='ea34adb5' size-in-bits='768' id='b7252d9f'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='ea34adb5' size-in-bits='2048' id='e1ff9a9d'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <class-decl name='hd_address' size-in-bits='320' is-struct='yes' visibility='default' id='2123fed2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='route' type-id='32d3cdde' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='component' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='of_class' type-id='adae045f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_argument' size-in-bits='256' is-struct='yes' visibility='default' id='d22978b5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='a620720d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_attach_desc' size-in-bits='256' is-struct='yes' visibility='default' id='d034de15'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='values' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='has_phase' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='has_priority' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='phase' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='priority' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='ignores_requirements' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_audio' size-in-bits='128' is-struct='yes' visibility='default' id='029682b4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='in_memory' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='mixer_' type-id='a55c0de3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_audio_listener' size-in-bits='32' is-struct='yes' visibility='default' id='658f8585'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='volume' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_binding' size-in-bits='128' is-struct='yes' visibility='default' id='e33cda27'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world' type-id='d6bad6dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_binding_desc' size-in-bits='2688' is-struct='yes' visibility='default' id='badab9f9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='target' type-id='3d43ab88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='sources' type-id='caa5a8eb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='converter' type-id='c9096609' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2368'>
        <var-decl name='back' type-id='c9096609' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2432'>
        <var-decl name='two_way' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2440'>
        <var-decl name='on_read' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2448'>
        <var-decl name='waits' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2496'>
        <var-decl name='owner' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2624'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_camera' size-in-bits='448' is-struct='yes' visibility='default' id='866b2629'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='orthographic' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='field_of_view' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='near_plane' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='far_plane' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='follows' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='offset' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='follow_lag' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_canvas' size-in-bits='1280' is-struct='yes' visibility='default' id='be2388be'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='blend' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='view' type-id='e0ae56ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='projection' type-id='e0ae56ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='mesh_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='drawing_' type-id='32be6b32' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_class_desc' size-in-bits='1536' is-struct='yes' visibility='default' id='c75cc35a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type_name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='align' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='defaults' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='phase' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='priority' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='own_order' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='methods' type-id='e00dd186' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='method_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='base' type-id='ccf60f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='required' type-id='f84a9f63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='required_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='adds_required' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='776'>
        <var-decl name='is_service' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='784'>
        <var-decl name='is_unsaved' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='properties' type-id='f442253e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='property_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='events' type-id='09bbabf5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='event_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='set_up' type-id='c562b76a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='detached' type-id='efe1f206' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='clean_up' type-id='efe1f206' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='rebuild' type-id='c562b76a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='forward_to' type-id='dfbf4c83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='catch_all' type-id='5f9c7eed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='catches' type-id='bfe8f2c7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_class_source' size-in-bits='128' is-struct='yes' visibility='default' id='b698d0ca'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='define' type-id='371f1f60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_color' size-in-bits='128' is-struct='yes' visibility='default' id='df2bf6cd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='r' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='g' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='b' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='a' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_command' size-in-bits='256' is-struct='yes' visibility='default' id='8ff3edcb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='component' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='event' type-id='2d927e72' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_component' size-in-bits='384' is-struct='yes' visibility='default' id='981c2979'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='of_class' type-id='ccf60f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='phase' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='priority' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='enabled' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='attach_order' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_connection' size-in-bits='128' is-struct='yes' visibility='default' id='445125de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world' type-id='d6bad6dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_connection_desc' size-in-bits='5952' is-struct='yes' visibility='default' id='b61b904e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='command' type-id='b13b4c72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='to' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='component' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='function' type-id='c9096609' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='fixed' type-id='4f5a03fb' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5760'>
        <var-decl name='guard' type-id='c9096609' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5824'>
        <var-decl name='once' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='5888'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_custom' size-in-bits='192' is-struct='yes' visibility='default' id='61ee21e1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='callback' type-id='19fabfbc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_draft' size-in-bits='576' is-struct='yes' visibility='default' id='9691abe9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='outer' type-id='99975951' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='of_class' type-id='ccf60f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='options' type-id='372504cc' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_each_state' size-in-bits='128' is-struct='yes' visibility='default' id='03a175bd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='iterator' type-id='479a9a46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='started' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_end_of_arguments' size-in-bits='8' is-struct='yes' visibility='default' id='30793c9a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='unused' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_enumerator' size-in-bits='128' is-struct='yes' visibility='default' id='f5fbd0bc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_error' size-in-bits='128' is-struct='yes' visibility='default' id='d3df935c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='code' type-id='476321af' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='message' type-id='80f4b756' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_function' size-in-bits='192' is-struct='yes' visibility='default' id='aa6f92ee'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='signature' type-id='0ee2a455' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='signature_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='call' type-id='b5e0bbf0' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_gate' size-in-bits='256' is-struct='yes' visibility='default' id='4d7d0af5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='room' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='settle_at' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='slot_pages' type-id='4c3825ea' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='classes_by_key' type-id='c959d286' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='class_key_capacity' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_get_entry' size-in-bits='64' is-struct='yes' visibility='default' id='a9b00855'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_health' size-in-bits='416' is-struct='yes' visibility='default' id='a0dc29d0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='points' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='max_points' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='resistance' type-id='c712af61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='grace' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='grace_left' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='destroys_object' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_hooks_' size-in-bits='256' is-struct='yes' visibility='default' id='c84c8157'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='on_error' type-id='0ac282ba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocate' type-id='c9bbbd5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='release' type-id='242fa526' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_input' size-in-bits='832' is-struct='yes' visibility='default' id='72fb3d2e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='buttons' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='opposite' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='held' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='value' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='pointer' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='state_' type-id='8c19de31' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_input_state_' size-in-bits='576' is-struct='yes' visibility='default' id='8c19de31'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='buttons' type-id='9299d7f7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='count' type-id='002ac4a6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='first_opposite' type-id='002ac4a6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='values' type-id='331dd20c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='last_push' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='544'>
        <var-decl name='flips' type-id='f0981eec' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_invocation' size-in-bits='2048' is-struct='yes' visibility='default' id='913268d8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='hooks_' type-id='c84c8157' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='block_' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='block_size_' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='bytes_' type-id='1c9bb25c' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_kind_part' size-in-bits='128' is-struct='yes' visibility='default' id='53940570'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='source' type-id='829fb278' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_layout' size-in-bits='320' is-struct='yes' visibility='default' id='f6cd1cc4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='a620720d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='enumerators' type-id='cc911a5f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fields' type-id='f442253e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_lifetime' size-in-bits='64' is-struct='yes' visibility='default' id='b039f429'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_list' size-in-bits='384' is-struct='yes' visibility='default' id='66e123b6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world_' type-id='d6bad6dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='class_' type-id='ccf60f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='members_' type-id='24a07729' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count_' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='capacity_' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='loops_' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_list_loop' size-in-bits='256' is-struct='yes' visibility='default' id='91682589'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='list' type-id='6c1fc65c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='next' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='end' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='started' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_load_desc' size-in-bits='576' is-struct='yes' visibility='default' id='697760c2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='text' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='text_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='parent' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='replaces' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='328'>
        <var-decl name='is_strict' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='336'>
        <var-decl name='only_checks' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='max_bytes' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='max_objects' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='max_depth' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_loop' size-in-bits='768' is-struct='yes' visibility='default' id='48386668'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='paused' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='8'>
        <var-decl name='quit' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='16'>
        <var-decl name='lockstep' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='time_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='max_steps' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='last_frame' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='between_frames' type-id='fe7741a1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='frames' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='steps' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='lag_' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='steps_owed_' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='level_' type-id='9ecbcc9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='level_user_' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='level_due_' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='712'>
        <var-decl name='is_running_' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_mat3' size-in-bits='288' is-struct='yes' visibility='default' id='2a5fa0f1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='3a9f573f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_mat4' size-in-bits='512' is-struct='yes' visibility='default' id='2b5fa284'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='m' type-id='a6f60ea5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_animationEnded' size-in-bits='8' is-struct='yes' naming-typedef-id='8bed732f' visibility='default' id='530a14fc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_applyImpulse' size-in-bits='64' is-struct='yes' naming-typedef-id='b3b9833e' visibility='default' id='d866ca9d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='impulse' type-id='ea34adb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_beginFrame' size-in-bits='32' is-struct='yes' naming-typedef-id='5d431a3b' visibility='default' id='488c22ac'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='blend' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_beginStep' size-in-bits='8' is-struct='yes' naming-typedef-id='5a240488' visibility='default' id='01b38935'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_buttonChanged' size-in-bits='64' is-struct='yes' naming-typedef-id='5c58030b' visibility='default' id='d33c374e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='button' type-id='4e4ba631' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='value' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_contactBegan' size-in-bits='256' is-struct='yes' naming-typedef-id='d15c65d0' visibility='default' id='236f0c67'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='ea34adb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_contactEnded' size-in-bits='256' is-struct='yes' naming-typedef-id='8a230aa5' visibility='default' id='54008076'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='other' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='ea34adb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_damaged' size-in-bits='64' is-struct='yes' naming-typedef-id='965d73d8' visibility='default' id='8fce2b91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='amount' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_died' size-in-bits='8' is-struct='yes' naming-typedef-id='53bc9733' visibility='default' id='51f75218'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_emitParticles' size-in-bits='32' is-struct='yes' naming-typedef-id='4872e729' visibility='default' id='daf8e7b4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_endFrame' size-in-bits='8' is-struct='yes' naming-typedef-id='675238b7' visibility='default' id='78ee63b4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_expired' size-in-bits='8' is-struct='yes' naming-typedef-id='03c55fde' visibility='default' id='1dc92943'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_fired' size-in-bits='8' is-struct='yes' naming-typedef-id='620392f3' visibility='default' id='eff54276'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_heal' size-in-bits='32' is-struct='yes' naming-typedef-id='ba1e31c7' visibility='default' id='89ea8764'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='amount' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_hitPoints' size-in-bits='8' is-struct='yes' naming-typedef-id='8bb86dc1' visibility='default' id='52450078'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_outlivesLevel' size-in-bits='8' is-struct='yes' naming-typedef-id='de4d265c' visibility='default' id='aa91626d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_playSound' size-in-bits='8' is-struct='yes' naming-typedef-id='cbc08aae' visibility='default' id='e990d9d3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_pointerMoved' size-in-bits='64' is-struct='yes' naming-typedef-id='f9609c6d' visibility='default' id='3dbec26a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='ea34adb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_pollInput' size-in-bits='8' is-struct='yes' naming-typedef-id='179e0eb0' visibility='default' id='c6cc5549'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_pressed' size-in-bits='8' is-struct='yes' naming-typedef-id='60e104c1' visibility='default' id='4c6dccf8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_projectionMatrix' size-in-bits='32' is-struct='yes' naming-typedef-id='fd53d17d' visibility='default' id='376736ea'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='aspect' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_released' size-in-bits='8' is-struct='yes' naming-typedef-id='71a88612' visibility='default' id='bd89b0e5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_render' size-in-bits='8' is-struct='yes' naming-typedef-id='27a91c39' visibility='default' id='e68aaba6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_resetMatrices' size-in-bits='8' is-struct='yes' naming-typedef-id='f79404a0' visibility='default' id='650c9201'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_runSteps' size-in-bits='32' is-struct='yes' naming-typedef-id='d0fd2b3d' visibility='default' id='75a4c936'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_setColor' size-in-bits='128' is-struct='yes' naming-typedef-id='ca363716' visibility='default' id='13fa4245'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_setModelViewProjectionMatrix' size-in-bits='512' is-struct='yes' naming-typedef-id='dcd01431' visibility='default' id='10906f42'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='matrix' type-id='e0ae56ab' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_setNormalMatrix' size-in-bits='288' is-struct='yes' naming-typedef-id='395edda9' visibility='default' id='5c1f20f8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='matrix' type-id='e5ae5e8a' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_start' size-in-bits='8' is-struct='yes' naming-typedef-id='3e155a73' visibility='default' id='e4a5567a'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_startTimer' size-in-bits='8' is-struct='yes' naming-typedef-id='94a87428' visibility='default' id='cda948cb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_stopSound' size-in-bits='8' is-struct='yes' naming-typedef-id='a5f4ab58' visibility='default' id='c6f60371'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_stopTimer' size-in-bits='8' is-struct='yes' naming-typedef-id='c67653de' visibility='default' id='f85d7c6b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_takeDamage' size-in-bits='64' is-struct='yes' naming-typedef-id='3381c28f' visibility='default' id='47ba9d64'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='amount' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='kind' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_update' size-in-bits='32' is-struct='yes' naming-typedef-id='043fdc40' visibility='default' id='f27d84bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='dt' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_message_for_viewMatrix' size-in-bits='8' is-struct='yes' naming-typedef-id='e311d985' visibility='default' id='588d62de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='hd_none' type-id='a84c031d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_method_desc' size-in-bits='192' is-struct='yes' visibility='default' id='9a4909f9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='method' type-id='b5e0bbf0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='loop_' type-id='882145c8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_module_contents' size-in-bits='576' is-struct='yes' visibility='default' id='c8b01edd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='site_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='enter' type-id='83aa5509' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='sites' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='sites_end' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='classes' type-id='680318f3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='classes_end' type-id='680318f3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='functions' type-id='372f03e4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='functions_end' type-id='372f03e4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_mover' size-in-bits='192' is-struct='yes' visibility='default' id='606888ff'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='velocity' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='angular_velocity' type-id='e934ac22' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_object' size-in-bits='128' is-struct='yes' visibility='default' id='7a4e3fd1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='slot_' type-id='9ca91c84' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id_' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_particles' size-in-bits='896' is-struct='yes' visibility='default' id='680e6fc5'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='burst' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='life' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='speed' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='spread' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='area' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='gravity' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='end_size' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='end_color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='order' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='cloud_' type-id='90a8d4e7' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_pen' size-in-bits='704' is-struct='yes' visibility='default' id='6ac636fd'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='matrix' type-id='e0ae56ab' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='order' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='on_screen' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_physics' size-in-bits='1536' is-struct='yes' visibility='default' id='ebb1cc5b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='4468571e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='shape' type-id='853032e6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='radius' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='corners' type-id='b7252d9f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='928'>
        <var-decl name='corner_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='offset' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='mass' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1056'>
        <var-decl name='friction' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='bounce' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1120'>
        <var-decl name='gravity_scale' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='fixed_rotation' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1160'>
        <var-decl name='sensor' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1184'>
        <var-decl name='layers' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1248'>
        <var-decl name='velocity' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1312'>
        <var-decl name='angular_velocity' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='position' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='angle' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='body_' type-id='4b9e3644' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_polyline' size-in-bits='2304' is-struct='yes' visibility='default' id='884ed74e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='points' type-id='e1ff9a9d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='point_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='closed' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='width' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2144'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2272'>
        <var-decl name='order' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_posted' size-in-bits='320' is-struct='yes' visibility='default' id='b3ddfb1d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='message' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_property' size-in-bits='256' is-struct='yes' visibility='default' id='bf0aa52f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='component' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='index' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_property_desc' size-in-bits='704' is-struct='yes' visibility='default' id='77ccb4e1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='type' type-id='a620720d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='length' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='f0981eec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='layout' type-id='15a42f1f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='counted_by' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='former_names' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='get' type-id='589ac288' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='set' type-id='c1670a24' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_property_list' size-in-bits='128' is-struct='yes' visibility='default' id='1ba1cfd8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='items' type-id='f442253e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_quat' size-in-bits='128' is-struct='yes' visibility='default' id='d3037179'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_ray_hit' size-in-bits='320' is-struct='yes' visibility='default' id='e0a74c1c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='point' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='normal' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fraction' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_render' size-in-bits='320' is-struct='yes' visibility='default' id='b881f30e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='mesh' type-id='dcaaf77c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='own_mesh' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='given_' type-id='4d9f2ea2' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_run_' size-in-bits='384' is-struct='yes' visibility='default' id='1746392c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='components' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='owners' type-id='a6798dcc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='slot_pages' type-id='8a39c8ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bits' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='interrupted' type-id='c894953d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_save_desc' size-in-bits='320' is-struct='yes' visibility='default' id='16b32059'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='path' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='root' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='write' type-id='ced2e22a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_selector_site' size-in-bits='704' is-struct='yes' visibility='default' id='d9c018fb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='signature_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='signature' type-id='0c22642d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_send_entry' size-in-bits='256' is-struct='yes' visibility='default' id='c82aae53'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='direct_key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='index' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='method' type-id='a1de7612' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='plan' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='key' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='answer' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_signature' size-in-bits='512' is-struct='yes' visibility='default' id='ac88ccf0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='is_event' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='result' type-id='a620720d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='arguments' type-id='ddf63da4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='argument_count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='message_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='message_align' type-id='b59d7dce' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_slot' size-in-bits='512' is-struct='yes' visibility='default' id='79dfc7de'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='table' type-id='4841c614' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='components' type-id='63e171df' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='send_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='has_links' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='details' type-id='8a420e9e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='inline_components' type-id='20b03b60' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_sound' size-in-bits='320' is-struct='yes' visibility='default' id='219998f1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='file' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='volume' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='pitch' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='repeats' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='136'>
        <var-decl name='positional' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reach' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='starts' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='200'>
        <var-decl name='has_started_' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='voice_' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_space' size-in-bits='64' is-struct='yes' visibility='default' id='8eb1c3d4'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gravity' type-id='ea34adb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_sprite' size-in-bits='768' is-struct='yes' visibility='default' id='51e8b0db'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='image' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='columns' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rows' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='frame' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='first_frame' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='frame_count' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='frame_rate' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='repeats' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='size' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='tile' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='offset' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='608'>
        <var-decl name='order' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='flipped' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='672'>
        <var-decl name='progress' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='image_index_' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_table' size-in-bits='384' is-struct='yes' visibility='default' id='f963b9ce'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='gate' type-id='6a611815' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='gets' type-id='fa2db655' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='get_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='send_mask' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='composition' type-id='92ca71b6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='older' type-id='4841c614' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_text' size-in-bits='512' is-struct='yes' visibility='default' id='2cdcdff1'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='text' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='height' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='color' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='align' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='on_screen' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='anchor' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='offset' type-id='ea34adb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='order' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_ticket' size-in-bits='128' is-struct='yes' visibility='default' id='1770f82e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='world' type-id='d6bad6dc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='number' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_timer' size-in-bits='128' is-struct='yes' visibility='default' id='530111eb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='interval' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='repeats' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='40'>
        <var-decl name='running' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='elapsed' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_trace' size-in-bits='448' is-struct='yes' visibility='default' id='fdfbf907'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='moment' type-id='de205a03' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='object' type-id='02cc597a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='component' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='of_class' type-id='adae045f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='selector' type-id='2d927e72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='message' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_transform' size-in-bits='576' is-struct='yes' visibility='default' id='dc5854a2'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='rotation' type-id='9346f3de' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='scale' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='blends' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='previous_position_' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='previous_rotation_' type-id='9346f3de' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_type' size-in-bits='128' is-struct='yes' visibility='default' id='f0785dba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='align' type-id='149c6638' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='tag' type-id='149c6638' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_value' size-in-bits='640' is-struct='yes' visibility='default' id='40cc1a43'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='type' type-id='a620720d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='data_' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_values' size-in-bits='5184' is-struct='yes' visibility='default' id='314d3990'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='count' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='values' type-id='a3b393bf' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_vec2' size-in-bits='64' is-struct='yes' visibility='default' id='cd1a98c6'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_vec3' size-in-bits='96' is-struct='yes' visibility='default' id='ce1a9a59'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_vec4' size-in-bits='128' is-struct='yes' visibility='default' id='cf1a9bec'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='x' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='y' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='z' type-id='a6c45d85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='w' type-id='a6c45d85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_vertex' size-in-bits='192' is-struct='yes' visibility='default' id='671c9748'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='position' type-id='e934ac22' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='normal' type-id='e934ac22' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_visitor_entry' size-in-bits='128' is-struct='yes' visibility='default' id='dce01133'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='of_class' type-id='adae045f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='visit' type-id='9b3a57a4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_window' size-in-bits='448' is-struct='yes' visibility='default' id='e27bfe16'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='title' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='width' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='height' type-id='95e97e5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='background' type-id='6cef5818' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='escape_quits' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='264'>
        <var-decl name='ignores_input' type-id='c894953d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='draw_calls' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='native_' type-id='76dde680' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='hd_world_desc' size-in-bits='320' is-struct='yes' visibility='default' id='86db5016'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='on_error' type-id='0ac282ba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='allocate' type-id='c9bbbd5e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='release' type-id='242fa526' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='max_depth' type-id='95e97e5e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint16_t' type-id='f0981eed' id='253c2d2a'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='hd_address' type-id='2123fed2' id='99218c13'/>
    <typedef-decl name='hd_argument' type-id='d22978b5' id='7add1df6'/>
    <typedef-decl name='hd_attach_desc' type-id='d034de15' id='372504cc'/>
    <typedef-decl name='hd_audio' type-id='029682b4' id='e394b159'/>
    <typedef-decl name='hd_binding' type-id='e33cda27' id='77ccc322'/>
    <typedef-decl name='hd_binding_desc' type-id='badab9f9' id='7fe8efd2'/>
    <typedef-decl name='hd_body_type' type-id='282e357a' id='4468571e'/>
    <typedef-decl name='hd_button' type-id='4a768045' id='4e4ba631'/>
    <typedef-decl name='hd_canvas' type-id='be2388be' id='a0a2b031'/>
    <typedef-decl name='hd_catalog_format' type-id='9e485076' id='72005a12'/>
    <typedef-decl name='hd_class' type-id='2daf3fca' id='d83498bf'/>
    <typedef-decl name='hd_class_desc' type-id='c75cc35a' id='b16fb491'/>
    <typedef-decl name='hd_color' type-id='df2bf6cd' id='6cef5818'/>
    <typedef-decl name='hd_command' type-id='8ff3edcb' id='b13b4c72'/>
    <typedef-decl name='hd_component' type-id='981c2979' id='57c93ba0'/>
    <typedef-decl name='hd_connection' type-id='445125de' id='08854d99'/>
    <typedef-decl name='hd_connection_desc' type-id='b61b904e' id='e6951ef3'/>
    <typedef-decl name='hd_custom' type-id='61ee21e1' id='5731062e'/>
    <typedef-decl name='hd_custom_callback' type-id='53d64d39' id='19fabfbc'/>
    <typedef-decl name='hd_enumerator' type-id='f5fbd0bc' id='5c54719f'/>
    <typedef-decl name='hd_error' type-id='d3df935c' id='353cf211'/>
    <typedef-decl name='hd_function' type-id='aa6f92ee' id='81507609'/>
    <typedef-decl name='hd_invocation' type-id='913268d8' id='25d66e33'/>
    <typedef-decl name='hd_iterator' type-id='51bb3ac0' id='f1be560f'/>
    <typedef-decl name='hd_layout' type-id='f6cd1cc4' id='3e8adebf'/>
    <typedef-decl name='hd_level' type-id='fe7741a1' id='9ecbcc9d'/>
    <typedef-decl name='hd_list' type-id='66e123b6' id='646e4241'/>
    <typedef-decl name='hd_load_desc' type-id='697760c2' id='55128063'/>
    <typedef-decl name='hd_loop' type-id='48386668' id='35609f2b'/>
    <typedef-decl name='hd_mat3' type-id='2a5fa0f1' id='e5ae5e8a'/>
    <typedef-decl name='hd_mat4' type-id='2b5fa284' id='e0ae56ab'/>
    <typedef-decl name='hd_mesh' type-id='32fca688' id='dcaaf77c'/>
    <typedef-decl name='hd_message_for_animationEnded' type-id='530a14fc' id='8bed732f'/>
    <typedef-decl name='hd_message_for_applyImpulse' type-id='d866ca9d' id='b3b9833e'/>
    <typedef-decl name='hd_message_for_beginFrame' type-id='488c22ac' id='5d431a3b'/>
    <typedef-decl name='hd_message_for_beginStep' type-id='01b38935' id='5a240488'/>
    <typedef-decl name='hd_message_for_buttonChanged' type-id='d33c374e' id='5c58030b'/>
    <typedef-decl name='hd_message_for_contactBegan' type-id='236f0c67' id='d15c65d0'/>
    <typedef-decl name='hd_message_for_contactEnded' type-id='54008076' id='8a230aa5'/>
    <typedef-decl name='hd_message_for_damaged' type-id='8fce2b91' id='965d73d8'/>
    <typedef-decl name='hd_message_for_died' type-id='51f75218' id='53bc9733'/>
    <typedef-decl name='hd_message_for_emitParticles' type-id='daf8e7b4' id='4872e729'/>
    <typedef-decl name='hd_message_for_endFrame' type-id='78ee63b4' id='675238b7'/>
    <typedef-decl name='hd_message_for_expired' type-id='1dc92943' id='03c55fde'/>
    <typedef-decl name='hd_message_for_fired' type-id='eff54276' id='620392f3'/>
    <typedef-decl name='hd_message_for_heal' type-id='89ea8764' id='ba1e31c7'/>
    <typedef-decl name='hd_message_for_hitPoints' type-id='52450078' id='8bb86dc1'/>
    <typedef-decl name='hd_message_for_outlivesLevel' type-id='aa91626d' id='de4d265c'/>
    <typedef-decl name='hd_message_for_playSound' type-id='e990d9d3' id='cbc08aae'/>
    <typedef-decl name='hd_message_for_pointerMoved' type-id='3dbec26a' id='f9609c6d'/>
    <typedef-decl name='hd_message_for_pollInput' type-id='c6cc5549' id='179e0eb0'/>
    <typedef-decl name='hd_message_for_pressed' type-id='4c6dccf8' id='60e104c1'/>
    <typedef-decl name='hd_message_for_projectionMatrix' type-id='376736ea' id='fd53d17d'/>
    <typedef-decl name='hd_message_for_released' type-id='bd89b0e5' id='71a88612'/>
    <typedef-decl name='hd_message_for_render' type-id='e68aaba6' id='27a91c39'/>
    <typedef-decl name='hd_message_for_resetMatrices' type-id='650c9201' id='f79404a0'/>
    <typedef-decl name='hd_message_for_runSteps' type-id='75a4c936' id='d0fd2b3d'/>
    <typedef-decl name='hd_message_for_setColor' type-id='13fa4245' id='ca363716'/>
    <typedef-decl name='hd_message_for_setModelViewProjectionMatrix' type-id='10906f42' id='dcd01431'/>
    <typedef-decl name='hd_message_for_setNormalMatrix' type-id='5c1f20f8' id='395edda9'/>
    <typedef-decl name='hd_message_for_start' type-id='e4a5567a' id='3e155a73'/>
    <typedef-decl name='hd_message_for_startTimer' type-id='cda948cb' id='94a87428'/>
    <typedef-decl name='hd_message_for_stopSound' type-id='c6f60371' id='a5f4ab58'/>
    <typedef-decl name='hd_message_for_stopTimer' type-id='f85d7c6b' id='c67653de'/>
    <typedef-decl name='hd_message_for_takeDamage' type-id='47ba9d64' id='3381c28f'/>
    <typedef-decl name='hd_message_for_update' type-id='f27d84bb' id='043fdc40'/>
    <typedef-decl name='hd_message_for_viewMatrix' type-id='588d62de' id='e311d985'/>
    <typedef-decl name='hd_method' type-id='a1de7612' id='b5e0bbf0'/>
    <typedef-decl name='hd_method_desc' type-id='9a4909f9' id='4dbe1c78'/>
    <typedef-decl name='hd_module' type-id='1c8aa246' id='e23a555d'/>
    <typedef-decl name='hd_object' type-id='7a4e3fd1' id='02cc597a'/>
    <typedef-decl name='hd_pen' type-id='6ac636fd' id='1b6ef0b0'/>
    <typedef-decl name='hd_posted' type-id='b3ddfb1d' id='84378e86'/>
    <typedef-decl name='hd_property' type-id='bf0aa52f' id='3d43ab88'/>
    <typedef-decl name='hd_quat' type-id='d3037179' id='9346f3de'/>
    <typedef-decl name='hd_ray_hit' type-id='e0a74c1c' id='83ae22f5'/>
    <typedef-decl name='hd_route' type-id='8c446b02' id='32d3cdde'/>
    <typedef-decl name='hd_save_desc' type-id='16b32059' id='3df19f30'/>
    <typedef-decl name='hd_selector' type-id='a532fdff' id='fd2862bc'/>
    <typedef-decl name='hd_shape' type-id='1f349382' id='853032e6'/>
    <typedef-decl name='hd_signature' type-id='ac88ccf0' id='0c22642d'/>
    <typedef-decl name='hd_source_pointer_' type-id='829fb278' id='525937af'/>
    <typedef-decl name='hd_space' type-id='8eb1c3d4' id='1cc03c45'/>
    <typedef-decl name='hd_stand_in' type-id='92bb0b50' id='4aa84aeb'/>
    <typedef-decl name='hd_status' type-id='cb724a93' id='476321af'/>
    <typedef-decl name='hd_ticket' type-id='1770f82e' id='f22f5da5'/>
    <typedef-decl name='hd_trace' type-id='fdfbf907' id='846f5a6e'/>
    <typedef-decl name='hd_trace_moment' type-id='9278e8a7' id='de205a03'/>
    <typedef-decl name='hd_type' type-id='f0785dba' id='a620720d'/>
    <typedef-decl name='hd_value' type-id='40cc1a43' id='5883148a'/>
    <typedef-decl name='hd_values' type-id='314d3990' id='4f5a03fb'/>
    <typedef-decl name='hd_vec2' type-id='cd1a98c6' id='ea34adb5'/>
    <typedef-decl name='hd_vec3' type-id='ce1a9a59' id='e934ac22'/>
    <typedef-decl name='hd_vertex' type-id='671c9748' id='cb2d3d67'/>
    <typedef-decl name='hd_visitor_entry' type-id='dce01133' id='b475ac12'/>
    <typedef-decl name='hd_window' type-id='e27bfe16' id='e8fd089d'/>
    <typedef-decl name='hd_world' type-id='0b30bec6' id='3ad76053'/>
    <typedef-decl name='hd_world_desc' type-id='86db5016' id='8d240785'/>
    <typedef-decl name='hd_writer' type-id='7e98f945' id='ced2e22a'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <union-decl name='__anonymous_union__' size-in-bits='512' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='bytes' type-id='b1888bf8' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='borrowed' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='96' id='9299d7f7'>
      <subrange length='12' type-id='f0981eeb' id='84827bdc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='1536' id='1c9bb25c'>
      <subrange length='192' type-id='f0981eeb' id='3fea28a9'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='002ac4a6' size-in-bits='512' id='b1888bf8'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <type-decl name='unsigned short int' size-in-bits='16' id='f0981eed'/>
    <array-type-def dimensions='1' type-id='eaa32e2f' size-in-bits='192' id='20b03b60'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <pointer-type-def type-id='0ab205d0' size-in-bits='64' id='22f1ef12'/>
    <pointer-type-def type-id='182c3ad3' size-in-bits='64' id='1a7cdd57'/>
    <pointer-type-def type-id='bc3f5130' size-in-bits='64' id='210d530a'/>
    <pointer-type-def type-id='46274ffe' size-in-bits='64' id='300825a8'/>
    <pointer-type-def type-id='d9130969' size-in-bits='64' id='16d93525'/>
    <pointer-type-def type-id='279b835c' size-in-bits='64' id='90ccd5de'/>
    <pointer-type-def type-id='8d7693ad' size-in-bits='64' id='4d2cdaa9'/>
    <pointer-type-def type-id='a59f9c75' size-in-bits='64' id='53d64d39'/>
    <pointer-type-def type-id='b36ddcba' size-in-bits='64' id='4ea666ac'/>
    <pointer-type-def type-id='de51ec89' size-in-bits='64' id='461a7e15'/>
    <pointer-type-def type-id='44007763' size-in-bits='64' id='bfe8f2c7'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='2472dc34' size-in-bits='64' id='6d943c16'/>
    <pointer-type-def type-id='fe6ffeb5' size-in-bits='64' id='e883a351'/>
    <pointer-type-def type-id='4387d295' size-in-bits='64' id='639f0571'/>
    <pointer-type-def type-id='5ef6130f' size-in-bits='64' id='5ae610b3'/>
    <pointer-type-def type-id='e448eb0b' size-in-bits='64' id='8f40ec77'/>
    <qualified-type-def type-id='2123fed2' const='yes' id='26109ce3'/>
    <qualified-type-def type-id='99218c13' const='yes' id='26109ce4'/>
    <pointer-type-def type-id='26109ce3' size-in-bits='64' id='b526d06b'/>
    <pointer-type-def type-id='26109ce4' size-in-bits='64' id='b526d06c'/>
    <qualified-type-def type-id='7add1df6' const='yes' id='5066e266'/>
    <pointer-type-def type-id='5066e266' size-in-bits='64' id='ddf63da4'/>
    <qualified-type-def type-id='372504cc' const='yes' id='ab7dc9bc'/>
    <pointer-type-def type-id='ab7dc9bc' size-in-bits='64' id='8d045722'/>
    <qualified-type-def type-id='7fe8efd2' const='yes' id='2e539922'/>
    <pointer-type-def type-id='2e539922' size-in-bits='64' id='f599e798'/>
    <qualified-type-def type-id='a0a2b031' const='yes' id='954c8701'/>
    <pointer-type-def type-id='954c8701' size-in-bits='64' id='3278c8b1'/>
    <qualified-type-def type-id='d83498bf' const='yes' id='b669e1af'/>
    <pointer-type-def type-id='b669e1af' size-in-bits='64' id='adae045f'/>
    <qualified-type-def type-id='b16fb491' const='yes' id='c69f4a61'/>
    <pointer-type-def type-id='c69f4a61' size-in-bits='64' id='f7c1f411'/>
    <pointer-type-def type-id='bc341aba' size-in-bits='64' id='38f5c7fc'/>
    <qualified-type-def type-id='e6951ef3' const='yes' id='b3854103'/>
    <pointer-type-def type-id='b3854103' size-in-bits='64' id='c3c5938b'/>
    <qualified-type-def type-id='5c54719f' const='yes' id='23c033af'/>
    <pointer-type-def type-id='23c033af' size-in-bits='64' id='cc911a5f'/>
    <qualified-type-def type-id='353cf211' const='yes' id='31097621'/>
    <pointer-type-def type-id='31097621' size-in-bits='64' id='3ce4d351'/>
    <qualified-type-def type-id='81507609' const='yes' id='42472b59'/>
    <pointer-type-def type-id='42472b59' size-in-bits='64' id='c9096609'/>
    <pointer-type-def type-id='edf66683' size-in-bits='64' id='6b315327'/>
    <pointer-type-def type-id='01f0e89a' size-in-bits='64' id='3e37f0d4'/>
    <qualified-type-def type-id='c9096609' const='yes' id='796feb26'/>
    <pointer-type-def type-id='796feb26' size-in-bits='64' id='372f03e4'/>
    <qualified-type-def type-id='25d66e33' const='yes' id='ba8f1e43'/>
    <pointer-type-def type-id='ba8f1e43' size-in-bits='64' id='184cdf4b'/>
    <qualified-type-def type-id='53940570' const='yes' id='78321821'/>
    <pointer-type-def type-id='78321821' size-in-bits='64' id='41dbd951'/>
    <qualified-type-def type-id='3e8adebf' const='yes' id='d8d0c3ef'/>
    <pointer-type-def type-id='d8d0c3ef' size-in-bits='64' id='15a42f1f'/>
    <qualified-type-def type-id='646e4241' const='yes' id='710fb191'/>
    <pointer-type-def type-id='710fb191' size-in-bits='64' id='b6b4c961'/>
    <qualified-type-def type-id='55128063' const='yes' id='17006913'/>
    <pointer-type-def type-id='17006913' size-in-bits='64' id='6ea5a4bb'/>
    <qualified-type-def type-id='4dbe1c78' const='yes' id='bfad7408'/>
    <pointer-type-def type-id='bfad7408' size-in-bits='64' id='e00dd186'/>
    <qualified-type-def type-id='1b6ef0b0' const='yes' id='4a0a8e80'/>
    <pointer-type-def type-id='4a0a8e80' size-in-bits='64' id='389e959e'/>
    <qualified-type-def type-id='77ccb4e1' const='yes' id='fdb904a0'/>
    <pointer-type-def type-id='fdb904a0' size-in-bits='64' id='f442253e'/>
    <qualified-type-def type-id='1746392c' const='yes' id='640152ff'/>
    <pointer-type-def type-id='640152ff' size-in-bits='64' id='4315654f'/>
    <qualified-type-def type-id='3df19f30' const='yes' id='1d19a120'/>
    <pointer-type-def type-id='1d19a120' size-in-bits='64' id='d95882be'/>
    <qualified-type-def type-id='fd2862bc' const='yes' id='28c0d72c'/>
    <pointer-type-def type-id='28c0d72c' size-in-bits='64' id='2d927e72'/>
    <pointer-type-def type-id='4662441a' size-in-bits='64' id='efa0484c'/>
    <pointer-type-def type-id='5005d808' size-in-bits='64' id='54045a22'/>
    <pointer-type-def type-id='a7a01aad' size-in-bits='64' id='9c8b7bb9'/>
    <pointer-type-def type-id='69507236' size-in-bits='64' id='d04f94c0'/>
    <qualified-type-def type-id='2d927e72' const='yes' id='409a317d'/>
    <pointer-type-def type-id='409a317d' size-in-bits='64' id='09bbabf5'/>
    <qualified-type-def type-id='0c22642d' const='yes' id='f3ac135d'/>
    <pointer-type-def type-id='f3ac135d' size-in-bits='64' id='0ee2a455'/>
    <pointer-type-def type-id='1ed94ec5' size-in-bits='64' id='6a5b80b1'/>
    <pointer-type-def type-id='58c28c05' size-in-bits='64' id='4efd0051'/>
    <qualified-type-def type-id='525937af' const='yes' id='5d6740df'/>
    <pointer-type-def type-id='5d6740df' size-in-bits='64' id='fe8b41af'/>
    <qualified-type-def type-id='846f5a6e' const='yes' id='cd312e1e'/>
    <pointer-type-def type-id='cd312e1e' size-in-bits='64' id='386bbbdc'/>
    <qualified-type-def type-id='a620720d' const='yes' id='5ea7d9bd'/>
    <pointer-type-def type-id='5ea7d9bd' size-in-bits='64' id='993b88b5'/>
    <qualified-type-def type-id='5883148a' const='yes' id='fc19d63a'/>
    <pointer-type-def type-id='fc19d63a' size-in-bits='64' id='ecabfb30'/>
    <qualified-type-def type-id='ea34adb5' const='yes' id='77521b05'/>
    <pointer-type-def type-id='77521b05' size-in-bits='64' id='0540cafd'/>
    <qualified-type-def type-id='cb2d3d67' const='yes' id='0be67d37'/>
    <pointer-type-def type-id='0be67d37' size-in-bits='64' id='d8d6f4a7'/>
    <qualified-type-def type-id='b475ac12' const='yes' id='55bcdb82'/>
    <pointer-type-def type-id='55bcdb82' size-in-bits='64' id='a04dc978'/>
    <qualified-type-def type-id='3ad76053' const='yes' id='8d03c783'/>
    <pointer-type-def type-id='8d03c783' size-in-bits='64' id='a5f34f0b'/>
    <qualified-type-def type-id='8d240785' const='yes' id='1b0e7595'/>
    <pointer-type-def type-id='1b0e7595' size-in-bits='64' id='56c35bad'/>
    <qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
    <pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
    <pointer-type-def type-id='14787bff' size-in-bits='64' id='7af1f923'/>
    <pointer-type-def type-id='c2e7fb84' size-in-bits='64' id='402bcc7e'/>
    <pointer-type-def type-id='e6079fb9' size-in-bits='64' id='f05ca9dd'/>
    <pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
    <pointer-type-def type-id='2123fed2' size-in-bits='64' id='deaa7c60'/>
    <pointer-type-def type-id='d22978b5' size-in-bits='64' id='34de2d35'/>
    <pointer-type-def type-id='d034de15' size-in-bits='64' id='a3c1ce65'/>
    <pointer-type-def type-id='029682b4' size-in-bits='64' id='1831f2f2'/>
    <pointer-type-def type-id='e394b159' size-in-bits='64' id='1831f2f3'/>
    <pointer-type-def type-id='658f8585' size-in-bits='64' id='624de065'/>
    <pointer-type-def type-id='e33cda27' size-in-bits='64' id='3176f1af'/>
    <pointer-type-def type-id='badab9f9' size-in-bits='64' id='1e3ea941'/>
    <pointer-type-def type-id='7fe8efd2' size-in-bits='64' id='1e3ea942'/>
    <pointer-type-def type-id='63c9ea5e' size-in-bits='64' id='4b9e3644'/>
    <pointer-type-def type-id='866b2629' size-in-bits='64' id='f3801131'/>
    <pointer-type-def type-id='be2388be' size-in-bits='64' id='9e1b5634'/>
    <pointer-type-def type-id='a0a2b031' size-in-bits='64' id='9e1b5635'/>
    <pointer-type-def type-id='e999881a' size-in-bits='64' id='9bf9b124'/>
    <pointer-type-def type-id='d83498bf' size-in-bits='64' id='ccf60f08'/>
    <pointer-type-def type-id='e97bb3a8' size-in-bits='64' id='2d46a51a'/>
    <pointer-type-def type-id='148a18ff' size-in-bits='64' id='aecd22fb'/>
    <pointer-type-def type-id='2dd4c93e' size-in-bits='64' id='371f1f60'/>
    <pointer-type-def type-id='20375f78' size-in-bits='64' id='e8ae0962'/>
    <pointer-type-def type-id='7cb90481' size-in-bits='64' id='890a1615'/>
    <qualified-type-def type-id='ccf60f08' const='yes' id='c6d8ccdb'/>
    <pointer-type-def type-id='c6d8ccdb' size-in-bits='64' id='f84a9f63'/>
    <pointer-type-def type-id='ccf60f08' size-in-bits='64' id='c959d286'/>
    <pointer-type-def type-id='c75cc35a' size-in-bits='64' id='50104ab8'/>
    <pointer-type-def type-id='b16fb491' size-in-bits='64' id='50104ab9'/>
    <pointer-type-def type-id='b698d0ca' size-in-bits='64' id='829fb278'/>
    <qualified-type-def type-id='829fb278' const='yes' id='4f94a70b'/>
    <pointer-type-def type-id='4f94a70b' size-in-bits='64' id='680318f3'/>
    <pointer-type-def type-id='9658001f' size-in-bits='64' id='90a8d4e7'/>
    <pointer-type-def type-id='df2bf6cd' size-in-bits='64' id='ba5ce3cd'/>
    <pointer-type-def type-id='8ff3edcb' size-in-bits='64' id='364e83eb'/>
    <pointer-type-def type-id='981c2979' size-in-bits='64' id='42b44eb1'/>
    <pointer-type-def type-id='57c93ba0' size-in-bits='64' id='42b44eb2'/>
    <pointer-type-def type-id='da2bedf0' size-in-bits='64' id='92ca71b6'/>
    <pointer-type-def type-id='445125de' size-in-bits='64' id='aa4c1dc4'/>
    <pointer-type-def type-id='b61b904e' size-in-bits='64' id='99f8b5b4'/>
    <pointer-type-def type-id='e6951ef3' size-in-bits='64' id='99f8b5b5'/>
    <pointer-type-def type-id='61ee21e1' size-in-bits='64' id='d6155bd9'/>
    <pointer-type-def type-id='5731062e' size-in-bits='64' id='d6155bda'/>
    <pointer-type-def type-id='4299bce5' size-in-bits='64' id='da694c29'/>
    <pointer-type-def type-id='383fe9a8' size-in-bits='64' id='8a420e9e'/>
    <pointer-type-def type-id='9691abe9' size-in-bits='64' id='99975951'/>
    <pointer-type-def type-id='ec88c2b4' size-in-bits='64' id='32be6b32'/>
    <pointer-type-def type-id='03a175bd' size-in-bits='64' id='c7059add'/>
    <pointer-type-def type-id='30793c9a' size-in-bits='64' id='75278038'/>
    <pointer-type-def type-id='f5fbd0bc' size-in-bits='64' id='39496a7a'/>
    <pointer-type-def type-id='d3df935c' size-in-bits='64' id='7910e6ca'/>
    <pointer-type-def type-id='aa6f92ee' size-in-bits='64' id='21d2f674'/>
    <pointer-type-def type-id='4d7d0af5' size-in-bits='64' id='6a611815'/>
    <pointer-type-def type-id='a9b00855' size-in-bits='64' id='fa2db655'/>
    <pointer-type-def type-id='e542ec84' size-in-bits='64' id='4d9f2ea2'/>
    <pointer-type-def type-id='a0dc29d0' size-in-bits='64' id='1b83b1c6'/>
    <pointer-type-def type-id='c84c8157' size-in-bits='64' id='6db646ff'/>
    <pointer-type-def type-id='72fb3d2e' size-in-bits='64' id='d2af0c84'/>
    <pointer-type-def type-id='8c19de31' size-in-bits='64' id='46f79c09'/>
    <pointer-type-def type-id='913268d8' size-in-bits='64' id='d1abd15e'/>
    <pointer-type-def type-id='25d66e33' size-in-bits='64' id='d1abd15f'/>
    <pointer-type-def type-id='f1be560f' size-in-bits='64' id='479a9a46'/>
    <pointer-type-def type-id='91945f5c' size-in-bits='64' id='b45d2f6e'/>
    <pointer-type-def type-id='53940570' size-in-bits='64' id='f275f166'/>
    <pointer-type-def type-id='f6cd1cc4' size-in-bits='64' id='1e9e1fa2'/>
    <pointer-type-def type-id='b039f429' size-in-bits='64' id='e10fe4c1'/>
    <pointer-type-def type-id='66e123b6' size-in-bits='64' id='6c1fc65d'/>
    <pointer-type-def type-id='646e4241' size-in-bits='64' id='6c1fc65c'/>
    <pointer-type-def type-id='91682589' size-in-bits='64' id='09d0d871'/>
    <pointer-type-def type-id='697760c2' size-in-bits='64' id='fd92b2c0'/>
    <pointer-type-def type-id='48386668' size-in-bits='64' id='7e36e09e'/>
    <pointer-type-def type-id='35609f2b' size-in-bits='64' id='7e36e09f'/>
    <pointer-type-def type-id='eae1f550' size-in-bits='64' id='974efe3a'/>
    <pointer-type-def type-id='2a5fa0f1' size-in-bits='64' id='7b47d659'/>
    <pointer-type-def type-id='2b5fa284' size-in-bits='64' id='a14a50c2'/>
    <pointer-type-def type-id='8bed732f' size-in-bits='64' id='018a4f5a'/>
    <pointer-type-def type-id='b3b9833e' size-in-bits='64' id='470ccfcd'/>
    <pointer-type-def type-id='5d431a3b' size-in-bits='64' id='844aaf2a'/>
    <pointer-type-def type-id='5a240488' size-in-bits='64' id='dbf66d05'/>
    <pointer-type-def type-id='5c58030b' size-in-bits='64' id='679f3b04'/>
    <pointer-type-def type-id='d15c65d0' size-in-bits='64' id='f1ae9f6f'/>
    <pointer-type-def type-id='8a230aa5' size-in-bits='64' id='954f320c'/>
    <pointer-type-def type-id='965d73d8' size-in-bits='64' id='9c2aabc9'/>
    <pointer-type-def type-id='53bc9733' size-in-bits='64' id='7fb7bfae'/>
    <pointer-type-def type-id='4872e729' size-in-bits='64' id='25242992'/>
    <pointer-type-def type-id='675238b7' size-in-bits='64' id='bed973c2'/>
    <pointer-type-def type-id='03c55fde' size-in-bits='64' id='e7ac5d83'/>
    <pointer-type-def type-id='620392f3' size-in-bits='64' id='b70d101c'/>
    <pointer-type-def type-id='ba1e31c7' size-in-bits='64' id='20d87bb2'/>
    <pointer-type-def type-id='8bb86dc1' size-in-bits='64' id='2c3fa4fe'/>
    <pointer-type-def type-id='de4d265c' size-in-bits='64' id='911b402d'/>
    <pointer-type-def type-id='cbc08aae' size-in-bits='64' id='3f2ee6d3'/>
    <pointer-type-def type-id='f9609c6d' size-in-bits='64' id='458dd4f8'/>
    <pointer-type-def type-id='179e0eb0' size-in-bits='64' id='1ca484e1'/>
    <pointer-type-def type-id='60e104c1' size-in-bits='64' id='c95c3e4e'/>
    <pointer-type-def type-id='fd53d17d' size-in-bits='64' id='397767c8'/>
    <pointer-type-def type-id='71a88612' size-in-bits='64' id='92419e55'/>
    <pointer-type-def type-id='27a91c39' size-in-bits='64' id='477193fc'/>
    <pointer-type-def type-id='f79404a0' size-in-bits='64' id='d11f5b69'/>
    <pointer-type-def type-id='d0fd2b3d' size-in-bits='64' id='b41c1a2c'/>
    <pointer-type-def type-id='ca363716' size-in-bits='64' id='bf0d1d55'/>
    <pointer-type-def type-id='dcd01431' size-in-bits='64' id='38cc9c60'/>
    <pointer-type-def type-id='395edda9' size-in-bits='64' id='b260809e'/>
    <pointer-type-def type-id='3e155a73' size-in-bits='64' id='edad03e8'/>
    <pointer-type-def type-id='94a87428' size-in-bits='64' id='3885ed7b'/>
    <pointer-type-def type-id='a5f4ab58' size-in-bits='64' id='4a894d49'/>
    <pointer-type-def type-id='c67653de' size-in-bits='64' id='247644bb'/>
    <pointer-type-def type-id='3381c28f' size-in-bits='64' id='a09b9472'/>
    <pointer-type-def type-id='043fdc40' size-in-bits='64' id='c10d21eb'/>
    <pointer-type-def type-id='e311d985' size-in-bits='64' id='bb2c3324'/>
    <pointer-type-def type-id='9a4909f9' size-in-bits='64' id='51e229a1'/>
    <pointer-type-def type-id='e9896313' size-in-bits='64' id='a55c0de3'/>
    <pointer-type-def type-id='e23a555d' size-in-bits='64' id='51b0707c'/>
    <pointer-type-def type-id='27b99e97' size-in-bits='64' id='dc056563'/>
    <pointer-type-def type-id='c8b01edd' size-in-bits='64' id='4388097d'/>
    <pointer-type-def type-id='606888ff' size-in-bits='64' id='11ec2427'/>
    <pointer-type-def type-id='b502b712' size-in-bits='64' id='76dde680'/>
    <pointer-type-def type-id='7a4e3fd1' size-in-bits='64' id='24a0772a'/>
    <pointer-type-def type-id='02cc597a' size-in-bits='64' id='24a07729'/>
    <pointer-type-def type-id='680e6fc5' size-in-bits='64' id='92353d55'/>
    <pointer-type-def type-id='6ac636fd' size-in-bits='64' id='8fc35f1d'/>
    <pointer-type-def type-id='ebb1cc5b' size-in-bits='64' id='d6cf082b'/>
    <pointer-type-def type-id='884ed74e' size-in-bits='64' id='c0b6e474'/>
    <pointer-type-def type-id='b3ddfb1d' size-in-bits='64' id='bdb8b18d'/>
    <pointer-type-def type-id='84378e86' size-in-bits='64' id='bdb8b18e'/>
    <pointer-type-def type-id='bf0aa52f' size-in-bits='64' id='716e0a87'/>
    <pointer-type-def type-id='77ccb4e1' size-in-bits='64' id='f1ee1199'/>
    <pointer-type-def type-id='1ba1cfd8' size-in-bits='64' id='332c7dbe'/>
    <pointer-type-def type-id='d3037179' size-in-bits='64' id='cbb4bab1'/>
    <pointer-type-def type-id='e0a74c1c' size-in-bits='64' id='c9f6753a'/>
    <pointer-type-def type-id='b881f30e' size-in-bits='64' id='08add224'/>
    <pointer-type-def type-id='1746392c' size-in-bits='64' id='3c97c9ba'/>
    <pointer-type-def type-id='16b32059' size-in-bits='64' id='64466b11'/>
    <pointer-type-def type-id='d9c018fb' size-in-bits='64' id='daac0fbb'/>
    <pointer-type-def type-id='c82aae53' size-in-bits='64' id='dd202de3'/>
    <pointer-type-def type-id='ac88ccf0' size-in-bits='64' id='525f97c6'/>
    <pointer-type-def type-id='79dfc7de' size-in-bits='64' id='9ca91c84'/>
    <qualified-type-def type-id='9ca91c84' const='yes' id='50c46e4f'/>
    <pointer-type-def type-id='50c46e4f' size-in-bits='64' id='8a39c8ff'/>
    <pointer-type-def type-id='9ca91c84' size-in-bits='64' id='4c3825ea'/>
    <pointer-type-def type-id='219998f1' size-in-bits='64' id='6c240c79'/>
    <pointer-type-def type-id='8eb1c3d4' size-in-bits='64' id='3e064172'/>
    <pointer-type-def type-id='1cc03c45' size-in-bits='64' id='3e064173'/>
    <pointer-type-def type-id='d4255c4c' size-in-bits='64' id='0a460a26'/>
    <pointer-type-def type-id='51e8b0db' size-in-bits='64' id='3d771b1b'/>
    <pointer-type-def type-id='4aa84aeb' size-in-bits='64' id='4d5513f6'/>
    <pointer-type-def type-id='bd21294b' size-in-bits='64' id='5ede8edf'/>
    <pointer-type-def type-id='f963b9ce' size-in-bits='64' id='4841c614'/>
    <pointer-type-def type-id='2cdcdff1' size-in-bits='64' id='b1d1d8d9'/>
    <pointer-type-def type-id='1770f82e' size-in-bits='64' id='10f4c374'/>
    <pointer-type-def type-id='530111eb' size-in-bits='64' id='acf8392b'/>
    <pointer-type-def type-id='fdfbf907' size-in-bits='64' id='7f20fdef'/>
    <pointer-type-def type-id='dc5854a2' size-in-bits='64' id='4db4b860'/>
    <pointer-type-def type-id='f0785dba' size-in-bits='64' id='f35bf208'/>
    <pointer-type-def type-id='40cc1a43' size-in-bits='64' id='c58ea0d3'/>
    <pointer-type-def type-id='314d3990' size-in-bits='64' id='d621ba46'/>
    <pointer-type-def type-id='cd1a98c6' size-in-bits='64' id='b6fa63cc'/>
    <pointer-type-def type-id='ce1a9a59' size-in-bits='64' id='30fd6271'/>
    <pointer-type-def type-id='cf1a9bec' size-in-bits='64' id='56ffdcda'/>
    <pointer-type-def type-id='671c9748' size-in-bits='64' id='7a08d9fe'/>
    <pointer-type-def type-id='dce01133' size-in-bits='64' id='afb61fd3'/>
    <pointer-type-def type-id='e27bfe16' size-in-bits='64' id='1beddfac'/>
    <pointer-type-def type-id='e8fd089d' size-in-bits='64' id='1beddfad'/>
    <pointer-type-def type-id='3ad76053' size-in-bits='64' id='d6bad6dc'/>
    <pointer-type-def type-id='281ee519' size-in-bits='64' id='5463e3a5'/>
    <pointer-type-def type-id='eccd8e72' size-in-bits='64' id='a9a4c7cc'/>
    <pointer-type-def type-id='86db5016' size-in-bits='64' id='b79bd72c'/>
    <pointer-type-def type-id='276427e1' size-in-bits='64' id='1db260e5'/>
    <pointer-type-def type-id='98e1269f' size-in-bits='64' id='b690c623'/>
    <pointer-type-def type-id='2d158b53' size-in-bits='64' id='705382d7'/>
    <pointer-type-def type-id='0e6070f5' size-in-bits='64' id='96477a71'/>
    <pointer-type-def type-id='e36603c1' size-in-bits='64' id='e5a15975'/>
    <pointer-type-def type-id='a6c30c17' size-in-bits='64' id='993d13e3'/>
    <pointer-type-def type-id='b6f6bb5a' size-in-bits='64' id='6a331bd4'/>
    <pointer-type-def type-id='88011bd5' size-in-bits='64' id='38280761'/>
    <pointer-type-def type-id='0c17e0f3' size-in-bits='64' id='f4e0cf6f'/>
    <pointer-type-def type-id='bdacebf7' size-in-bits='64' id='1ad65ebb'/>
    <pointer-type-def type-id='29dafcf3' size-in-bits='64' id='56c1d74f'/>
    <pointer-type-def type-id='40cb9691' size-in-bits='64' id='84c360fd'/>
    <pointer-type-def type-id='bc056192' size-in-bits='64' id='353683b4'/>
    <pointer-type-def type-id='d0ae615d' size-in-bits='64' id='5bdb95d1'/>
    <pointer-type-def type-id='c578b085' size-in-bits='64' id='b5ad54e9'/>
    <pointer-type-def type-id='0b00117b' size-in-bits='64' id='7700273f'/>
    <pointer-type-def type-id='607d2551' size-in-bits='64' id='579ed905'/>
    <pointer-type-def type-id='ba9e58f0' size-in-bits='64' id='b2c5cf42'/>
    <pointer-type-def type-id='f38c8abb' size-in-bits='64' id='8fce111f'/>
    <pointer-type-def type-id='56dc38a2' size-in-bits='64' id='bd302b5c'/>
    <pointer-type-def type-id='cd1015c7' size-in-bits='64' id='f53a86c3'/>
    <pointer-type-def type-id='a9d92605' size-in-bits='64' id='a1f1b5c9'/>
    <pointer-type-def type-id='63232d7f' size-in-bits='64' id='22909a73'/>
    <pointer-type-def type-id='a47a4880' size-in-bits='64' id='129e276a'/>
    <pointer-type-def type-id='bf3fe2e5' size-in-bits='64' id='151c8441'/>
    <pointer-type-def type-id='96306617' size-in-bits='64' id='dfbf4c83'/>
    <pointer-type-def type-id='41fb5da3' size-in-bits='64' id='888d5b0f'/>
    <pointer-type-def type-id='547ef107' size-in-bits='64' id='d3aba9c3'/>
    <pointer-type-def type-id='5d86cc2c' size-in-bits='64' id='c04df026'/>
    <pointer-type-def type-id='d17db510' size-in-bits='64' id='a0f62f92'/>
    <pointer-type-def type-id='2f2a4e84' size-in-bits='64' id='54a3c2e6'/>
    <pointer-type-def type-id='71cc6646' size-in-bits='64' id='96d58808'/>
    <pointer-type-def type-id='5a0cc8dd' size-in-bits='64' id='b258ce59'/>
    <pointer-type-def type-id='64059f61' size-in-bits='64' id='7ea8f275'/>
    <pointer-type-def type-id='bc4a171e' size-in-bits='64' id='3aa06430'/>
    <pointer-type-def type-id='a77675c1' size-in-bits='64' id='ff7ccfdd'/>
    <pointer-type-def type-id='d8b136f2' size-in-bits='64' id='74394194'/>
    <pointer-type-def type-id='9e8d5109' size-in-bits='64' id='d59ed1cd'/>
    <pointer-type-def type-id='75e36a13' size-in-bits='64' id='d29f4347'/>
    <pointer-type-def type-id='ce1865f6' size-in-bits='64' id='13722888'/>
    <pointer-type-def type-id='cc4764f1' size-in-bits='64' id='41aee9d5'/>
    <pointer-type-def type-id='9df0c60e' size-in-bits='64' id='e1994940'/>
    <pointer-type-def type-id='5df00fa5' size-in-bits='64' id='83aa5509'/>
    <pointer-type-def type-id='6c1fa363' size-in-bits='64' id='fe3dc0ef'/>
    <pointer-type-def type-id='bc1c548f' size-in-bits='64' id='1066a67b'/>
    <pointer-type-def type-id='d1dbf624' size-in-bits='64' id='2a3b7706'/>
    <pointer-type-def type-id='a7064195' size-in-bits='64' id='772b06d9'/>
    <pointer-type-def type-id='9df7e6f3' size-in-bits='64' id='7be812e7'/>
    <pointer-type-def type-id='bcee3464' size-in-bits='64' id='9de7359e'/>
    <pointer-type-def type-id='69fb1a86' size-in-bits='64' id='a639cca0'/>
    <pointer-type-def type-id='fe6c6d15' size-in-bits='64' id='a2c0bf49'/>
    <pointer-type-def type-id='f0940d62' size-in-bits='64' id='a6e53b94'/>
    <pointer-type-def type-id='df3056b1' size-in-bits='64' id='cc45fbe5'/>
    <pointer-type-def type-id='152a7470' size-in-bits='64' id='de72458a'/>
    <pointer-type-def type-id='3e4007f8' size-in-bits='64' id='8ccb1afa'/>
    <pointer-type-def type-id='edcc530a' size-in-bits='64' id='fcfdf52c'/>
    <pointer-type-def type-id='35527c6f' size-in-bits='64' id='ba7d2c03'/>
    <pointer-type-def type-id='6a763194' size-in-bits='64' id='d0248f1e'/>
    <pointer-type-def type-id='7769342a' size-in-bits='64' id='19caaaac'/>
    <pointer-type-def type-id='ad8f07cf' size-in-bits='64' id='0620b0e3'/>
    <pointer-type-def type-id='68581db7' size-in-bits='64' id='6511830b'/>
    <pointer-type-def type-id='77783b1e' size-in-bits='64' id='aa708c58'/>
    <pointer-type-def type-id='9a6fb848' size-in-bits='64' id='c8fd50aa'/>
    <pointer-type-def type-id='7c148d15' size-in-bits='64' id='71820159'/>
    <pointer-type-def type-id='3fa87126' size-in-bits='64' id='d6c94060'/>
    <pointer-type-def type-id='2a120b48' size-in-bits='64' id='c562b76a'/>
    <pointer-type-def type-id='506523b2' size-in-bits='64' id='c1670a24'/>
    <pointer-type-def type-id='c8092a89' size-in-bits='64' id='71aac1fd'/>
    <pointer-type-def type-id='d2ba39f9' size-in-bits='64' id='e8477765'/>
    <pointer-type-def type-id='89f64834' size-in-bits='64' id='9ede8bb6'/>
    <pointer-type-def type-id='55de2461' size-in-bits='64' id='2c4c7175'/>
    <pointer-type-def type-id='8bf1be0a' size-in-bits='64' id='5c3f37b4'/>
    <pointer-type-def type-id='f3b45e87' size-in-bits='64' id='09267d23'/>
    <pointer-type-def type-id='8232981d' size-in-bits='64' id='b36ac121'/>
    <pointer-type-def type-id='8a960770' size-in-bits='64' id='c597b082'/>
    <pointer-type-def type-id='e48fa482' size-in-bits='64' id='f4af28ec'/>
    <pointer-type-def type-id='7b9225e6' size-in-bits='64' id='882145c8'/>
    <pointer-type-def type-id='0b365cab' size-in-bits='64' id='678ac1b7'/>
    <pointer-type-def type-id='ff463b78' size-in-bits='64' id='46819832'/>
    <pointer-type-def type-id='9e2e5597' size-in-bits='64' id='f7c8e9cb'/>
    <pointer-type-def type-id='9dd4b13b' size-in-bits='64' id='e9f06197'/>
    <pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
    <pointer-type-def type-id='d61b50b1' size-in-bits='64' id='7e98f945'/>
    <pointer-type-def type-id='63e2c3c2' size-in-bits='64' id='80981314'/>
    <pointer-type-def type-id='040c53ae' size-in-bits='64' id='21d94d80'/>
    <pointer-type-def type-id='5c9ea9f0' size-in-bits='64' id='0ac282ba'/>
    <pointer-type-def type-id='dca93109' size-in-bits='64' id='7f167e85'/>
    <pointer-type-def type-id='26dac69d' size-in-bits='64' id='1ee839c9'/>
    <pointer-type-def type-id='eff8fa22' size-in-bits='64' id='403c6654'/>
    <pointer-type-def type-id='02c3b6ec' size-in-bits='64' id='b5eec666'/>
    <pointer-type-def type-id='88162f08' size-in-bits='64' id='978eb5e2'/>
    <pointer-type-def type-id='157f0d72' size-in-bits='64' id='79a61c94'/>
    <pointer-type-def type-id='48aefb3f' size-in-bits='64' id='d7d6d573'/>
    <pointer-type-def type-id='907bce53' size-in-bits='64' id='83c6e5ef'/>
    <pointer-type-def type-id='3e97c6a5' size-in-bits='64' id='110ccdc1'/>
    <pointer-type-def type-id='3976b75f' size-in-bits='64' id='60905853'/>
    <pointer-type-def type-id='2b8bb3f6' size-in-bits='64' id='f2c496c0'/>
    <pointer-type-def type-id='af849291' size-in-bits='64' id='f746e55d'/>
    <pointer-type-def type-id='35e87f01' size-in-bits='64' id='870c0cad'/>
    <pointer-type-def type-id='30ccaf25' size-in-bits='64' id='fe7741a1'/>
    <pointer-type-def type-id='bf65ed6f' size-in-bits='64' id='059082db'/>
    <pointer-type-def type-id='bf606836' size-in-bits='64' id='2e9d1b30'/>
    <pointer-type-def type-id='35d3aeb4' size-in-bits='64' id='ab8904d6'/>
    <pointer-type-def type-id='0aa91c98' size-in-bits='64' id='7c798dca'/>
    <pointer-type-def type-id='c65e4b65' size-in-bits='64' id='9c0c7531'/>
    <pointer-type-def type-id='d971fb56' size-in-bits='64' id='5eb538d0'/>
    <pointer-type-def type-id='b551966c' size-in-bits='64' id='efe1f206'/>
    <pointer-type-def type-id='e4584111' size-in-bits='64' id='5f9c7eed'/>
    <pointer-type-def type-id='77beab3e' size-in-bits='64' id='589ac288'/>
    <pointer-type-def type-id='98de0e70' size-in-bits='64' id='a1de7612'/>
    <pointer-type-def type-id='1a81754c' size-in-bits='64' id='242fa526'/>
    <pointer-type-def type-id='469fc652' size-in-bits='64' id='9b3a57a4'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='0c9cf978' size-in-bits='64' id='23c8f662'/>
    <pointer-type-def type-id='2d5a54bd' size-in-bits='64' id='c6f44351'/>
    <pointer-type-def type-id='f2993927' size-in-bits='64' id='a2305b63'/>
    <pointer-type-def type-id='4782388b' size-in-bits='64' id='0ed52c1f'/>
    <pointer-type-def type-id='2f4f4a4e' size-in-bits='64' id='7f5c0bc0'/>
    <pointer-type-def type-id='7f4b08aa' size-in-bits='64' id='d8bf04d4'/>
    <pointer-type-def type-id='3ff7f651' size-in-bits='64' id='afa98845'/>
    <pointer-type-def type-id='daf30079' size-in-bits='64' id='204fb71d'/>
    <pointer-type-def type-id='eb8c3823' size-in-bits='64' id='cea2cb9f'/>
    <pointer-type-def type-id='97f3a378' size-in-bits='64' id='b8afa91a'/>
    <pointer-type-def type-id='03001531' size-in-bits='64' id='a6080295'/>
    <pointer-type-def type-id='dff05ab4' size-in-bits='64' id='74c51cde'/>
    <pointer-type-def type-id='9a3c4145' size-in-bits='64' id='20b0fc89'/>
    <pointer-type-def type-id='3abb8dd0' size-in-bits='64' id='5c1c7422'/>
    <pointer-type-def type-id='7deeca6c' size-in-bits='64' id='c9bbbd5e'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='hd_body' is-struct='yes' visibility='default' is-declaration-only='yes' id='63c9ea5e'/>
    <class-decl name='hd_class' is-struct='yes' visibility='default' is-declaration-only='yes' id='2daf3fca'/>
    <class-decl name='hd_cloud' is-struct='yes' visibility='default' is-declaration-only='yes' id='9658001f'/>
    <class-decl name='hd_composition' is-struct='yes' visibility='default' is-declaration-only='yes' id='da2bedf0'/>
    <class-decl name='hd_details' is-struct='yes' visibility='default' is-declaration-only='yes' id='383fe9a8'/>
    <class-decl name='hd_drawing' is-struct='yes' visibility='default' is-declaration-only='yes' id='ec88c2b4'/>
    <class-decl name='hd_given_matrices' is-struct='yes' visibility='default' is-declaration-only='yes' id='e542ec84'/>
    <class-decl name='hd_iterator' is-struct='yes' visibility='default' is-declaration-only='yes' id='51bb3ac0'/>
    <class-decl name='hd_mixer' is-struct='yes' visibility='default' is-declaration-only='yes' id='e9896313'/>
    <class-decl name='hd_module' is-struct='yes' visibility='default' is-declaration-only='yes' id='1c8aa246'/>
    <class-decl name='hd_native_window' is-struct='yes' visibility='default' is-declaration-only='yes' id='b502b712'/>
    <class-decl name='hd_selector' is-struct='yes' visibility='default' is-declaration-only='yes' id='a532fdff'/>
    <class-decl name='hd_stand_in' is-struct='yes' visibility='default' is-declaration-only='yes' id='92bb0b50'/>
    <class-decl name='hd_world' is-struct='yes' visibility='default' is-declaration-only='yes' id='0b30bec6'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='function_hd_add_mesh' type-id='3aa06430' mangled-name='function_hd_add_mesh' visibility='default' elf-symbol-id='function_hd_add_mesh'/>
    <var-decl name='function_hd_allocate' type-id='afa98845' mangled-name='function_hd_allocate' visibility='default' elf-symbol-id='function_hd_allocate'/>
    <var-decl name='function_hd_attach_class_sized' type-id='b8afa91a' mangled-name='function_hd_attach_class_sized' visibility='default' elf-symbol-id='function_hd_attach_class_sized'/>
    <var-decl name='function_hd_attach_custom' type-id='da694c29' mangled-name='function_hd_attach_custom' visibility='default' elf-symbol-id='function_hd_attach_custom'/>
    <var-decl name='function_hd_attach_object' type-id='5ede8edf' mangled-name='function_hd_attach_object' visibility='default' elf-symbol-id='function_hd_attach_object'/>
    <var-decl name='function_hd_attach_source_' type-id='a6080295' mangled-name='function_hd_attach_source_' visibility='default' elf-symbol-id='function_hd_attach_source_'/>
    <var-decl name='function_hd_audio_mix' type-id='7ea8f275' mangled-name='function_hd_audio_mix' visibility='default' elf-symbol-id='function_hd_audio_mix'/>
    <var-decl name='function_hd_batch_begin' type-id='f746e55d' mangled-name='function_hd_batch_begin' visibility='default' elf-symbol-id='function_hd_batch_begin'/>
    <var-decl name='function_hd_batch_end' type-id='1a7cdd57' mangled-name='function_hd_batch_end' visibility='default' elf-symbol-id='function_hd_batch_end'/>
    <var-decl name='function_hd_bind_sized' type-id='705382d7' mangled-name='function_hd_bind_sized' visibility='default' elf-symbol-id='function_hd_bind_sized'/>
    <var-decl name='function_hd_blended_matrix' type-id='7700273f' mangled-name='function_hd_blended_matrix' visibility='default' elf-symbol-id='function_hd_blended_matrix'/>
    <var-decl name='function_hd_box' type-id='09267d23' mangled-name='function_hd_box' visibility='default' elf-symbol-id='function_hd_box'/>
    <var-decl name='function_hd_broadcast_message' type-id='a639cca0' mangled-name='function_hd_broadcast_message' visibility='default' elf-symbol-id='function_hd_broadcast_message'/>
    <var-decl name='function_hd_button_name' type-id='639f0571' mangled-name='function_hd_button_name' visibility='default' elf-symbol-id='function_hd_button_name'/>
    <var-decl name='function_hd_button_named' type-id='e5a15975' mangled-name='function_hd_button_named' visibility='default' elf-symbol-id='function_hd_button_named'/>
    <var-decl name='function_hd_cancel' type-id='461a7e15' mangled-name='function_hd_cancel' visibility='default' elf-symbol-id='function_hd_cancel'/>
    <var-decl name='function_hd_canvas_of' type-id='9bf9b124' mangled-name='function_hd_canvas_of' visibility='default' elf-symbol-id='function_hd_canvas_of'/>
    <var-decl name='function_hd_cast_ray' type-id='96d58808' mangled-name='function_hd_cast_ray' visibility='default' elf-symbol-id='function_hd_cast_ray'/>
    <var-decl name='function_hd_changed_bytes' type-id='5eb538d0' mangled-name='function_hd_changed_bytes' visibility='default' elf-symbol-id='function_hd_changed_bytes'/>
    <var-decl name='function_hd_class_desc_of' type-id='38f5c7fc' mangled-name='function_hd_class_desc_of' visibility='default' elf-symbol-id='function_hd_class_desc_of'/>
    <var-decl name='function_hd_class_from_source_' type-id='890a1615' mangled-name='function_hd_class_from_source_' visibility='default' elf-symbol-id='function_hd_class_from_source_'/>
    <var-decl name='function_hd_class_method' type-id='b2c5cf42' mangled-name='function_hd_class_method' visibility='default' elf-symbol-id='function_hd_class_method'/>
    <var-decl name='function_hd_class_name' type-id='e883a351' mangled-name='function_hd_class_name' visibility='default' elf-symbol-id='function_hd_class_name'/>
    <var-decl name='function_hd_class_named' type-id='2d46a51a' mangled-name='function_hd_class_named' visibility='default' elf-symbol-id='function_hd_class_named'/>
    <var-decl name='function_hd_class_register_sized' type-id='e8ae0962' mangled-name='function_hd_class_register_sized' visibility='default' elf-symbol-id='function_hd_class_register_sized'/>
    <var-decl name='function_hd_class_set_method' type-id='ff7ccfdd' mangled-name='function_hd_class_set_method' visibility='default' elf-symbol-id='function_hd_class_set_method'/>
    <var-decl name='function_hd_component_at' type-id='4ea666ac' mangled-name='function_hd_component_at' visibility='default' elf-symbol-id='function_hd_component_at'/>
    <var-decl name='function_hd_connect_sized' type-id='993d13e3' mangled-name='function_hd_connect_sized' visibility='default' elf-symbol-id='function_hd_connect_sized'/>
    <var-decl name='function_hd_console_run' type-id='2a3b7706' mangled-name='function_hd_console_run' visibility='default' elf-symbol-id='function_hd_console_run'/>
    <var-decl name='function_hd_copy_defaults_' type-id='21d94d80' mangled-name='function_hd_copy_defaults_' visibility='default' elf-symbol-id='function_hd_copy_defaults_'/>
    <var-decl name='function_hd_describe' type-id='46819832' mangled-name='function_hd_describe' visibility='default' elf-symbol-id='function_hd_describe'/>
    <var-decl name='function_hd_describe_classes' type-id='1066a67b' mangled-name='function_hd_describe_classes' visibility='default' elf-symbol-id='function_hd_describe_classes'/>
    <var-decl name='function_hd_destroy' type-id='2e9d1b30' mangled-name='function_hd_destroy' visibility='default' elf-symbol-id='function_hd_destroy'/>
    <var-decl name='function_hd_detach' type-id='7c798dca' mangled-name='function_hd_detach' visibility='default' elf-symbol-id='function_hd_detach'/>
    <var-decl name='function_hd_disconnect' type-id='16d93525' mangled-name='function_hd_disconnect' visibility='default' elf-symbol-id='function_hd_disconnect'/>
    <var-decl name='function_hd_draw_lines' type-id='b5eec666' mangled-name='function_hd_draw_lines' visibility='default' elf-symbol-id='function_hd_draw_lines'/>
    <var-decl name='function_hd_draw_mesh' type-id='1ee839c9' mangled-name='function_hd_draw_mesh' visibility='default' elf-symbol-id='function_hd_draw_mesh'/>
    <var-decl name='function_hd_draw_rectangle' type-id='978eb5e2' mangled-name='function_hd_draw_rectangle' visibility='default' elf-symbol-id='function_hd_draw_rectangle'/>
    <var-decl name='function_hd_draw_text' type-id='403c6654' mangled-name='function_hd_draw_text' visibility='default' elf-symbol-id='function_hd_draw_text'/>
    <var-decl name='function_hd_dump' type-id='2e9d1b30' mangled-name='function_hd_dump' visibility='default' elf-symbol-id='function_hd_dump'/>
    <var-decl name='function_hd_each_begin' type-id='b45d2f6e' mangled-name='function_hd_each_begin' visibility='default' elf-symbol-id='function_hd_each_begin'/>
    <var-decl name='function_hd_each_end' type-id='83c6e5ef' mangled-name='function_hd_each_end' visibility='default' elf-symbol-id='function_hd_each_end'/>
    <var-decl name='function_hd_each_next' type-id='0ed52c1f' mangled-name='function_hd_each_next' visibility='default' elf-symbol-id='function_hd_each_next'/>
    <var-decl name='function_hd_emit_message' type-id='9c0c7531' mangled-name='function_hd_emit_message' visibility='default' elf-symbol-id='function_hd_emit_message'/>
    <var-decl name='function_hd_explain' type-id='f7c8e9cb' mangled-name='function_hd_explain' visibility='default' elf-symbol-id='function_hd_explain'/>
    <var-decl name='function_hd_fail' type-id='8ccb1afa' mangled-name='function_hd_fail' visibility='default' elf-symbol-id='function_hd_fail'/>
    <var-decl name='function_hd_find' type-id='8fce111f' mangled-name='function_hd_find' visibility='default' elf-symbol-id='function_hd_find'/>
    <var-decl name='function_hd_find_child' type-id='151c8441' mangled-name='function_hd_find_child' visibility='default' elf-symbol-id='function_hd_find_child'/>
    <var-decl name='function_hd_find_component' type-id='204fb71d' mangled-name='function_hd_find_component' visibility='default' elf-symbol-id='function_hd_find_component'/>
    <var-decl name='function_hd_first_child' type-id='129e276a' mangled-name='function_hd_first_child' visibility='default' elf-symbol-id='function_hd_first_child'/>
    <var-decl name='function_hd_flush' type-id='a6e53b94' mangled-name='function_hd_flush' visibility='default' elf-symbol-id='function_hd_flush'/>
    <var-decl name='function_hd_forward' type-id='6511830b' mangled-name='function_hd_forward' visibility='default' elf-symbol-id='function_hd_forward'/>
    <var-decl name='function_hd_function_named' type-id='6b315327' mangled-name='function_hd_function_named' visibility='default' elf-symbol-id='function_hd_function_named'/>
    <var-decl name='function_hd_function_register' type-id='772b06d9' mangled-name='function_hd_function_register' visibility='default' elf-symbol-id='function_hd_function_register'/>
    <var-decl name='function_hd_get_matching_' type-id='74c51cde' mangled-name='function_hd_get_matching_' visibility='default' elf-symbol-id='function_hd_get_matching_'/>
    <var-decl name='function_hd_get_slowly_' type-id='a6080295' mangled-name='function_hd_get_slowly_' visibility='default' elf-symbol-id='function_hd_get_slowly_'/>
    <var-decl name='function_hd_hold' type-id='f746e55d' mangled-name='function_hd_hold' visibility='default' elf-symbol-id='function_hd_hold'/>
    <var-decl name='function_hd_inherit_' type-id='22f1ef12' mangled-name='function_hd_inherit_' visibility='default' elf-symbol-id='function_hd_inherit_'/>
    <var-decl name='function_hd_intern_site_' type-id='9c8b7bb9' mangled-name='function_hd_intern_site_' visibility='default' elf-symbol-id='function_hd_intern_site_'/>
    <var-decl name='function_hd_invocation_copy' type-id='38280761' mangled-name='function_hd_invocation_copy' visibility='default' elf-symbol-id='function_hd_invocation_copy'/>
    <var-decl name='function_hd_invocation_get' type-id='5c3f37b4' mangled-name='function_hd_invocation_get' visibility='default' elf-symbol-id='function_hd_invocation_get'/>
    <var-decl name='function_hd_invocation_get_named' type-id='2c4c7175' mangled-name='function_hd_invocation_get_named' visibility='default' elf-symbol-id='function_hd_invocation_get_named'/>
    <var-decl name='function_hd_invocation_make' type-id='f4e0cf6f' mangled-name='function_hd_invocation_make' visibility='default' elf-symbol-id='function_hd_invocation_make'/>
    <var-decl name='function_hd_invocation_message' type-id='a2305b63' mangled-name='function_hd_invocation_message' visibility='default' elf-symbol-id='function_hd_invocation_message'/>
    <var-decl name='function_hd_invocation_release' type-id='d7d6d573' mangled-name='function_hd_invocation_release' visibility='default' elf-symbol-id='function_hd_invocation_release'/>
    <var-decl name='function_hd_invocation_result' type-id='9ede8bb6' mangled-name='function_hd_invocation_result' visibility='default' elf-symbol-id='function_hd_invocation_result'/>
    <var-decl name='function_hd_invocation_set' type-id='d29f4347' mangled-name='function_hd_invocation_set' visibility='default' elf-symbol-id='function_hd_invocation_set'/>
    <var-decl name='function_hd_invocation_set_named' type-id='74394194' mangled-name='function_hd_invocation_set_named' visibility='default' elf-symbol-id='function_hd_invocation_set_named'/>
    <var-decl name='function_hd_invocation_set_result' type-id='d59ed1cd' mangled-name='function_hd_invocation_set_result' visibility='default' elf-symbol-id='function_hd_invocation_set_result'/>
    <var-decl name='function_hd_is_service' type-id='90ccd5de' mangled-name='function_hd_is_service' visibility='default' elf-symbol-id='function_hd_is_service'/>
    <var-decl name='function_hd_kind_defaults_' type-id='a9a4c7cc' mangled-name='function_hd_kind_defaults_' visibility='default' elf-symbol-id='function_hd_kind_defaults_'/>
    <var-decl name='function_hd_kind_spawn_' type-id='22909a73' mangled-name='function_hd_kind_spawn_' visibility='default' elf-symbol-id='function_hd_kind_spawn_'/>
    <var-decl name='function_hd_list_add_' type-id='13722888' mangled-name='function_hd_list_add_' visibility='default' elf-symbol-id='function_hd_list_add_'/>
    <var-decl name='function_hd_list_begin_' type-id='b690c623' mangled-name='function_hd_list_begin_' visibility='default' elf-symbol-id='function_hd_list_begin_'/>
    <var-decl name='function_hd_list_clear_' type-id='110ccdc1' mangled-name='function_hd_list_clear_' visibility='default' elf-symbol-id='function_hd_list_clear_'/>
    <var-decl name='function_hd_list_count_' type-id='f4af28ec' mangled-name='function_hd_list_count_' visibility='default' elf-symbol-id='function_hd_list_count_'/>
    <var-decl name='function_hd_list_end_' type-id='f2c496c0' mangled-name='function_hd_list_end_' visibility='default' elf-symbol-id='function_hd_list_end_'/>
    <var-decl name='function_hd_list_next_' type-id='7f5c0bc0' mangled-name='function_hd_list_next_' visibility='default' elf-symbol-id='function_hd_list_next_'/>
    <var-decl name='function_hd_list_remove_' type-id='60905853' mangled-name='function_hd_list_remove_' visibility='default' elf-symbol-id='function_hd_list_remove_'/>
    <var-decl name='function_hd_loop_frame' type-id='210d530a' mangled-name='function_hd_loop_frame' visibility='default' elf-symbol-id='function_hd_loop_frame'/>
    <var-decl name='function_hd_loop_of' type-id='974efe3a' mangled-name='function_hd_loop_of' visibility='default' elf-symbol-id='function_hd_loop_of'/>
    <var-decl name='function_hd_loop_restart_level' type-id='83aa5509' mangled-name='function_hd_loop_restart_level' visibility='default' elf-symbol-id='function_hd_loop_restart_level'/>
    <var-decl name='function_hd_loop_run' type-id='1a7cdd57' mangled-name='function_hd_loop_run' visibility='default' elf-symbol-id='function_hd_loop_run'/>
    <var-decl name='function_hd_loop_set_level' type-id='cc45fbe5' mangled-name='function_hd_loop_set_level' visibility='default' elf-symbol-id='function_hd_loop_set_level'/>
    <var-decl name='function_hd_mat4_apply' type-id='b36ac121' mangled-name='function_hd_mat4_apply' visibility='default' elf-symbol-id='function_hd_mat4_apply'/>
    <var-decl name='function_hd_mat4_compose' type-id='579ed905' mangled-name='function_hd_mat4_compose' visibility='default' elf-symbol-id='function_hd_mat4_compose'/>
    <var-decl name='function_hd_mat4_identity' type-id='56c1d74f' mangled-name='function_hd_mat4_identity' visibility='default' elf-symbol-id='function_hd_mat4_identity'/>
    <var-decl name='function_hd_mat4_inverse' type-id='353683b4' mangled-name='function_hd_mat4_inverse' visibility='default' elf-symbol-id='function_hd_mat4_inverse'/>
    <var-decl name='function_hd_mat4_multiply' type-id='5bdb95d1' mangled-name='function_hd_mat4_multiply' visibility='default' elf-symbol-id='function_hd_mat4_multiply'/>
    <var-decl name='function_hd_mat4_normal_matrix' type-id='1ad65ebb' mangled-name='function_hd_mat4_normal_matrix' visibility='default' elf-symbol-id='function_hd_mat4_normal_matrix'/>
    <var-decl name='function_hd_module_load' type-id='dc056563' mangled-name='function_hd_module_load' visibility='default' elf-symbol-id='function_hd_module_load'/>
    <var-decl name='function_hd_module_reload' type-id='41aee9d5' mangled-name='function_hd_module_reload' visibility='default' elf-symbol-id='function_hd_module_reload'/>
    <var-decl name='function_hd_name' type-id='5ae610b3' mangled-name='function_hd_name' visibility='default' elf-symbol-id='function_hd_name'/>
    <var-decl name='function_hd_nearer_name' type-id='6d943c16' mangled-name='function_hd_nearer_name' visibility='default' elf-symbol-id='function_hd_nearer_name'/>
    <var-decl name='function_hd_next_binding_sized' type-id='96477a71' mangled-name='function_hd_next_binding_sized' visibility='default' elf-symbol-id='function_hd_next_binding_sized'/>
    <var-decl name='function_hd_next_class' type-id='aecd22fb' mangled-name='function_hd_next_class' visibility='default' elf-symbol-id='function_hd_next_class'/>
    <var-decl name='function_hd_next_connection_sized' type-id='6a331bd4' mangled-name='function_hd_next_connection_sized' visibility='default' elf-symbol-id='function_hd_next_connection_sized'/>
    <var-decl name='function_hd_next_function' type-id='3e37f0d4' mangled-name='function_hd_next_function' visibility='default' elf-symbol-id='function_hd_next_function'/>
    <var-decl name='function_hd_next_method' type-id='54045a22' mangled-name='function_hd_next_method' visibility='default' elf-symbol-id='function_hd_next_method'/>
    <var-decl name='function_hd_next_object' type-id='bd302b5c' mangled-name='function_hd_next_object' visibility='default' elf-symbol-id='function_hd_next_object'/>
    <var-decl name='function_hd_next_post' type-id='71aac1fd' mangled-name='function_hd_next_post' visibility='default' elf-symbol-id='function_hd_next_post'/>
    <var-decl name='function_hd_next_responder' type-id='cea2cb9f' mangled-name='function_hd_next_responder' visibility='default' elf-symbol-id='function_hd_next_responder'/>
    <var-decl name='function_hd_next_sibling' type-id='129e276a' mangled-name='function_hd_next_sibling' visibility='default' elf-symbol-id='function_hd_next_sibling'/>
    <var-decl name='function_hd_parent_slowly_' type-id='129e276a' mangled-name='function_hd_parent_slowly_' visibility='default' elf-symbol-id='function_hd_parent_slowly_'/>
    <var-decl name='function_hd_perform_all_values' type-id='fe3dc0ef' mangled-name='function_hd_perform_all_values' visibility='default' elf-symbol-id='function_hd_perform_all_values'/>
    <var-decl name='function_hd_perform_discarding_' type-id='d0248f1e' mangled-name='function_hd_perform_discarding_' visibility='default' elf-symbol-id='function_hd_perform_discarding_'/>
    <var-decl name='function_hd_perform_values' type-id='19caaaac' mangled-name='function_hd_perform_values' visibility='default' elf-symbol-id='function_hd_perform_values'/>
    <var-decl name='function_hd_post_message' type-id='e8477765' mangled-name='function_hd_post_message' visibility='default' elf-symbol-id='function_hd_post_message'/>
    <var-decl name='function_hd_post_message_from_thread' type-id='de72458a' mangled-name='function_hd_post_message_from_thread' visibility='default' elf-symbol-id='function_hd_post_message_from_thread'/>
    <var-decl name='function_hd_property_at_' type-id='d3aba9c3' mangled-name='function_hd_property_at_' visibility='default' elf-symbol-id='function_hd_property_at_'/>
    <var-decl name='function_hd_property_named' type-id='888d5b0f' mangled-name='function_hd_property_named' visibility='default' elf-symbol-id='function_hd_property_named'/>
    <var-decl name='function_hd_quat_angle' type-id='402bcc7e' mangled-name='function_hd_quat_angle' visibility='default' elf-symbol-id='function_hd_quat_angle'/>
    <var-decl name='function_hd_quat_from_angle' type-id='c04df026' mangled-name='function_hd_quat_from_angle' visibility='default' elf-symbol-id='function_hd_quat_from_angle'/>
    <var-decl name='function_hd_quat_from_axis_angle' type-id='54a3c2e6' mangled-name='function_hd_quat_from_axis_angle' visibility='default' elf-symbol-id='function_hd_quat_from_axis_angle'/>
    <var-decl name='function_hd_quat_multiply' type-id='a0f62f92' mangled-name='function_hd_quat_multiply' visibility='default' elf-symbol-id='function_hd_quat_multiply'/>
    <var-decl name='function_hd_query_area' type-id='678ac1b7' mangled-name='function_hd_query_area' visibility='default' elf-symbol-id='function_hd_query_area'/>
    <var-decl name='function_hd_random' type-id='f05ca9dd' mangled-name='function_hd_random' visibility='default' elf-symbol-id='function_hd_random'/>
    <var-decl name='function_hd_read_as' type-id='71820159' mangled-name='function_hd_read_as' visibility='default' elf-symbol-id='function_hd_read_as'/>
    <var-decl name='function_hd_read_at_' type-id='5c1c7422' mangled-name='function_hd_read_at_' visibility='default' elf-symbol-id='function_hd_read_at_'/>
    <var-decl name='function_hd_register_components' type-id='83aa5509' mangled-name='function_hd_register_components' visibility='default' elf-symbol-id='function_hd_register_components'/>
    <var-decl name='function_hd_register_sources_' type-id='a2c0bf49' mangled-name='function_hd_register_sources_' visibility='default' elf-symbol-id='function_hd_register_sources_'/>
    <var-decl name='function_hd_release' type-id='059082db' mangled-name='function_hd_release' visibility='default' elf-symbol-id='function_hd_release'/>
    <var-decl name='function_hd_responds_slowly_' type-id='4d2cdaa9' mangled-name='function_hd_responds_slowly_' visibility='default' elf-symbol-id='function_hd_responds_slowly_'/>
    <var-decl name='function_hd_scene_load_sized' type-id='7be812e7' mangled-name='function_hd_scene_load_sized' visibility='default' elf-symbol-id='function_hd_scene_load_sized'/>
    <var-decl name='function_hd_scene_save_sized' type-id='9de7359e' mangled-name='function_hd_scene_save_sized' visibility='default' elf-symbol-id='function_hd_scene_save_sized'/>
    <var-decl name='function_hd_screen_matrix' type-id='84c360fd' mangled-name='function_hd_screen_matrix' visibility='default' elf-symbol-id='function_hd_screen_matrix'/>
    <var-decl name='function_hd_seconds' type-id='7af1f923' mangled-name='function_hd_seconds' visibility='default' elf-symbol-id='function_hd_seconds'/>
    <var-decl name='function_hd_selector_named' type-id='efa0484c' mangled-name='function_hd_selector_named' visibility='default' elf-symbol-id='function_hd_selector_named'/>
    <var-decl name='function_hd_selector_register_sized' type-id='d04f94c0' mangled-name='function_hd_selector_register_sized' visibility='default' elf-symbol-id='function_hd_selector_register_sized'/>
    <var-decl name='function_hd_send_by_route_' type-id='80981314' mangled-name='function_hd_send_by_route_' visibility='default' elf-symbol-id='function_hd_send_by_route_'/>
    <var-decl name='function_hd_send_message' type-id='b258ce59' mangled-name='function_hd_send_message' visibility='default' elf-symbol-id='function_hd_send_message'/>
    <var-decl name='function_hd_send_slowly_' type-id='ab8904d6' mangled-name='function_hd_send_slowly_' visibility='default' elf-symbol-id='function_hd_send_slowly_'/>
    <var-decl name='function_hd_set_enabled' type-id='c8fd50aa' mangled-name='function_hd_set_enabled' visibility='default' elf-symbol-id='function_hd_set_enabled'/>
    <var-decl name='function_hd_set_name' type-id='ba7d2c03' mangled-name='function_hd_set_name' visibility='default' elf-symbol-id='function_hd_set_name'/>
    <var-decl name='function_hd_set_parent' type-id='aa708c58' mangled-name='function_hd_set_parent' visibility='default' elf-symbol-id='function_hd_set_parent'/>
    <var-decl name='function_hd_set_trace' type-id='870c0cad' mangled-name='function_hd_set_trace' visibility='default' elf-symbol-id='function_hd_set_trace'/>
    <var-decl name='function_hd_settle_' type-id='79a61c94' mangled-name='function_hd_settle_' visibility='default' elf-symbol-id='function_hd_settle_'/>
    <var-decl name='function_hd_signature_for' type-id='4efd0051' mangled-name='function_hd_signature_for' visibility='default' elf-symbol-id='function_hd_signature_for'/>
    <var-decl name='function_hd_signature_of' type-id='6a5b80b1' mangled-name='function_hd_signature_of' visibility='default' elf-symbol-id='function_hd_signature_of'/>
    <var-decl name='function_hd_space_of' type-id='0a460a26' mangled-name='function_hd_space_of' visibility='default' elf-symbol-id='function_hd_space_of'/>
    <var-decl name='function_hd_spawn' type-id='f53a86c3' mangled-name='function_hd_spawn' visibility='default' elf-symbol-id='function_hd_spawn'/>
    <var-decl name='function_hd_spawn_prefab' type-id='a1f1b5c9' mangled-name='function_hd_spawn_prefab' visibility='default' elf-symbol-id='function_hd_spawn_prefab'/>
    <var-decl name='function_hd_status_text' type-id='8f40ec77' mangled-name='function_hd_status_text' visibility='default' elf-symbol-id='function_hd_status_text'/>
    <var-decl name='function_hd_the_component' type-id='c6f44351' mangled-name='function_hd_the_component' visibility='default' elf-symbol-id='function_hd_the_component'/>
    <var-decl name='function_hd_the_slowly_' type-id='d8bf04d4' mangled-name='function_hd_the_slowly_' visibility='default' elf-symbol-id='function_hd_the_slowly_'/>
    <var-decl name='function_hd_unbind' type-id='300825a8' mangled-name='function_hd_unbind' visibility='default' elf-symbol-id='function_hd_unbind'/>
    <var-decl name='function_hd_unbox_as' type-id='fcfdf52c' mangled-name='function_hd_unbox_as' visibility='default' elf-symbol-id='function_hd_unbox_as'/>
    <var-decl name='function_hd_unhold' type-id='1a7cdd57' mangled-name='function_hd_unhold' visibility='default' elf-symbol-id='function_hd_unhold'/>
    <var-decl name='function_hd_version' type-id='1db260e5' mangled-name='function_hd_version' visibility='default' elf-symbol-id='function_hd_version'/>
    <var-decl name='function_hd_visit_with' type-id='e9f06197' mangled-name='function_hd_visit_with' visibility='default' elf-symbol-id='function_hd_visit_with'/>
    <var-decl name='function_hd_which_' type-id='20b0fc89' mangled-name='function_hd_which_' visibility='default' elf-symbol-id='function_hd_which_'/>
    <var-decl name='function_hd_window_screenshot' type-id='e1994940' mangled-name='function_hd_window_screenshot' visibility='default' elf-symbol-id='function_hd_window_screenshot'/>
    <var-decl name='function_hd_world_create_sized' type-id='5463e3a5' mangled-name='function_hd_world_create_sized' visibility='default' elf-symbol-id='function_hd_world_create_sized'/>
    <var-decl name='function_hd_world_destroy' type-id='f746e55d' mangled-name='function_hd_world_destroy' visibility='default' elf-symbol-id='function_hd_world_destroy'/>
    <var-decl name='function_hd_world_matrix' type-id='b5ad54e9' mangled-name='function_hd_world_matrix' visibility='default' elf-symbol-id='function_hd_world_matrix'/>
    <var-decl name='function_hd_world_position' type-id='c597b082' mangled-name='function_hd_world_position' visibility='default' elf-symbol-id='function_hd_world_position'/>
    <var-decl name='function_hd_world_user' type-id='23c8f662' mangled-name='function_hd_world_user' visibility='default' elf-symbol-id='function_hd_world_user'/>
    <var-decl name='function_hd_write_at_' type-id='0620b0e3' mangled-name='function_hd_write_at_' visibility='default' elf-symbol-id='function_hd_write_at_'/>
    <var-decl name='function_hd_write_value' type-id='d6c94060' mangled-name='function_hd_write_value' visibility='default' elf-symbol-id='function_hd_write_value'/>
    <var-decl name='type_hd_message_for_animationEnded' type-id='018a4f5a' mangled-name='type_hd_message_for_animationEnded' visibility='default' elf-symbol-id='type_hd_message_for_animationEnded'/>
    <var-decl name='type_hd_message_for_applyImpulse' type-id='470ccfcd' mangled-name='type_hd_message_for_applyImpulse' visibility='default' elf-symbol-id='type_hd_message_for_applyImpulse'/>
    <var-decl name='type_hd_message_for_beginFrame' type-id='844aaf2a' mangled-name='type_hd_message_for_beginFrame' visibility='default' elf-symbol-id='type_hd_message_for_beginFrame'/>
    <var-decl name='type_hd_message_for_beginStep' type-id='dbf66d05' mangled-name='type_hd_message_for_beginStep' visibility='default' elf-symbol-id='type_hd_message_for_beginStep'/>
    <var-decl name='type_hd_message_for_buttonChanged' type-id='679f3b04' mangled-name='type_hd_message_for_buttonChanged' visibility='default' elf-symbol-id='type_hd_message_for_buttonChanged'/>
    <var-decl name='type_hd_message_for_contactBegan' type-id='f1ae9f6f' mangled-name='type_hd_message_for_contactBegan' visibility='default' elf-symbol-id='type_hd_message_for_contactBegan'/>
    <var-decl name='type_hd_message_for_contactEnded' type-id='954f320c' mangled-name='type_hd_message_for_contactEnded' visibility='default' elf-symbol-id='type_hd_message_for_contactEnded'/>
    <var-decl name='type_hd_message_for_damaged' type-id='9c2aabc9' mangled-name='type_hd_message_for_damaged' visibility='default' elf-symbol-id='type_hd_message_for_damaged'/>
    <var-decl name='type_hd_message_for_died' type-id='7fb7bfae' mangled-name='type_hd_message_for_died' visibility='default' elf-symbol-id='type_hd_message_for_died'/>
    <var-decl name='type_hd_message_for_emitParticles' type-id='25242992' mangled-name='type_hd_message_for_emitParticles' visibility='default' elf-symbol-id='type_hd_message_for_emitParticles'/>
    <var-decl name='type_hd_message_for_endFrame' type-id='bed973c2' mangled-name='type_hd_message_for_endFrame' visibility='default' elf-symbol-id='type_hd_message_for_endFrame'/>
    <var-decl name='type_hd_message_for_expired' type-id='e7ac5d83' mangled-name='type_hd_message_for_expired' visibility='default' elf-symbol-id='type_hd_message_for_expired'/>
    <var-decl name='type_hd_message_for_fired' type-id='b70d101c' mangled-name='type_hd_message_for_fired' visibility='default' elf-symbol-id='type_hd_message_for_fired'/>
    <var-decl name='type_hd_message_for_heal' type-id='20d87bb2' mangled-name='type_hd_message_for_heal' visibility='default' elf-symbol-id='type_hd_message_for_heal'/>
    <var-decl name='type_hd_message_for_hitPoints' type-id='2c3fa4fe' mangled-name='type_hd_message_for_hitPoints' visibility='default' elf-symbol-id='type_hd_message_for_hitPoints'/>
    <var-decl name='type_hd_message_for_outlivesLevel' type-id='911b402d' mangled-name='type_hd_message_for_outlivesLevel' visibility='default' elf-symbol-id='type_hd_message_for_outlivesLevel'/>
    <var-decl name='type_hd_message_for_playSound' type-id='3f2ee6d3' mangled-name='type_hd_message_for_playSound' visibility='default' elf-symbol-id='type_hd_message_for_playSound'/>
    <var-decl name='type_hd_message_for_pointerMoved' type-id='458dd4f8' mangled-name='type_hd_message_for_pointerMoved' visibility='default' elf-symbol-id='type_hd_message_for_pointerMoved'/>
    <var-decl name='type_hd_message_for_pollInput' type-id='1ca484e1' mangled-name='type_hd_message_for_pollInput' visibility='default' elf-symbol-id='type_hd_message_for_pollInput'/>
    <var-decl name='type_hd_message_for_pressed' type-id='c95c3e4e' mangled-name='type_hd_message_for_pressed' visibility='default' elf-symbol-id='type_hd_message_for_pressed'/>
    <var-decl name='type_hd_message_for_projectionMatrix' type-id='397767c8' mangled-name='type_hd_message_for_projectionMatrix' visibility='default' elf-symbol-id='type_hd_message_for_projectionMatrix'/>
    <var-decl name='type_hd_message_for_released' type-id='92419e55' mangled-name='type_hd_message_for_released' visibility='default' elf-symbol-id='type_hd_message_for_released'/>
    <var-decl name='type_hd_message_for_render' type-id='477193fc' mangled-name='type_hd_message_for_render' visibility='default' elf-symbol-id='type_hd_message_for_render'/>
    <var-decl name='type_hd_message_for_resetMatrices' type-id='d11f5b69' mangled-name='type_hd_message_for_resetMatrices' visibility='default' elf-symbol-id='type_hd_message_for_resetMatrices'/>
    <var-decl name='type_hd_message_for_runSteps' type-id='b41c1a2c' mangled-name='type_hd_message_for_runSteps' visibility='default' elf-symbol-id='type_hd_message_for_runSteps'/>
    <var-decl name='type_hd_message_for_setColor' type-id='bf0d1d55' mangled-name='type_hd_message_for_setColor' visibility='default' elf-symbol-id='type_hd_message_for_setColor'/>
    <var-decl name='type_hd_message_for_setModelViewProjectionMatrix' type-id='38cc9c60' mangled-name='type_hd_message_for_setModelViewProjectionMatrix' visibility='default' elf-symbol-id='type_hd_message_for_setModelViewProjectionMatrix'/>
    <var-decl name='type_hd_message_for_setNormalMatrix' type-id='b260809e' mangled-name='type_hd_message_for_setNormalMatrix' visibility='default' elf-symbol-id='type_hd_message_for_setNormalMatrix'/>
    <var-decl name='type_hd_message_for_start' type-id='edad03e8' mangled-name='type_hd_message_for_start' visibility='default' elf-symbol-id='type_hd_message_for_start'/>
    <var-decl name='type_hd_message_for_startTimer' type-id='3885ed7b' mangled-name='type_hd_message_for_startTimer' visibility='default' elf-symbol-id='type_hd_message_for_startTimer'/>
    <var-decl name='type_hd_message_for_stopSound' type-id='4a894d49' mangled-name='type_hd_message_for_stopSound' visibility='default' elf-symbol-id='type_hd_message_for_stopSound'/>
    <var-decl name='type_hd_message_for_stopTimer' type-id='247644bb' mangled-name='type_hd_message_for_stopTimer' visibility='default' elf-symbol-id='type_hd_message_for_stopTimer'/>
    <var-decl name='type_hd_message_for_takeDamage' type-id='a09b9472' mangled-name='type_hd_message_for_takeDamage' visibility='default' elf-symbol-id='type_hd_message_for_takeDamage'/>
    <var-decl name='type_hd_message_for_update' type-id='c10d21eb' mangled-name='type_hd_message_for_update' visibility='default' elf-symbol-id='type_hd_message_for_update'/>
    <var-decl name='type_hd_message_for_viewMatrix' type-id='bb2c3324' mangled-name='type_hd_message_for_viewMatrix' visibility='default' elf-symbol-id='type_hd_message_for_viewMatrix'/>
    <var-decl name='type_hd_address' type-id='deaa7c60' mangled-name='type_hd_address' visibility='default' elf-symbol-id='type_hd_address'/>
    <var-decl name='type_hd_argument' type-id='34de2d35' mangled-name='type_hd_argument' visibility='default' elf-symbol-id='type_hd_argument'/>
    <var-decl name='type_hd_attach_desc' type-id='a3c1ce65' mangled-name='type_hd_attach_desc' visibility='default' elf-symbol-id='type_hd_attach_desc'/>
    <var-decl name='type_hd_audio' type-id='1831f2f2' mangled-name='type_hd_audio' visibility='default' elf-symbol-id='type_hd_audio'/>
    <var-decl name='type_hd_audio_listener' type-id='624de065' mangled-name='type_hd_audio_listener' visibility='default' elf-symbol-id='type_hd_audio_listener'/>
    <var-decl name='type_hd_binding' type-id='3176f1af' mangled-name='type_hd_binding' visibility='default' elf-symbol-id='type_hd_binding'/>
    <var-decl name='type_hd_binding_desc' type-id='1e3ea941' mangled-name='type_hd_binding_desc' visibility='default' elf-symbol-id='type_hd_binding_desc'/>
    <var-decl name='type_hd_camera' type-id='f3801131' mangled-name='type_hd_camera' visibility='default' elf-symbol-id='type_hd_camera'/>
    <var-decl name='type_hd_canvas' type-id='9e1b5634' mangled-name='type_hd_canvas' visibility='default' elf-symbol-id='type_hd_canvas'/>
    <var-decl name='type_hd_class_desc' type-id='50104ab8' mangled-name='type_hd_class_desc' visibility='default' elf-symbol-id='type_hd_class_desc'/>
    <var-decl name='type_hd_class_source' type-id='829fb278' mangled-name='type_hd_class_source' visibility='default' elf-symbol-id='type_hd_class_source'/>
    <var-decl name='type_hd_color' type-id='ba5ce3cd' mangled-name='type_hd_color' visibility='default' elf-symbol-id='type_hd_color'/>
    <var-decl name='type_hd_command' type-id='364e83eb' mangled-name='type_hd_command' visibility='default' elf-symbol-id='type_hd_command'/>
    <var-decl name='type_hd_component' type-id='42b44eb1' mangled-name='type_hd_component' visibility='default' elf-symbol-id='type_hd_component'/>
    <var-decl name='type_hd_connection' type-id='aa4c1dc4' mangled-name='type_hd_connection' visibility='default' elf-symbol-id='type_hd_connection'/>
    <var-decl name='type_hd_connection_desc' type-id='99f8b5b4' mangled-name='type_hd_connection_desc' visibility='default' elf-symbol-id='type_hd_connection_desc'/>
    <var-decl name='type_hd_custom' type-id='d6155bd9' mangled-name='type_hd_custom' visibility='default' elf-symbol-id='type_hd_custom'/>
    <var-decl name='type_hd_draft' type-id='99975951' mangled-name='type_hd_draft' visibility='default' elf-symbol-id='type_hd_draft'/>
    <var-decl name='type_hd_each_state' type-id='c7059add' mangled-name='type_hd_each_state' visibility='default' elf-symbol-id='type_hd_each_state'/>
    <var-decl name='type_hd_end_of_arguments' type-id='75278038' mangled-name='type_hd_end_of_arguments' visibility='default' elf-symbol-id='type_hd_end_of_arguments'/>
    <var-decl name='type_hd_enumerator' type-id='39496a7a' mangled-name='type_hd_enumerator' visibility='default' elf-symbol-id='type_hd_enumerator'/>
    <var-decl name='type_hd_error' type-id='7910e6ca' mangled-name='type_hd_error' visibility='default' elf-symbol-id='type_hd_error'/>
    <var-decl name='type_hd_function' type-id='21d2f674' mangled-name='type_hd_function' visibility='default' elf-symbol-id='type_hd_function'/>
    <var-decl name='type_hd_gate' type-id='6a611815' mangled-name='type_hd_gate' visibility='default' elf-symbol-id='type_hd_gate'/>
    <var-decl name='type_hd_get_entry' type-id='fa2db655' mangled-name='type_hd_get_entry' visibility='default' elf-symbol-id='type_hd_get_entry'/>
    <var-decl name='type_hd_health' type-id='1b83b1c6' mangled-name='type_hd_health' visibility='default' elf-symbol-id='type_hd_health'/>
    <var-decl name='type_hd_hooks_' type-id='6db646ff' mangled-name='type_hd_hooks_' visibility='default' elf-symbol-id='type_hd_hooks_'/>
    <var-decl name='type_hd_input' type-id='d2af0c84' mangled-name='type_hd_input' visibility='default' elf-symbol-id='type_hd_input'/>
    <var-decl name='type_hd_input_state_' type-id='46f79c09' mangled-name='type_hd_input_state_' visibility='default' elf-symbol-id='type_hd_input_state_'/>
    <var-decl name='type_hd_invocation' type-id='d1abd15e' mangled-name='type_hd_invocation' visibility='default' elf-symbol-id='type_hd_invocation'/>
    <var-decl name='type_hd_kind_part' type-id='f275f166' mangled-name='type_hd_kind_part' visibility='default' elf-symbol-id='type_hd_kind_part'/>
    <var-decl name='type_hd_layout' type-id='1e9e1fa2' mangled-name='type_hd_layout' visibility='default' elf-symbol-id='type_hd_layout'/>
    <var-decl name='type_hd_lifetime' type-id='e10fe4c1' mangled-name='type_hd_lifetime' visibility='default' elf-symbol-id='type_hd_lifetime'/>
    <var-decl name='type_hd_list' type-id='6c1fc65d' mangled-name='type_hd_list' visibility='default' elf-symbol-id='type_hd_list'/>
    <var-decl name='type_hd_list_loop' type-id='09d0d871' mangled-name='type_hd_list_loop' visibility='default' elf-symbol-id='type_hd_list_loop'/>
    <var-decl name='type_hd_load_desc' type-id='fd92b2c0' mangled-name='type_hd_load_desc' visibility='default' elf-symbol-id='type_hd_load_desc'/>
    <var-decl name='type_hd_loop' type-id='7e36e09e' mangled-name='type_hd_loop' visibility='default' elf-symbol-id='type_hd_loop'/>
    <var-decl name='type_hd_mat3' type-id='7b47d659' mangled-name='type_hd_mat3' visibility='default' elf-symbol-id='type_hd_mat3'/>
    <var-decl name='type_hd_mat4' type-id='a14a50c2' mangled-name='type_hd_mat4' visibility='default' elf-symbol-id='type_hd_mat4'/>
    <var-decl name='type_hd_method_desc' type-id='51e229a1' mangled-name='type_hd_method_desc' visibility='default' elf-symbol-id='type_hd_method_desc'/>
    <var-decl name='type_hd_module_contents' type-id='4388097d' mangled-name='type_hd_module_contents' visibility='default' elf-symbol-id='type_hd_module_contents'/>
    <var-decl name='type_hd_mover' type-id='11ec2427' mangled-name='type_hd_mover' visibility='default' elf-symbol-id='type_hd_mover'/>
    <var-decl name='type_hd_object' type-id='24a0772a' mangled-name='type_hd_object' visibility='default' elf-symbol-id='type_hd_object'/>
    <var-decl name='type_hd_particles' type-id='92353d55' mangled-name='type_hd_particles' visibility='default' elf-symbol-id='type_hd_particles'/>
    <var-decl name='type_hd_pen' type-id='8fc35f1d' mangled-name='type_hd_pen' visibility='default' elf-symbol-id='type_hd_pen'/>
    <var-decl name='type_hd_physics' type-id='d6cf082b' mangled-name='type_hd_physics' visibility='default' elf-symbol-id='type_hd_physics'/>
    <var-decl name='type_hd_polyline' type-id='c0b6e474' mangled-name='type_hd_polyline' visibility='default' elf-symbol-id='type_hd_polyline'/>
    <var-decl name='type_hd_posted' type-id='bdb8b18d' mangled-name='type_hd_posted' visibility='default' elf-symbol-id='type_hd_posted'/>
    <var-decl name='type_hd_property' type-id='716e0a87' mangled-name='type_hd_property' visibility='default' elf-symbol-id='type_hd_property'/>
    <var-decl name='type_hd_property_desc' type-id='f1ee1199' mangled-name='type_hd_property_desc' visibility='default' elf-symbol-id='type_hd_property_desc'/>
    <var-decl name='type_hd_property_list' type-id='332c7dbe' mangled-name='type_hd_property_list' visibility='default' elf-symbol-id='type_hd_property_list'/>
    <var-decl name='type_hd_quat' type-id='cbb4bab1' mangled-name='type_hd_quat' visibility='default' elf-symbol-id='type_hd_quat'/>
    <var-decl name='type_hd_ray_hit' type-id='c9f6753a' mangled-name='type_hd_ray_hit' visibility='default' elf-symbol-id='type_hd_ray_hit'/>
    <var-decl name='type_hd_render' type-id='08add224' mangled-name='type_hd_render' visibility='default' elf-symbol-id='type_hd_render'/>
    <var-decl name='type_hd_run_' type-id='3c97c9ba' mangled-name='type_hd_run_' visibility='default' elf-symbol-id='type_hd_run_'/>
    <var-decl name='type_hd_save_desc' type-id='64466b11' mangled-name='type_hd_save_desc' visibility='default' elf-symbol-id='type_hd_save_desc'/>
    <var-decl name='type_hd_selector_site' type-id='daac0fbb' mangled-name='type_hd_selector_site' visibility='default' elf-symbol-id='type_hd_selector_site'/>
    <var-decl name='type_hd_send_entry' type-id='dd202de3' mangled-name='type_hd_send_entry' visibility='default' elf-symbol-id='type_hd_send_entry'/>
    <var-decl name='type_hd_signature' type-id='525f97c6' mangled-name='type_hd_signature' visibility='default' elf-symbol-id='type_hd_signature'/>
    <var-decl name='type_hd_slot' type-id='9ca91c84' mangled-name='type_hd_slot' visibility='default' elf-symbol-id='type_hd_slot'/>
    <var-decl name='type_hd_sound' type-id='6c240c79' mangled-name='type_hd_sound' visibility='default' elf-symbol-id='type_hd_sound'/>
    <var-decl name='type_hd_space' type-id='3e064172' mangled-name='type_hd_space' visibility='default' elf-symbol-id='type_hd_space'/>
    <var-decl name='type_hd_sprite' type-id='3d771b1b' mangled-name='type_hd_sprite' visibility='default' elf-symbol-id='type_hd_sprite'/>
    <var-decl name='type_hd_table' type-id='4841c614' mangled-name='type_hd_table' visibility='default' elf-symbol-id='type_hd_table'/>
    <var-decl name='type_hd_text' type-id='b1d1d8d9' mangled-name='type_hd_text' visibility='default' elf-symbol-id='type_hd_text'/>
    <var-decl name='type_hd_ticket' type-id='10f4c374' mangled-name='type_hd_ticket' visibility='default' elf-symbol-id='type_hd_ticket'/>
    <var-decl name='type_hd_timer' type-id='acf8392b' mangled-name='type_hd_timer' visibility='default' elf-symbol-id='type_hd_timer'/>
    <var-decl name='type_hd_trace' type-id='7f20fdef' mangled-name='type_hd_trace' visibility='default' elf-symbol-id='type_hd_trace'/>
    <var-decl name='type_hd_transform' type-id='4db4b860' mangled-name='type_hd_transform' visibility='default' elf-symbol-id='type_hd_transform'/>
    <var-decl name='type_hd_type' type-id='f35bf208' mangled-name='type_hd_type' visibility='default' elf-symbol-id='type_hd_type'/>
    <var-decl name='type_hd_value' type-id='c58ea0d3' mangled-name='type_hd_value' visibility='default' elf-symbol-id='type_hd_value'/>
    <var-decl name='type_hd_values' type-id='d621ba46' mangled-name='type_hd_values' visibility='default' elf-symbol-id='type_hd_values'/>
    <var-decl name='type_hd_vec2' type-id='b6fa63cc' mangled-name='type_hd_vec2' visibility='default' elf-symbol-id='type_hd_vec2'/>
    <var-decl name='type_hd_vec3' type-id='30fd6271' mangled-name='type_hd_vec3' visibility='default' elf-symbol-id='type_hd_vec3'/>
    <var-decl name='type_hd_vec4' type-id='56ffdcda' mangled-name='type_hd_vec4' visibility='default' elf-symbol-id='type_hd_vec4'/>
    <var-decl name='type_hd_vertex' type-id='7a08d9fe' mangled-name='type_hd_vertex' visibility='default' elf-symbol-id='type_hd_vertex'/>
    <var-decl name='type_hd_visitor_entry' type-id='afb61fd3' mangled-name='type_hd_visitor_entry' visibility='default' elf-symbol-id='type_hd_visitor_entry'/>
    <var-decl name='type_hd_window' type-id='1beddfac' mangled-name='type_hd_window' visibility='default' elf-symbol-id='type_hd_window'/>
    <var-decl name='type_hd_world_desc' type-id='b79bd72c' mangled-name='type_hd_world_desc' visibility='default' elf-symbol-id='type_hd_world_desc'/>
    <var-decl name='constants' type-id='71b97ec5' mangled-name='constants' visibility='default' elf-symbol-id='constants'/>
    <function-type size-in-bits='64' id='46274ffe'>
      <parameter type-id='77ccc322'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='d9130969'>
      <parameter type-id='08854d99'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='279b835c'>
      <parameter type-id='02cc597a'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='8d7693ad'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='a59f9c75'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='d1abd15f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='b36ddcba'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='42b44eb2'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='de51ec89'>
      <parameter type-id='f22f5da5'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='0ab205d0'>
      <parameter type-id='50104ab9'/>
      <parameter type-id='ccf60f08'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='182c3ad3'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='bc3f5130'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='44007763'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <return type-id='c894953d'/>
    </function-type>
    <function-type size-in-bits='64' id='2d158b53'>
      <parameter type-id='f599e798'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='77ccc322'/>
    </function-type>
    <function-type size-in-bits='64' id='0e6070f5'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='77ccc322'/>
      <parameter type-id='1e3ea942'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='77ccc322'/>
    </function-type>
    <function-type size-in-bits='64' id='a6c30c17'>
      <parameter type-id='c3c5938b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='08854d99'/>
    </function-type>
    <function-type size-in-bits='64' id='b6f6bb5a'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='08854d99'/>
      <parameter type-id='99f8b5b5'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='08854d99'/>
    </function-type>
    <function-type size-in-bits='64' id='88011bd5'>
      <parameter type-id='184cdf4b'/>
      <return type-id='25d66e33'/>
    </function-type>
    <function-type size-in-bits='64' id='0c17e0f3'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='25d66e33'/>
    </function-type>
    <function-type size-in-bits='64' id='98e1269f'>
      <parameter type-id='6c1fc65c'/>
      <return type-id='91682589'/>
    </function-type>
    <function-type size-in-bits='64' id='bdacebf7'>
      <parameter type-id='e0ae56ab'/>
      <return type-id='e5ae5e8a'/>
    </function-type>
    <function-type size-in-bits='64' id='29dafcf3'>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='bc056192'>
      <parameter type-id='e0ae56ab'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='d0ae615d'>
      <parameter type-id='e0ae56ab'/>
      <parameter type-id='e0ae56ab'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='c578b085'>
      <parameter type-id='02cc597a'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='0b00117b'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='607d2551'>
      <parameter type-id='e934ac22'/>
      <parameter type-id='9346f3de'/>
      <parameter type-id='e934ac22'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='40cb9691'>
      <parameter type-id='3278c8b1'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='ea34adb5'/>
      <return type-id='e0ae56ab'/>
    </function-type>
    <function-type size-in-bits='64' id='a47a4880'>
      <parameter type-id='02cc597a'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='bf3fe2e5'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='80f4b756'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='56dc38a2'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='02cc597a'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='f38c8abb'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='cd1015c7'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='a9d92605'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='63232d7f'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='41dbd951'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='96306617'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <return type-id='02cc597a'/>
    </function-type>
    <function-type size-in-bits='64' id='41fb5da3'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='80f4b756'/>
      <return type-id='3d43ab88'/>
    </function-type>
    <function-type size-in-bits='64' id='547ef107'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='829fb278'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='3d43ab88'/>
    </function-type>
    <function-type size-in-bits='64' id='d17db510'>
      <parameter type-id='9346f3de'/>
      <parameter type-id='9346f3de'/>
      <return type-id='9346f3de'/>
    </function-type>
    <function-type size-in-bits='64' id='2f2a4e84'>
      <parameter type-id='e934ac22'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='9346f3de'/>
    </function-type>
    <function-type size-in-bits='64' id='5d86cc2c'>
      <parameter type-id='a6c45d85'/>
      <return type-id='9346f3de'/>
    </function-type>
    <function-type size-in-bits='64' id='71cc6646'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='8f92235e'/>
      <return type-id='83ae22f5'/>
    </function-type>
    <function-type size-in-bits='64' id='d2ba39f9'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f22f5da5'/>
    </function-type>
    <function-type size-in-bits='64' id='c8092a89'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='f22f5da5'/>
      <parameter type-id='bdb8b18e'/>
      <return type-id='f22f5da5'/>
    </function-type>
    <function-type size-in-bits='64' id='f3b45e87'>
      <parameter type-id='a620720d'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='5883148a'/>
    </function-type>
    <function-type size-in-bits='64' id='89f64834'>
      <parameter type-id='184cdf4b'/>
      <return type-id='5883148a'/>
    </function-type>
    <function-type size-in-bits='64' id='55de2461'>
      <parameter type-id='184cdf4b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='5883148a'/>
    </function-type>
    <function-type size-in-bits='64' id='8bf1be0a'>
      <parameter type-id='184cdf4b'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='5883148a'/>
    </function-type>
    <function-type size-in-bits='64' id='8232981d'>
      <parameter type-id='e0ae56ab'/>
      <parameter type-id='e934ac22'/>
      <return type-id='e934ac22'/>
    </function-type>
    <function-type size-in-bits='64' id='8a960770'>
      <parameter type-id='02cc597a'/>
      <return type-id='e934ac22'/>
    </function-type>
    <function-type size-in-bits='64' id='5ef6130f'>
      <parameter type-id='02cc597a'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='2472dc34'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='fe6ffeb5'>
      <parameter type-id='adae045f'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='4387d295'>
      <parameter type-id='4e4ba631'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='e448eb0b'>
      <parameter type-id='476321af'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='bc341aba'>
      <parameter type-id='adae045f'/>
      <return type-id='f7c1f411'/>
    </function-type>
    <function-type size-in-bits='64' id='edf66683'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='c9096609'/>
    </function-type>
    <function-type size-in-bits='64' id='01f0e89a'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='c9096609'/>
      <return type-id='c9096609'/>
    </function-type>
    <function-type size-in-bits='64' id='4662441a'>
      <parameter type-id='80f4b756'/>
      <return type-id='2d927e72'/>
    </function-type>
    <function-type size-in-bits='64' id='5005d808'>
      <parameter type-id='adae045f'/>
      <parameter type-id='2d927e72'/>
      <return type-id='2d927e72'/>
    </function-type>
    <function-type size-in-bits='64' id='a7a01aad'>
      <parameter type-id='daac0fbb'/>
      <return type-id='2d927e72'/>
    </function-type>
    <function-type size-in-bits='64' id='69507236'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='0ee2a455'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='2d927e72'/>
    </function-type>
    <function-type size-in-bits='64' id='58c28c05'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <return type-id='0ee2a455'/>
    </function-type>
    <function-type size-in-bits='64' id='1ed94ec5'>
      <parameter type-id='2d927e72'/>
      <return type-id='0ee2a455'/>
    </function-type>
    <function-type size-in-bits='64' id='14787bff'>
      <return type-id='a0eb0f08'/>
    </function-type>
    <function-type size-in-bits='64' id='e36603c1'>
      <parameter type-id='80f4b756'/>
      <return type-id='4e4ba631'/>
    </function-type>
    <function-type size-in-bits='64' id='77783b1e'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='02cc597a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='35527c6f'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='80f4b756'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='6a763194'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ecabfb30'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='7769342a'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ecabfb30'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='993b88b5'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='ad8f07cf'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='829fb278'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='68581db7'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='d1abd15f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='9a6fb848'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='c894953d'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='7c148d15'>
      <parameter type-id='3d43ab88'/>
      <parameter type-id='a620720d'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='3fa87126'>
      <parameter type-id='3d43ab88'/>
      <parameter type-id='5883148a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='5a0cc8dd'>
      <parameter type-id='b526d06c'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='64059f61'>
      <parameter type-id='1831f2f3'/>
      <parameter type-id='361f7a7d'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='bc4a171e'>
      <parameter type-id='9e1b5635'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='d8d6f4a7'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='a77675c1'>
      <parameter type-id='ccf60f08'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='b5e0bbf0'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='9e8d5109'>
      <parameter type-id='d1abd15f'/>
      <parameter type-id='5883148a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='d8b136f2'>
      <parameter type-id='d1abd15f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='5883148a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='75e36a13'>
      <parameter type-id='d1abd15f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='5883148a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='ce1865f6'>
      <parameter type-id='6c1fc65c'/>
      <parameter type-id='829fb278'/>
      <parameter type-id='02cc597a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='cc4764f1'>
      <parameter type-id='51b0707c'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='9df0c60e'>
      <parameter type-id='1beddfad'/>
      <parameter type-id='80f4b756'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='5df00fa5'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='152a7470'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='edcc530a'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='5883148a'/>
      <parameter type-id='a620720d'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='6c1fa363'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ecabfb30'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='bc1c548f'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='72005a12'/>
      <parameter type-id='ced2e22a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='d1dbf624'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='ced2e22a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='a7064195'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='c9096609'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='9df7e6f3'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='6ea5a4bb'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='bcee3464'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='d95882be'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='69fb1a86'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='fe6c6d15'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='fe8b41af'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='f0940d62'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='3e4007f8'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='476321af'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='df3056b1'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='9ecbcc9d'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='2a120b48'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='506523b2'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='476321af'/>
    </function-type>
    <function-type size-in-bits='64' id='c2e7fb84'>
      <parameter type-id='9346f3de'/>
      <return type-id='a6c45d85'/>
    </function-type>
    <function-type size-in-bits='64' id='e6079fb9'>
      <parameter type-id='5d6479ae'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='a6c45d85'/>
    </function-type>
    <function-type size-in-bits='64' id='e999881a'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='9e1b5635'/>
    </function-type>
    <function-type size-in-bits='64' id='e97bb3a8'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='80f4b756'/>
      <return type-id='ccf60f08'/>
    </function-type>
    <function-type size-in-bits='64' id='148a18ff'>
      <parameter type-id='a5f34f0b'/>
      <parameter type-id='adae045f'/>
      <return type-id='ccf60f08'/>
    </function-type>
    <function-type size-in-bits='64' id='2dd4c93e'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='ccf60f08'/>
    </function-type>
    <function-type size-in-bits='64' id='20375f78'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='f7c1f411'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='ccf60f08'/>
    </function-type>
    <function-type size-in-bits='64' id='7cb90481'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='829fb278'/>
      <return type-id='ccf60f08'/>
    </function-type>
    <function-type size-in-bits='64' id='4299bce5'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='19fabfbc'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d6155bda'/>
    </function-type>
    <function-type size-in-bits='64' id='91945f5c'>
      <parameter type-id='ccf60f08'/>
      <return type-id='479a9a46'/>
    </function-type>
    <function-type size-in-bits='64' id='eae1f550'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='7e36e09f'/>
    </function-type>
    <function-type size-in-bits='64' id='27b99e97'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='80f4b756'/>
      <return type-id='51b0707c'/>
    </function-type>
    <function-type size-in-bits='64' id='d4255c4c'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='3e064173'/>
    </function-type>
    <function-type size-in-bits='64' id='bd21294b'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='4d5513f6'/>
    </function-type>
    <function-type size-in-bits='64' id='281ee519'>
      <parameter type-id='56c35bad'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='d6bad6dc'/>
    </function-type>
    <function-type size-in-bits='64' id='eccd8e72'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='41dbd951'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='d6bad6dc'/>
    </function-type>
    <function-type size-in-bits='64' id='276427e1'>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='ff463b78'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='9e2e5597'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='9dd4b13b'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='a04dc978'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='e48fa482'>
      <parameter type-id='b6b4c961'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='7b9225e6'>
      <parameter type-id='4315654f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='0b365cab'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='24a07729'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='bf606836'>
      <parameter type-id='02cc597a'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='35d3aeb4'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='daac0fbb'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='0aa91c98'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c65e4b65'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d971fb56'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d61b50b1'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='63e2c3c2'>
      <parameter type-id='b526d06b'/>
      <parameter type-id='daac0fbb'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='040c53ae'>
      <parameter type-id='adae045f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='5c9ea9f0'>
      <parameter type-id='3ce4d351'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='dca93109'>
      <parameter type-id='386bbbdc'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='26dac69d'>
      <parameter type-id='9e1b5635'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='e0ae56ab'/>
      <parameter type-id='6cef5818'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='88162f08'>
      <parameter type-id='9e1b5635'/>
      <parameter type-id='389e959e'/>
      <parameter type-id='ea34adb5'/>
      <parameter type-id='ea34adb5'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='eff8fa22'>
      <parameter type-id='9e1b5635'/>
      <parameter type-id='389e959e'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='a6c45d85'/>
      <parameter type-id='ea34adb5'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='02c3b6ec'>
      <parameter type-id='9e1b5635'/>
      <parameter type-id='389e959e'/>
      <parameter type-id='0540cafd'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='c894953d'/>
      <parameter type-id='a6c45d85'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='157f0d72'>
      <parameter type-id='6a611815'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='48aefb3f'>
      <parameter type-id='d1abd15f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='907bce53'>
      <parameter type-id='479a9a46'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3e97c6a5'>
      <parameter type-id='6c1fc65c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='3976b75f'>
      <parameter type-id='6c1fc65c'/>
      <parameter type-id='02cc597a'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2b8bb3f6'>
      <parameter type-id='09d0d871'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='af849291'>
      <parameter type-id='d6bad6dc'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='35e87f01'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='7f167e85'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='30ccaf25'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='bf65ed6f'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='b551966c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e4584111'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='d1abd15e'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='77beab3e'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='98de0e70'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='ba9e58f0'>
      <parameter type-id='adae045f'/>
      <parameter type-id='2d927e72'/>
      <return type-id='b5e0bbf0'/>
    </function-type>
    <function-type size-in-bits='64' id='1a81754c'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='469fc652'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='02cc597a'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='daf30079'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='adae045f'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='eb8c3823'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='2d927e72'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='97f3a378'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='ccf60f08'/>
      <parameter type-id='8d045722'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='03001531'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='829fb278'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='dff05ab4'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='829fb278'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='9a3c4145'>
      <parameter type-id='02cc597a'/>
      <parameter type-id='829fb278'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='3abb8dd0'>
      <parameter type-id='3d43ab88'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='0c9cf978'>
      <parameter type-id='a5f34f0b'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='2d5a54bd'>
      <parameter type-id='ccf60f08'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='f2993927'>
      <parameter type-id='d1abd15f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='4782388b'>
      <parameter type-id='479a9a46'/>
      <parameter type-id='24a07729'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='2f4f4a4e'>
      <parameter type-id='09d0d871'/>
      <parameter type-id='24a07729'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='7f4b08aa'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='829fb278'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='3ff7f651'>
      <parameter type-id='d6bad6dc'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='7deeca6c'>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='b59d7dce'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
