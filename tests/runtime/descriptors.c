/* Descriptors written by hand, as another language's binding would, with each thing wrong in turn.
 */
#include "cast.h"

static void method(void *self, hd_object owner, const void *message, void *result) {
    (void)self, (void)owner, (void)message, (void)result;
}
static void get(void *self, hd_object owner, void *value) { (void)self, (void)owner, (void)value; }
static hd_status set(void *self, hd_object owner, const void *value) {
    (void)self, (void)owner, (void)value;
    return HD_OK;
}
static bool catches(void *self, hd_object owner, const hd_selector *selector) {
    (void)self, (void)owner;
    return selector != NULL;
}

static void refuse_class(hd_class_desc desc, const char *reason) {
    if (!desc.name) desc.name = "Faulty";
    assert_null(hd_class_register(world, &desc));
    assert_contains(last_error(), reason);
    assert_null(hd_class_named(world, "Faulty"));
    forget_errors();
}
#define REFUSE_CLASS(reason, ...) refuse_class((hd_class_desc){__VA_ARGS__}, reason)

TEST(a_class_is_refused_for_each_fault) {
    hd_class *health = HD_CLASS_OF(world, Health), *none = NULL;
    const hd_object host = hd_spawn(world);
    hd_component stand_in;
    hd_attach_object(host, hd_spawn(world), 0, 0);
    hd_component_at(host, 0, &stand_in);
    REFUSE_CLASS("no name", .name = "");
    REFUSE_CLASS("alignment", .size = 6, .align = 3);
    REFUSE_CLASS("alignment", .size = 6, .align = 4);
    REFUSE_CLASS("than its base", .base = health, .size = 4);
    REFUSE_CLASS("than its base", .base = health, .size = 100, .align = 1);
    REFUSE_CLASS("stand-in", .base = stand_in.of_class);
    REFUSE_CLASS("no catch_all", .catches = catches);
    REFUSE_CLASS("no catch_all", .catches = catches, .base = health);
    REFUSE_CLASS("no items", .method_count = 1);
    REFUSE_CLASS("no items", .required_count = 1);
    REFUSE_CLASS("no items", .property_count = 1);
    REFUSE_CLASS("no items", .event_count = 1);
    REFUSE_CLASS("required class is NULL", .required = &none, .required_count = 1);
    const hd_method_desc methods[] = {{NULL, method, NULL},
                                      {HD_SEL(who), NULL, NULL},
                                      {HD_SEL(who), method, NULL},
                                      {HD_SEL(who), method, NULL}};
    REFUSE_CLASS("is NULL", .methods = methods, .method_count = 1);
    REFUSE_CLASS("is NULL", .methods = methods + 1, .method_count = 1);
    REFUSE_CLASS("two methods", .methods = methods + 2, .method_count = 2);
    const hd_selector *const events[] = {NULL, HD_SEL(who)};
    REFUSE_CLASS("only events", .events = events, .event_count = 1);
    REFUSE_CLASS("only events", .events = events + 1, .event_count = 1);
    assert_int_equal(hd_class_set_method(stand_in.of_class, HD_SEL(who), method), HD_ERROR_INVALID);
    forget_errors();
}

#define REFUSE_PROPERTIES(reason, ...)                                                      \
    REFUSE_CLASS(reason, .size = 64, .properties = (const hd_property_desc[]){__VA_ARGS__}, \
                 .property_count =                                                          \
                     sizeof((const hd_property_desc[]){__VA_ARGS__}) / sizeof(hd_property_desc))
#define PROPERTY(...) \
    (hd_property_desc) { .name = "a", __VA_ARGS__ }

