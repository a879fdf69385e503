/* herald-demo's command line. HERALD_DEMO is the program. */
#include "process.h"
#include "testing.h"

#include <stdlib.h>

static outcome demo(const char *words) {
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    return run_program(getenv("HERALD_DEMO"), words);
}

static void expect_refusal(const char *words, const char *reason) {
    const outcome run = demo(words);
    assert_true(run.status > 0);
    assert_string_equal(run.out, "");
    assert_contains(run.err, reason);
    assert_string_equal(strchr(run.err, '\n'), "\n");
}

TEST(help_lists_the_games_and_flags) {
    const outcome run = demo("--help");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "cubes");
    assert_contains(run.out, "--screenshot FILE.png");
}

TEST(a_bad_command_line_gets_one_line_and_a_failure) {
    expect_refusal("--fast", "unknown flag '--fast'");
    expect_refusal("--frames", "--frames needs a value");
    expect_refusal("--frames ten", "not 'ten'");
    expect_refusal("--frames=-1", "not '-1'");
    expect_refusal("--frames 99999999999999999999", "whole number");
    expect_refusal("chess", "no game called 'chess'");
    expect_refusal("cubes cubes", "unexpected argument");
    expect_refusal("--headless --screenshot a.png", "needs a window");
}

TEST(no_display_gets_one_line_and_a_failure) { expect_refusal("--frames 1", "no display"); }

TEST(a_headless_run_prints_only_a_hash_of_its_state) {
    char first[32];
    const outcome run = demo("--headless --frames 100");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_int_equal(strspn(run.out, "0123456789abcdef"), 16);
    assert_int_equal(strlen(run.out), 17);
    (void)snprintf(first, sizeof first, "%s", run.out);
    assert_string_equal(demo("cubes --frames=100 --headless").out, first);
    assert_string_not_equal(demo("--headless --frames 101").out, first);
}
