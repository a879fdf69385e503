#include "testing.h"

/* An argument picks tests by name, with * and ? as wildcards. */
int main(int argc, char **argv) {
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return run_registered_tests(argv[0]);
}
