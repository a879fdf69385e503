#include "process.h"

#include "testing.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 64, LONGEST_RUN_SECONDS = 240 };

process start_program(const char *program, const char *words) {
    int input[2];
    assert_int_equal(pipe(input), 0);
    fcntl(input[1], F_SETFD, FD_CLOEXEC);
    process started = {.in = fdopen(input[1], "w"), .out = tmpfile(), .err = tmpfile()};
    started.id = fork();
    if (started.id != 0) {
        close(input[0]);
        return started;
    }
    char *arguments[MOST_WORDS] = {strdup(program), strtok(strdup(words), " ")};
    for (int at = 1; arguments[at] && at + 2 < MOST_WORDS; at++)
        arguments[at + 1] = strtok(NULL, " ");
    dup2(input[0], STDIN_FILENO);
    dup2(fileno(started.out), STDOUT_FILENO);
    dup2(fileno(started.err), STDERR_FILENO);
    /* A test that fails halfway must not leave its program running for ever. */
    alarm(LONGEST_RUN_SECONDS);
    execvp(program, arguments);
    _exit(127);
}

static const char *take_text(FILE *file, char **kept) {
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    free(*kept);
    *kept = calloc(size + 1, 1);
    assert_int_equal(fread(*kept, 1, size, file), size);
    (void)fclose(file);
    return *kept;
}

outcome finish_program(process *running) {
    static char *out, *err;
    int status = 0;
    (void)fclose(running->in);
    assert_int_equal(waitpid(running->id, &status, 0), running->id);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
                     take_text(running->out, &out), take_text(running->err, &err)};
}

outcome run_program(const char *program, const char *words) {
    process running = start_program(program, words);
    return finish_program(&running);
}

void expect_one_line_failure(outcome run, const char *reason) {
    assert_contains(run.err, reason);
    assert_true(run.status > 0);
    assert_string_equal(run.out, "");
    assert_string_equal(strchr(run.err, '\n'), "\n");
}

static char scratch[] = "/tmp/herald-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *place) {
    (void)info, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void) { nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

void enter_scratch_folder(void) {
    static bool is_made;
    if (!is_made) assert_true(mkdtemp(scratch) && atexit(remove_scratch) == 0);
    is_made = true;
    char folder[] = "XXXXXX";
    assert_true(chdir(scratch) == 0 && mkdtemp(folder) && chdir(folder) == 0);
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

const char *read_file(const char *path) {
    static char *text;
    FILE *file = fopen(path, "rb");
    return file ? take_text(file, &text) : NULL;
}

void install_module(const char *name, int version) {
    char built[4096], installed[64];
    (void)snprintf(built, sizeof built, "%s/lib%s-%d.so", getenv("MODULES"), name, version);
    (void)snprintf(installed, sizeof installed, "%s.so", name);
    unlink(installed);
    assert_int_equal(symlink(built, installed), 0);
}