TEST(a_property_is_refused_for_each_fault) {
    const hd_type whole = HD_TYPE(int), box = {"Box", 4, 4, HD_TYPE_STRUCT};
    const hd_enumerator named = {"one", 1}, nameless = {NULL, 1};
    const hd_property_desc field = PROPERTY(.type = whole);
    const hd_layout neither[] = {{whole, &named, NULL, 0},   {whole, NULL, &field, 1},
                                 {whole, &named, &field, 1}, {box, &named, NULL, 1},
                                 {box, &named, &field, 1},   {HD_TYPE(float), &named, NULL, 1}};
    for (size_t at = 0; at < sizeof neither / sizeof neither[0]; at++)
        REFUSE_PROPERTIES("neither", PROPERTY(.type = neither[at].type, .layout = &neither[at]));
    REFUSE_PROPERTIES("no name",
                      PROPERTY(.type = whole, .layout = &(hd_layout){whole, &nameless, NULL, 1}));
    REFUSE_PROPERTIES("HD_OF names", PROPERTY(.type = HD_TYPE(float),
                                              .layout = &(hd_layout){whole, &named, NULL, 1}));
    REFUSE_PROPERTIES("HD_OF names",
                      PROPERTY(.type = whole,
                               .layout = &(hd_layout){{NULL, 4, 4, HD_TYPE_INT}, &named, NULL, 1}));
    REFUSE_PROPERTIES("does not know", PROPERTY(.type = {NULL, 3, 0, HD_TYPE_BOOL}));
    REFUSE_PROPERTIES("does not know", PROPERTY(.type = {NULL, 3, 0, HD_TYPE_STRING}));
    REFUSE_PROPERTIES("256 MB", PROPERTY(.type = whole, .length = 1 << 27));
    REFUSE_PROPERTIES("inside its struct", PROPERTY(.type = whole, .offset = 100));
    REFUSE_PROPERTIES("must be HD_COMPUTED", PROPERTY(.type = whole, .get = get));
    REFUSE_PROPERTIES("must be HD_READ_ONLY",
                      PROPERTY(.type = whole, .get = get, .flags = HD_PROPERTY_COMPUTED));
    REFUSE_PROPERTIES("property ''", {.type = whole});
    REFUSE_PROPERTIES("twice", PROPERTY(.type = whole, .former_names = "b"),
                      {.name = "b", .type = whole});
    const hd_property_desc inner[] = {PROPERTY(.type = whole, .get = get),
                                      PROPERTY(.type = whole, .set = set),
                                      PROPERTY(.type = whole, .flags = HD_PROPERTY_COMPUTED)};
    for (size_t at = 0; at < sizeof inner / sizeof inner[0]; at++)
        REFUSE_PROPERTIES("inside a struct",
                          PROPERTY(.type = box, .layout = &(hd_layout){box, NULL, &inner[at], 1}));
    const hd_property_desc counts[] = {{"n", .type = HD_TYPE(float)},
                                       {"n", .type = HD_TYPE(char)},
                                       {"n", whole, .length = 2},
                                       {"n", whole, .get = get},
                                       {NULL, .type = whole}};
    for (size_t at = 0; at < sizeof counts / sizeof counts[0]; at++)
        REFUSE_PROPERTIES("counted by", PROPERTY(.type = whole, .length = 2, .counted_by = "n"),
                          counts[at]);
    REFUSE_PROPERTIES("counted by", PROPERTY(.type = whole, .counted_by = "n"),
                      {"n", .type = whole});
    REFUSE_CLASS("its base has a property 'value'", .base = HD_CLASS_OF(world, Dial),
                 .properties = &(hd_property_desc){"value", .type = whole}, .property_count = 1);
}

TEST(a_second_class_of_a_name_must_match_in_every_way) {
    const hd_type whole = HD_TYPE(int);
    const hd_property_desc first = PROPERTY(.type = whole);
    const hd_class_desc desc = {"Twin", "Twin", 16, 8, .properties = &first, .property_count = 1};
    const hd_class *twin = hd_class_register(world, &desc);
    const hd_property_desc others[] = {{"b", .type = whole},
                                       PROPERTY(.type = whole, .offset = 4),
                                       PROPERTY(.type = whole, .length = 2),
                                       PROPERTY(.type = HD_TYPE(float)),
                                       PROPERTY(.type = HD_TYPE(int64_t))};
    for (size_t at = 0; at < sizeof others / sizeof others[0]; at++)
        REFUSE_CLASS("with other properties", "Twin", "Twin", 16, 8, .properties = &others[at],
                     .property_count = 1);
    REFUSE_CLASS("with other properties", "Twin", "Twin", 16, .align = 8);
    REFUSE_CLASS("aligned to 4", "Twin", "Twin", 16, 4, .properties = &first, .property_count = 1);
    REFUSE_CLASS("Other of", "Twin", "Other", 16, 8, .properties = &first, .property_count = 1);
    REFUSE_CLASS("extending Physics", "Twin", "Twin", 16, 8, .base = HD_CLASS_OF(world, Physics),
                 .properties = &first, .property_count = 1);
    assert_ptr_equal(
        hd_class_register(
            world, &(hd_class_desc){"Twin", NULL, 16, .properties = &first, .property_count = 1}),
        twin);
}

