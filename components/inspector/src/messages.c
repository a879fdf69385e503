/* What an object responds to, and a form to send it. */
#include "state.h"

#include <stdlib.h>

enum { MOST_LISTED = 1024, LONGEST_EXPLANATION = 4096 };

const char *hd_form_keep(hd_desk *desk, const char *text) {
    hd_vector *strings = &desk->form.strings, copy = {0};
    hd_vector *all =
        text ? hd_vector_reserve(desk->world, strings, strings->count + 1, sizeof copy) : NULL;
    if (!all || !hd_vector_reserve(desk->world, &copy, strlen(text) + 1, 1)) return "";
    all[strings->count++] = copy;
    return memcpy(copy.items, text, strlen(text) + 1);
}

void hd_form_release(hd_desk *desk) {
    hd_form_state *form = &desk->form;
    for (size_t at = 0; at < form->strings.count; at++)
        hd_vector_release(desk->world, (hd_vector *)form->strings.items + at, 1);
    hd_vector_release(desk->world, &form->strings, sizeof(hd_vector));
    hd_vector_release(desk->world, &form->message, 1);
    *form = (hd_form_state){0};
}

static hd_property_desc desc_of(const hd_world *world, const hd_argument *argument) {
    return (hd_property_desc){argument->name, argument->type, argument->offset,
                              .layout = hd_layout_of(world, argument->type)};
}

static void open_form(hd_desk *desk, const hd_selector *selector) {
    const hd_signature *signature = hd_signature_of(selector);
    hd_form_release(desk);
    char *message = hd_vector_reserve(desk->world, &desk->form.message, signature->message_size, 1);
    if (!message) return;
    desk->form.selector = selector;
    for (size_t at = 0; at < signature->argument_count; at++) {
        const hd_property_desc desc = desc_of(desk->world, &signature->arguments[at]);
        hd_blank(&desc, message + desc.offset);
    }
}

static void send(hd_desk *desk, hd_object object) {
    hd_form_state *form = &desk->form;
    const hd_type type = hd_signature_of(form->selector)->result;
    hd_vector result = {0};
    if (!hd_vector_reserve(desk->world, &result, type.size, 1)) return;
    const size_t errors_before = desk->error_count;
    const hd_status status = hd_send_message(&(hd_address){.object = object}, form->selector,
                                             form->message.items, type.size ? result.items : NULL);
    hd_words words = HD_WORDS_IN(form->result);
    if ((form->has_failed = status != HD_OK))
        hd_say(&words, "%s",
               desk->error_count != errors_before ? desk->mishaps->text : hd_status_text(status));
    else if (type.size)
        hd_say(&words, "→ "), hd_say_value(&words, desk->world, type, result.items);
    else
        hd_say(&words, "Sent");
    hd_vector_release(desk->world, &result, 1);
}

/* Zeroes in a pointer, or in a struct of unknown fields, could crash the game. */
static bool show_arguments(hd_desk *desk, const hd_signature *signature) {
    bool can_send = true;
    for (size_t at = 0; at < signature->argument_count; at++) {
        const hd_property_desc desc = desc_of(desk->world, &signature->arguments[at]);
        can_send &=
            desc.type.tag != HD_TYPE_POINTER && (desc.type.tag < HD_TYPE_STRUCT || desc.layout);
        hd_show_editor(desk, (hd_edited){HD_NIL, NULL}, &desc,
                       (char *)desk->form.message.items + desc.offset, (hd_siblings){0});
    }
    return can_send;
}

