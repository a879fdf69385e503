#include "asking.h"

#include <stdlib.h>

HD_SELECTOR(hd_vec2, measure, (int, times), (float, scale));
HD_METHOD_NAMED(measure_bell, Bell, measure) {
    return HD_VEC2(self->value * (float)msg->times, msg->scale);
}

static void start(void) {
    fresh_world();
    hd_class_set_method(HD_CLASS_OF(world, Bell), HD_SEL(measure), measure_bell);
    load_objects("{'name': 'old tower', 'components': [{'class': 'Thing'}], 'children': [{'name': "
                 "'bell', 'components': [{'class': 'Bell', 'tag': 'b', 'value': 2}]}]}");
    take_notes();
}

TEST(objects_are_listed_and_described) {
    start();
    assert_string_equal(ask("objects"), "#1 old tower (Thing)\n#2 bell (Bell) in #1\n");
    assert_contains(ask("describe 'old tower/bell'"),
                    "  Bell.tag = \"b\"\n  Bell.value = 2\n  Bell.next = null\n");
    assert_contains(ask("  EXPLAIN #2 ring\r"), "Bell [logic]: gets it (1)");
    assert_contains(ask("help"), "broadcast");
    assert_string_equal(ask("# a comment"), "");
}

TEST(properties_are_set_and_got) {
    static const char *const cases[][3] = {
        {"place", "[1, 2.5, 3]", "[1, 2.5, 3]"},
        {"thing.mood", "angry", "\"angry\""},
        {"name", "42", "\"42\""},
        {"title", "'two words'", "\"two words\""},
        {"friend", "'old tower/bell'", "\"#2\""},
        {"color", "#ff0000", "[1, 0, 0, 1]"},
        {"level", "50", "10"},
        {"flag", "true", "true"},
        {"route", "[{'at': [1, 2]}]", "[{\"at\": [1, 2], \"name\": null, \"guard\": null}]"}};
    start();
    for (size_t at = 0; at < sizeof cases / sizeof cases[0]; at++) {
        char line[128];
        (void)snprintf(line, sizeof line, "set #1 %s %s", cases[at][0], cases[at][1]);
        ask(line);
        (void)snprintf(line, sizeof line, "get #1 %s", cases[at][0]);
        ask(line);
        (void)snprintf(line, sizeof line, "%s\n", cases[at][2]);
        assert_string_equal(answer, line);
    }
}

TEST(messages_are_sent_and_their_results_printed) {
    start();
    assert_string_equal(ask("send #2 measure 3 0.5"), "[6, 0.5]\n");
    ask("send #2 say:about: 12 'old tower'");
    ask("broadcast ring");
    expect_notes("12/old tower b");
}

TEST(objects_and_components_come_and_go) {
    start();
    enter_scratch_folder();
    assert_string_equal(ask("spawn new"), "#3\n");
    ask("attach new bell {'@name': 'big', 'value': 7, 'next': '#2'}");
    ask("attach new Thing {'level': 3}");
    assert_string_equal(ask("get new big.value"), "7\n");
    ask("detach new big");
    ask("destroy #1");
    ask("save 'my save.json'");
    assert_string_equal(ask("objects"), "#3 new (Thing)\n");
    assert_contains(read_file("my save.json"), "\"level\": 3");
}

TEST(a_bad_line_gets_advice_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"xyzzy", "no command 'xyzzy'; try 'help'"},
        {"descibe #1", "did you mean 'describe'?"},
        {"set #1 place", "usage: set OBJECT PROPERTY VALUE"},
        {"get 'old towr' place", "did you mean 'old tower'?"},
        {"get #9 place", "'objects' lists them"},
        {"get #1 plase", "did you mean 'place'?"},
        {"get #1 Thng.place", "did you mean 'Thing'?"},
        {"set #1 place [1, 2]", "set: place: expected a list of 3 numbers"},
        {"set #1 place [1, 'x', 3]", "place[1]"},
        {"set #1 place [1, 2", "expected"},
        {"set #1 home {'nam': 'x', 'at': [1, 1]}", "did you mean 'name'?"},
        {"spawn 'open", "premature end"},
        {"attach #1 Bel", "did you mean 'Bell'?"},
        {"attach #1 Bell {'vaule': 1}", "did you mean 'value'?"},
        {"attach #1 Bell 3", "expected values such as"},
        {"attach #1 Clapper", "it needs a Bell"},
        {"attach #2 Thing {'level': -1}", "refused"},
        {"detach #1 Bell", "has no component 'Bell'"},
        {"send #2 rign", "did you mean 'ring'?"},
        {"send #1 ring 1", "takes 0 arguments, not 1"},
        {"send #2 measure 1.5 1", "times: expected a whole number"},
        {"send #1 measure 1 1", "does not respond to 'measure'"},
        {"send #2 say 1 2 3 4 5 6 7 8 9 10 11 12", "usage: send"},
        {"broadcast nothing", "no selector has that name"},
        {"step 0", "from 1 to"},
        {"pause", "no Loop"},
        {"save /no/such/folder/x", "cannot write it"}};
    start();
    const char *before = strdup(save());
    for (size_t at = 0; at < sizeof cases / sizeof cases[0]; at++) {
        assert_int_not_equal(try(cases[at][0]), HD_OK);
        assert_contains(last_error(), cases[at][1]);
        forget_errors();
        assert_string_equal(answer, "");
        assert_string_equal(save(), before);
    }
    expect_notes("");
    free((char *)before);
}

