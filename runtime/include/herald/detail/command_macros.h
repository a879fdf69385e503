/* What hd_emit, HD_COMMAND and HD_VALUES expand to. */
#ifndef HERALD_DETAIL_COMMAND_MACROS_H
#define HERALD_DETAIL_COMMAND_MACROS_H

#include <herald/command.h>

HD_INLINE_ void hd_emit_quickly_(hd_object object, const void *component, const hd_selector *event,
                                 const void *message) {
    if (hd_may_have_links_(object)) hd_emit_message(object, component, event, message);
}

HD_INLINE_ hd_command hd_command_at_(hd_object object, struct hd_class_source *source,
                                     const void *which, const hd_selector *event) {
    const hd_property found = hd_property_at_(object, source, which, 0);
    hd_command command;
    command.object = found.object;
    command.component = found.component;
    command.event = event;
    return command;
}

/* clang-format off */
#define HD_COMMAND_OF_(type, which, object, event) \
    hd_command_at_(object, &hd_class_for_##type, which, HD_SEL(event))
#define HD_BOXED_(...) HD_NUMBERED_WITH_(HD_VALUE, .values, __VA_ARGS__)
/* clang-format on */

#endif