static void show_form(hd_desk *desk, hd_object object) {
    const hd_form_state *form = &desk->form;
    const hd_signature *signature = hd_signature_of(form->selector);
    char text[LONGEST_EXPLANATION];
    hd_describe_signature(signature, text, sizeof text);
    hd_gui_paragraph(HD_ACCENT, text);
    hd_gui_push(signature->name, 0);
    const bool can_send = show_arguments(desk, signature);
    hd_gui_pop();
    hd_gui_begin_disabled(!can_send);
    if (hd_gui_button("Send")) send(desk, object);
    hd_gui_end_disabled();
    if (!can_send) hd_gui_hint("An argument is a pointer, or a struct with no layout");
    hd_gui_same_line();
    bool pauses = desk->log.pauses_on == form->selector;
    if (hd_gui_check("Pause when it arrives", &pauses))
        desk->log.pauses_on = pauses ? form->selector : NULL;
    if (*form->result) hd_gui_paragraph(form->has_failed ? HD_ALARM : HD_CAUTION, form->result);
    hd_gui_rule();
    if (hd_explain(object, form->selector, text, sizeof text)) hd_gui_paragraph(HD_DIM, text);
}

typedef struct listing {
    const hd_selector *selectors[MOST_LISTED];
    size_t count;
} listing;

static void list_answered(listing *list, hd_object object, const hd_class *of_class) {
    for (const hd_selector *each = NULL; (each = hd_next_method(of_class, each));) {
        size_t at = 0;
        while (at < list->count && list->selectors[at] != each) at++;
        if (at == list->count && at < MOST_LISTED && hd_responds_to(object, each))
            list->selectors[list->count++] = each;
    }
}

static int compare_selectors(const void *a, const void *b) {
    return strcmp(hd_signature_of(*(const hd_selector *const *)a)->name,
                  hd_signature_of(*(const hd_selector *const *)b)->name);
}

/* What it forwards or catches is found among the methods of all classes. */
static void list_selectors(listing *list, const hd_world *world, hd_object object) {
    for (const hd_class *each = NULL; (each = hd_next_class(world, each));)
        list_answered(list, object, each);
    qsort((void *)list->selectors, list->count, sizeof(const hd_selector *), compare_selectors);
}

static void show_selector(hd_desk *desk, hd_object object, const hd_selector *selector) {
    const hd_signature *signature = hd_signature_of(selector);
    hd_words who = HD_WORDS(HD_LINE_TEXT);
    int count = 0;
    for (void *each = NULL; count < 8 && (each = hd_next_responder(object, selector, each));
         count++) {
        if (count) hd_say(&who, signature->is_event ? ", " : ", or ");
        hd_say_component(&who, object, each);
    }
    hd_gui_push(signature->name, 0);
    if (hd_gui_show_row(&(hd_gui_row){signature->name, count ? who.text : "forwarded or caught",
                                      .is_selected = selector == desk->form.selector}))
        open_form(desk, selector);
    hd_gui_pop();
}

void hd_show_messages(hd_desk *desk, hd_object object) {
    hd_form_state *form = &desk->form;
    if (!hd_same(form->receiver, object)) *form->result = '\0';
    hd_gui_width(-1);
    const char *name = hd_gui_field("Any selector, to explain or send", "", HD_FIELD_WHOLE);
    if (name && hd_selector_named(name)) {
        open_form(desk, hd_selector_named(name));
    } else if (name && *name) {
        hd_form_release(desk);
        hd_words words = HD_WORDS_IN(form->result);
        const char *nearest = NULL;
        for (const hd_signature *each = NULL; (each = hd_next_signature(each));)
            nearest = hd_nearer_name(name, nearest, each->name);
        hd_say(&words, "There is no selector '%s'", name);
        if (nearest) hd_say(&words, "; did you mean '%s'?", nearest);
    }
    listing list = {.count = 0};
    list_selectors(&list, desk->world, object);
    hd_gui_begin_region("selectors", hd_gui_lines_left() * 3 / 5);
    size_t first = 0, end = 0;
    hd_gui_begin_rows(list.count, &first, &end);
    for (size_t at = first; at < end; at++) show_selector(desk, object, list.selectors[at]);
    hd_gui_end_rows(list.count);
    hd_gui_end_region(false);
    hd_gui_rule();
    hd_gui_begin_region("form", 0);
    if (form->selector)
        show_form(desk, object);
    else
        hd_gui_paragraph(*form->result ? HD_ALARM : HD_DIM,
                         *form->result ? form->result : "Choose a message, to explain or send it.");
    hd_gui_end_region(false);
    form->receiver = object;
}
