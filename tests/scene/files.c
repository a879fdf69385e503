/* Scenes on disk, and with no memory. VERSION_1 is the path of a scene that uses everything. */
#include "props.h"

#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int file_count(void) {
    int count = -2;
    DIR *folder = opendir(".");
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

TEST(assets_are_relative_to_the_file_wherever_it_is_saved) {
    fresh_world();
    enter_scratch_folder();
    assert_true(mkdir("\xD1\x83\xD1\x80\xD0\xBE\xD0\xB2\xD0\xBD\xD0\xB8", 0777) == 0 &&
                mkdir("saves", 0777) == 0 && mkdir("saves/one", 0777) == 0);
    write_file("\xD1\x83\xD1\x80\xD0\xBE\xD0\xB2\xD0\xBD\xD0\xB8/1.json",
               json("{'herald': 1, 'prefabs': {'p': {'components': [{'class': 'Thing', 'picture': "
                    "'./../saves2/a.png'}]}}, 'objects': [{'prefab': 'p'}]}"));
    assert_int_equal(
        hd_scene_load(world, "\xD1\x83\xD1\x80\xD0\xBE\xD0\xB2\xD0\xBD\xD0\xB8/1.json"), HD_OK);
    hd_attach(hd_spawn(world), Thing, .picture = "saves/b.png");
    assert_int_equal(hd_scene_save(world, "saves/one/game.json"), HD_OK);
    const char *saved = read_file("saves/one/game.json");
    assert_contains(strstr(saved, "../../saves2/a.png") + 1, "\"../../saves2/a.png\"");
    assert_contains(saved, "\"../b.png\"");
}

/* A limit on the size of files stands in for a full disk, and with its signal for a kill. */
TEST(a_full_disk_or_a_kill_leaves_the_old_file_whole) {
    fresh_world();
    enter_scratch_folder();
    write_file("game.json", "the old save");
    for (int count = 0; count < 100; count++) hd_attach(hd_spawn(world), Thing);
    for (int is_killed = 0; is_killed < 2; is_killed++) {
        const pid_t child = fork();
        if (!child) {
            (void)signal(SIGXFSZ, is_killed ? SIG_DFL : SIG_IGN);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){4096, 4096});
            _exit(hd_scene_save(world, "game.json") == HD_ERROR_FILE &&
                          strstr(last_error(), "cannot write it: File too large") &&
                          file_count() == 1
                      ? 0
                      : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        assert_true(is_killed ? WIFSIGNALED(status) : status == 0);
        assert_string_equal(read_file("game.json"), "the old save");
    }
    assert_int_equal(hd_scene_save(world, "missing/game.json"), HD_ERROR_FILE);
    expect_error(HD_ERROR_FILE, "No such file");
}

TEST(a_save_keeps_a_files_mode_and_writes_through_a_link) {
    fresh_world();
    enter_scratch_folder();
    write_file("real.json", "");
    assert_true(chmod("real.json", 0600) == 0 && symlink("real.json", "link.json") == 0);
    assert_int_equal(hd_scene_save(world, "link.json"), HD_OK);
    struct stat info;
    assert_true(lstat("link.json", &info) == 0 && S_ISLNK(info.st_mode));
    assert_true(stat("real.json", &info) == 0 && (info.st_mode & 0777) == 0600);
    assert_string_equal(read_file("real.json"), "{\n  \"herald\": 1,\n  \"objects\": []\n}\n");
    assert_int_equal(file_count(), 2);
}

TEST(each_allocation_of_a_load_or_a_save_can_fail) {
    enter_scratch_folder();
    long failures = 0;
    for (bool has_failed = true; has_failed; failures++) {
        fresh_world();
        hd_attach(spawn_named("old"), Bell);
        write_file("game.json", "the old save");
        const char *before = save();
        memory.failed = false;
        memory.until_failure = failures;
        const hd_status loaded = hd_scene_load(world, getenv("VERSION_1"), .replaces = true);
        const hd_status saved = loaded ? loaded : hd_scene_save(world, "game.json");
        memory.until_failure = -1;
        has_failed = memory.failed;
        if (saved) assert_true(has_failed && saw_error(HD_ERROR_OUT_OF_MEMORY));
        forget_errors();
        if (loaded) assert_string_equal(save(), before);
        assert_int_equal(strcmp(read_file("game.json"), "the old save") == 0, saved != HD_OK);
    }
    assert_true(failures > 100);
}

TEST(a_save_follows_a_dangling_link_and_keeps_other_names_and_the_owner) {
    fresh_world();
    enter_scratch_folder();
    assert_true(mkdir("saves", 0777) == 0 && symlink("real.json", "saves/link.json") == 0);
    assert_int_equal(hd_scene_save(world, "saves/link.json"), HD_OK);
    assert_non_null(read_file("saves/real.json"));

    /* Only root can give a file away. */
    const uid_t owner = chown("saves/real.json", 1234, 1234) == 0 ? 1234 : geteuid();
    for (int has_twin = 0; has_twin < 2; has_twin++) {
        if (has_twin) assert_int_equal(link("saves/real.json", "twin.json"), 0);
        spawn_named(has_twin ? "second" : "first");
        assert_int_equal(hd_scene_save(world, "saves/link.json"), HD_OK);
        struct stat info;
        assert_true(stat("saves/real.json", &info) == 0 && info.st_uid == owner);
    }
    assert_contains(read_file("twin.json"), "second");
}

TEST(a_read_only_file_is_not_replaced) {
    fresh_world();
    enter_scratch_folder();
    write_file("game.json", "the old save");
    assert_int_equal(chmod("game.json", 0444), 0);
    assert_int_equal(hd_scene_save(world, "game.json"), HD_ERROR_FILE);
    expect_error(HD_ERROR_FILE, "it is read-only");
    assert_string_equal(read_file("game.json"), "the old save");
}

typedef struct Autosave {
    char unused;
} Autosave;
HD_HOOK(Autosave, detached) {
    note("%d", hd_scene_save(hd_world_of(owner), "game.json") == HD_ERROR_DEAD);
}
HD_HOOK(Autosave, clean_up) {
    note("%d", hd_scene_save(hd_world_of(owner), "game.json") == HD_ERROR_DEAD);
}
HD_CLASS(Autosave, HD_HOOKS(Autosave, detached, clean_up));

TEST(a_world_that_is_ending_is_not_saved) {
    fresh_world();
    enter_scratch_folder();
    write_file("game.json", "the old save");
    hd_attach(hd_spawn(world), Autosave);
    end_world();
    expect_notes("1 1");
    expect_error(HD_ERROR_DEAD, "world");
    forget_errors();
    assert_string_equal(read_file("game.json"), "the old save");
}