static void refuse_selector(hd_signature signature, hd_status code, const char *reason) {
    assert_null(hd_selector_register(world, &signature));
    expect_error(code, reason);
}
#define WITH_ARGUMENT(...) \
    (hd_signature) { "rival", .arguments = &(hd_argument){__VA_ARGS__, 0}, .argument_count = 1 }

TEST(a_selector_or_a_function_is_refused_for_each_fault) {
    const hd_type whole = HD_TYPE(int);
    static const char *const names[] = {NULL, "", "a b", "a:"};
    for (size_t at = 0; at < sizeof names / sizeof names[0]; at++) {
        refuse_selector((hd_signature){.name = names[at]}, HD_ERROR_INVALID, "its name");
        refuse_selector(WITH_ARGUMENT(names[at], whole), HD_ERROR_INVALID, "an argument's name");
        assert_int_equal(
            hd_function_register(world, &(hd_function){&(hd_signature){.name = names[at]},
                                                       sizeof(hd_signature), method}),
            HD_ERROR_INVALID);
        expect_error(HD_ERROR_INVALID, "its name");
    }
    const hd_type unsound[] = {{NULL, 4, 4, HD_TYPE_INT},  {"a", 0, 4, HD_TYPE_INT},
                               {"a", 4, 3, HD_TYPE_INT},   {"a", 6, 4, HD_TYPE_STRUCT},
                               {"a", 4, 1, HD_TYPE_INT},   {"a", 3, 1, HD_TYPE_INT},
                               {"a", 4, 4, HD_TYPE_VALUE}, {"a", 4, 4, HD_TYPE_VOID}};
    for (size_t at = 0; at < sizeof unsound / sizeof unsound[0]; at++) {
        refuse_selector((hd_signature){"rival", .result = unsound[at]}, HD_ERROR_INVALID,
                        "result's type");
        refuse_selector(WITH_ARGUMENT("a", unsound[at]), HD_ERROR_INVALID, "argument's type");
    }
    refuse_selector(WITH_ARGUMENT("a", {0}), HD_ERROR_INVALID, "argument's type");
    refuse_selector((hd_signature){"rival", .argument_count = 1}, HD_ERROR_INVALID, "missing");
    refuse_selector((hd_signature){"rival", true, .result = whole}, HD_ERROR_INVALID,
                    "cannot have a result");
    refuse_selector((hd_signature){"rival",
                                   .arguments = (hd_argument[]){{"a", whole, 0}, {"a", whole, 0}},
                                   .argument_count = 2},
                    HD_ERROR_INVALID, "same name");
    assert_int_equal(hd_function_register(world, &(hd_function){&(hd_signature){.name = "f"},
                                                                sizeof(hd_signature), NULL}),
                     HD_ERROR_INVALID);
    forget_errors();
}

TEST(a_second_selector_of_a_name_must_match_in_every_way) {
    const hd_type flag = {"bool", 1, 1, HD_TYPE_BOOL}, builtin = {"_Bool", 1, 1, HD_TYPE_BOOL};
    const hd_selector *first = hd_selector_register(world, &WITH_ARGUMENT("a", flag));
    assert_ptr_equal(hd_selector_register(world, &WITH_ARGUMENT("a", builtin)), first);
    hd_signature others[] = {WITH_ARGUMENT("b", flag),         WITH_ARGUMENT("a", HD_TYPE(char)),
                             WITH_ARGUMENT("a", HD_TYPE(int)), {.name = "rival"},
                             WITH_ARGUMENT("a", flag),         WITH_ARGUMENT("a", flag)};
    others[4].is_event = true;
    others[5].result = flag;
    for (size_t at = 0; at < sizeof others / sizeof others[0]; at++)
        refuse_selector(others[at], HD_ERROR_SELECTOR_CONFLICT, "rival");
}

TEST(each_descriptor_from_a_newer_header_is_refused_if_it_uses_what_is_new) {
    static union {
        max_align_t aligned;
        unsigned char bytes[2048];
    } newer;
    newer.bytes[sizeof newer - 1] = 1;
    const void *desc = &newer;
    assert_false(
        hd_attach_class_sized(hd_spawn(world), HD_CLASS_OF(world, Health), desc, sizeof newer) ||
        hd_class_register_sized(world, desc, sizeof newer) ||
        hd_selector_register_sized(world, desc, sizeof newer) ||
        !hd_function_register(world, &(hd_function){desc, sizeof newer, method}));
    for (int count = 0; count < 4; count++) expect_error(HD_ERROR_INVALID, "newer Herald");
    assert_false(hd_bind_sized(desc, sizeof newer).world ||
                 hd_connect_sized(desc, sizeof newer).world);
}