TEST(a_prefab_is_spawned_under_a_name) {
    fresh_world();
    load("{'herald': 1, 'prefabs': {'gong': {'components': [{'class': 'Bell', 'value': 7}]}}}");
    ask("spawn big gong");
    assert_string_equal(ask("get big value"), "7\n");
    assert_int_not_equal(try("spawn small gnog"), HD_OK);
    assert_contains(last_error(), "did you mean 'gong'");
    forget_errors();
    assert_int_equal(object_count(), 1);
}

HD_SELECTOR(Stop, lastStop);
HD_METHOD_NAMED(last_stop, Bell, lastStop) { return (Stop){.name = self->tag}; }

TEST(lines_may_be_typed_in_many_ways) {
    start();
    hd_class_set_method(HD_CLASS_OF(world, Bell), HD_SEL(lastStop), last_stop);
    assert_string_equal(ask("\xEF\xBB\xBF# a comment"), "");
    assert_int_equal(hd_console_run(world, NULL, NULL, NULL), HD_OK);
    ask("set #2 tag 'a \\' b'");
    assert_string_equal(ask("get #2 tag"), "\"a \\\" b\"\n");
    ask("set #2 tag null");
    assert_null(hd_get(hd_find(world, "old tower/bell"), Bell)->tag);
    assert_string_equal(ask("send #2 lastStop"),
                        "{\"at\": [0, 0], \"name\": null, \"guard\": null}\n");
    assert_string_equal(ask("broadcast measure 1 1"), "");
    ask("attach #2 Clapper");
    assert_contains(ask("objects"), "bell (Clapper, Bell) in #1");
    static const char *const refused[] = {
        "attach #2 Bell 3",   "set #2 next 3",     "step 0",
        "step 1000001",       "step 1000000",      "pause",
        "get #2 Bell[1].tag", "get #2 Bell[x.tag", "set #2 value {"};
    for (size_t at = 0; at < sizeof refused / sizeof refused[0]; at++) {
        assert_int_not_equal(try(refused[at]), HD_OK);
        assert_int_equal(strstr(last_error(), "from 1 to") != NULL, at == 2 || at == 3);
        forget_errors();
    }
}

TEST(an_id_may_begin_a_path_and_nothing_after_it_is_ignored) {
    start();
    assert_string_equal(ask("get #1/bell tag"), "\"b\"\n");
    const char *const wrong[] = {"destroy #1/arm", "destroy #1x", "destroy #1 #2", "destroy #1.5"};
    for (size_t at = 0; at < sizeof wrong / sizeof wrong[0]; at++) {
        assert_int_not_equal(try(wrong[at]), HD_OK);
        forget_errors();
        assert_int_equal(object_count(), 2);
    }
    ask("destroy #1/bell");
    assert_string_equal(ask("objects"), "#1 old tower (Thing)\n");
}

static hd_status echo(hd_world *in, const char *rest, hd_writer write, void *user) {
    assert_ptr_equal(in, world);
    write(rest, strlen(rest), user);
    return HD_OK;
}

TEST(a_game_adds_commands) {
    static const hd_console_command first = {"echo", "TEXT", "say it back", echo},
                                    second = {"again", "", "the same", echo};
    start();
    for (long failure = 0; failure < 2; failure++) {
        memory.until_failure = failure;
        assert_int_equal(hd_console_add(world, &first), HD_ERROR_OUT_OF_MEMORY);
    }
    memory.until_failure = -1;
    assert_true(!hd_console_add(world, &first) && !hd_console_add(world, &second));
    assert_int_equal(hd_console_add(world, &second), HD_ERROR_AMBIGUOUS);
    assert_int_equal(hd_console_add(world, &(hd_console_command){"GET", "", "", echo}),
                     HD_ERROR_AMBIGUOUS);
    assert_int_equal(hd_console_add(world, &(hd_console_command){"half", "", "", NULL}),
                     HD_ERROR_INVALID);
    assert_int_equal(hd_console_add(world, NULL), HD_ERROR_INVALID);
    forget_errors();
    assert_string_equal(ask(" echo  { a"), " { a");
    assert_string_equal(ask("again"), "");
    assert_contains(ask("help"), "say it back\nagain ");
}

HD_METHOD_NAMED(hear_of_save, Bell, hd_saving) { note("saving %d", hd_is_nil(msg->root)); }

TEST(a_save_is_announced_and_passes_over_transient_links) {
    start();
    hd_class_set_method(HD_CLASS_OF(world, Bell), HD_SEL(hd_saving), hear_of_save);
    const hd_object bell = hd_find(world, "old tower/bell");
    hd_connect(HD_COMMAND(bell, Bell, rung), bell, ring, .is_transient = true);
    hd_bind(HD_PROPERTY(hd_parent(bell), Thing, single), HD_PROPERTY(bell, Bell, value),
            .is_transient = true);
    const char *text = save();
    assert_true(!strstr(text, "connections") && !strstr(text, "bindings"));
    expect_notes("saving 1");
}
