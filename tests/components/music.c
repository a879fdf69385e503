/* Long files, odd files, and how long clips are kept. */
#include "process.h"
#include "testing.h"

#include <herald/components/library.h>
#include <herald/components/loop.h>
#include <herald/components/maths.h>
#include <herald/components/sound.h>

#include <malloc.h>
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum {
    WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    FLAC = SF_FORMAT_FLAC | SF_FORMAT_PCM_16
};

/* A tone of 441 Hz, in one channel or in all. */
typedef struct tone {
    int format, rate, channels;
    int only_in; /* counting from 1 */
    double seconds;
    float peak;
} tone;

static void write_tone(const char *path, tone wanted) {
    const int rate = wanted.rate ? wanted.rate : HD_MIX_RATE;
    const int channels = wanted.channels ? wanted.channels : 2;
    const int frames = (int)(wanted.seconds * rate);
    SNDFILE *file = sf_open("new", SFM_WRITE, &(SF_INFO){0, rate, channels, wanted.format, 0, 0});
    assert_non_null(file);
    for (int first = 0; first < frames; first += 100) {
        float block[100 * 8];
        for (int at = 0; at < 100 * channels; at++) {
            const int frame = first + at / channels;
            const bool sounds = !wanted.only_in || at % channels == wanted.only_in - 1;
            block[at] = sounds ? wanted.peak * (float)sin(frame * 441 * 2.0 * HD_PI / rate) : 0;
        }
        sf_writef_float(file, block, 100);
    }
    assert_true(sf_close(file) == 0 && rename("new", path) == 0);
}

static void start(void) {
    enter_scratch_folder();
    hd_attach(hd_spawn(world), hd_audio, .in_memory = true);
}

static hd_object play(const char *file, bool repeats) {
    const hd_object radio = hd_spawn(world);
    hd_attach(radio, hd_sound, .file = file, .repeats = repeats);
    hd_send(radio, playSound);
    return radio;
}

/* What is heard in one mix. It leaves out the first 50 ms, in which changes fade in. */
typedef struct heard {
    hd_vec2 peak;
    float weakest; /* the least peak, on the left, of any cycle */
    int hertz;
} heard;

static heard listen(double seconds) {
    const size_t frames = (size_t)(seconds * HD_MIX_RATE), first = HD_MIX_RATE / 20;
    float(*samples)[2] = malloc(frames * sizeof *samples);
    hd_loop_frame(world, HD_STEP);
    assert_int_equal(hd_audio_mix(hd_the(world, hd_audio), (float *)samples, frames), HD_OK);
    heard result = {.weakest = INFINITY};
    float in_cycle = 0;
    for (size_t at = first; at < frames; at++) {
        in_cycle = fmaxf(in_cycle, fabsf(samples[at][0]));
        result.peak = HD_VEC2(fmaxf(result.peak.x, in_cycle), fmaxf(result.peak.y, samples[at][1]));
        result.hertz += samples[at][0] > 0 && samples[at - 1][0] <= 0;
        if ((at - first) % 100 == 99)
            result.weakest = fminf(result.weakest, in_cycle), in_cycle = 0;
    }
    result.hertz = (int)(result.hertz / (seconds - 0.05));
    free(samples);
    return result;
}

static bool is_playing(hd_object radio) { return hd_read(radio, hd_sound, playing); }

static double heap(void) {
    const struct mallinfo2 used = mallinfo2();
    return (double)(used.uordblks + used.hblkhd);
}

TEST(a_long_file_plays_without_a_gap_in_little_memory_and_ends_on_time) {
    start();
    const int formats[] = {WAV, OGG, FLAC};
    for (int at = 0; at < 3; at++) {
        write_tone("long", (tone){formats[at], .seconds = 30, .peak = 0.5f});
        const double before = heap();
        const hd_object radio = play("long", false);
        assert_near(listen(29.9).weakest, 0.5, 0.04);
        assert_true(is_playing(radio) && heap() < before + 2e6);
        listen(0.2);
        assert_false(is_playing(radio));
    }
}

TEST(a_long_loop_has_no_gap_and_effects_never_cut_off_music) {
    start();
    write_tone("music.wav", (tone){WAV, .only_in = 1, .seconds = 7, .peak = 0.3f});
    write_tone("jingle.wav", (tone){WAV, .seconds = 3});
    write_tone("shot.wav", (tone){WAV, .seconds = 0.5});
    const hd_object loop = play("music.wav", true), once = play("music.wav", false);
    const hd_object jingle = play("jingle.wav", false);
    for (int count = 0; count < 100; count++) play("shot.wav", false);
    assert_true(is_playing(loop) && is_playing(once) && is_playing(jingle));
    hd_send(once, stopSound);
    assert_near(listen(16).weakest, 0.3, 0.02);
    for (int count = 0; count < 40; count++) play("shot.wav", true);
    assert_false(is_playing(play("shot.wav", false)));
    assert_true(is_playing(loop));
}

TEST(volume_changes_apply_to_every_play_while_paused_and_may_be_over_1) {
    start();
    write_tone("tone.wav", (tone){WAV, .seconds = 4, .peak = 0.05f});
    const hd_object radio = play("tone.wav", false);
    hd_audio_listener *ear = hd_attach(hd_spawn(world), hd_audio_listener);
    hd_send(radio, playSound);
    hd_loop_of(world)->paused = true;
    assert_near(listen(0.2).peak.x, 0.1, 0.01);
    hd_get(radio, hd_sound)->volume = 4;
    assert_near(listen(0.2).peak.x, 0.4, 0.02);
    ear->volume = 0.5f;
    assert_near(listen(0.2).peak.x, 0.2, 0.02);
    hd_send(radio, stopSound);
    assert_near(listen(0.2).peak.x, 0, 1e-3);
}

TEST(each_surround_channel_comes_from_its_side) {
    start();
    const int formats[] = {WAV, SF_FORMAT_WAVEX | SF_FORMAT_PCM_16, FLAC, OGG};
    for (int at = 0; at < 4; at++) {
        const char *sides = formats[at] == OGG ? "LCRLR" : "LRCCLR";
        for (int channel = 0; sides[channel]; channel++) {
            write_tone("six", (tone){formats[at], 0, 6, channel + 1, 0.3, 0.5f});
            const hd_object radio = play("six", false);
            const hd_vec2 peak = listen(0.2).peak;
            assert_true(sides[channel] == 'R' ? peak.x < 0.05f : peak.x > 0.2f);
            assert_true(sides[channel] == 'L' ? peak.y < 0.05f : peak.y > 0.2f);
            hd_send(radio, stopSound);
        }
    }
}

static void append(const char *to, const char *path) {
    FILE *out = fopen(to, "ab"), *in = fopen(path, "rb");
    assert_true(out && in);
    for (int byte; (byte = getc(in)) != EOF;) (void)putc(byte, out);
    assert_true(fclose(out) == 0 && fclose(in) == 0);
}

TEST(every_link_of_a_chained_ogg_plays_at_its_own_rate) {
    start();
    const double lengths[] = {1, 8};
    for (int at = 0; at < 2; at++) {
        write_tone("chain.ogg", (tone){OGG, .seconds = 1, .peak = 0.2f});
        write_tone("link.ogg", (tone){OGG, 22050, 1, .seconds = lengths[at], .peak = 0.6f});
        append("chain.ogg", "link.ogg");
        append("chain.ogg", "link.ogg");
        const hd_object radio = play("chain.ogg", false);
        assert_near(listen(0.95).peak.x, 0.2, 0.03);
        listen(0.1);
        const heard rest = listen(2 * lengths[at] - 0.1);
        assert_near(rest.peak.y, 0.6, 0.06);
        assert_near(rest.hertz, 441, 3);
        assert_true(is_playing(radio));
        listen(0.1);
        assert_false(is_playing(radio));
    }
}

TEST(a_flac_that_does_not_know_its_length_plays_to_its_end) {
    start();
    const double lengths[] = {1, 9};
    for (int at = 0; at < 2; at++) {
        write_tone("piped.flac", (tone){FLAC, .seconds = lengths[at], .peak = 0.5f});
        FILE *file = fopen("piped.flac", "r+b");
        assert_true(file && !fseek(file, 22, SEEK_SET) && fwrite("\0\0\0", 4, 1, file) &&
                    !fclose(file));
        const hd_object radio = play("piped.flac", false);
        assert_near(listen(lengths[at] - 0.05).weakest, 0.5, 0.02);
        listen(0.1);
        assert_false(is_playing(radio));
    }
}

TEST(a_changed_file_is_heard_and_a_long_one_that_has_gone_is_reported_once) {
    start();
    write_tone("hum.wav", (tone){WAV, .seconds = 1, .peak = 0.2f});
    const hd_object radio = play("hum.wav", true);
    write_tone("hum.wav", (tone){WAV, .seconds = 8, .peak = 0.6f});
    hd_reload_assets(world, 0, NULL, NULL);
    assert_near(listen(0.2).peak.x, 0.6, 0.02);
    unlink("hum.wav");
    for (int count = 0; count < 3; count++) hd_send(radio, playSound);
    expect_error(HD_ERROR_FILE, "cannot read hum.wav");
}

static void level_with(hd_world *in, void *file) {
    if (file) hd_attach(hd_spawn(in), hd_sound, .file = file);
}

/* Whether it plays tells whether the clip was kept, for its file has gone. */
static bool is_kept(const char *file) {
    unlink(file);
    const hd_object radio = play(file, false);
    const bool plays = is_playing(radio);
    forget_errors();
    hd_send(radio, stopSound);
    hd_destroy(radio);
    return plays;
}

TEST(clips_that_no_one_uses_go_with_the_level_or_when_they_are_too_many) {
    start();
    char names[12][8];
    for (int at = 0; at < 12; at++) {
        (void)snprintf(names[at], sizeof names[at], "%d.wav", at);
        write_tone(names[at], (tone){WAV, .seconds = 5});
    }
    hd_loop_set_level(world, level_with, names[0]);
    assert_true(is_kept(names[0]));
    hd_loop_restart_level(world);
    hd_loop_frame(world, HD_STEP);
    assert_true(is_kept(names[0]));
    hd_loop_set_level(world, level_with, NULL);
    hd_loop_frame(world, HD_STEP);
    assert_false(is_kept(names[0]));

    for (int at = 1; at < 12; at++) {
        const hd_object blast = hd_spawn(world);
        hd_attach(blast, hd_sound, .file = names[at]);
        hd_destroy(blast);
        hd_loop_frame(world, HD_STEP);
    }
    assert_true(is_kept(names[11]) && is_kept(names[4]) && !is_kept(names[1]));
}

/* The test's environment names a driver that does not exist, or one that plays into nothing. */
static bool has_device(void) {
    const char *driver = getenv("ALSOFT_DRIVERS");
    return driver && !strcmp(driver, "null");
}

TEST(with_no_device_sounds_end_on_time_and_with_one_music_needs_no_frames) {
    enter_scratch_folder();
    write_tone("long.wav", (tone){WAV, .seconds = 10});
    write_tone("short.wav", (tone){WAV, .seconds = 0.5});
    const hd_object music = play("long.wav", false), shot = play("short.wav", false);
    assert_int_equal(hd_the(world, hd_audio)->in_memory, !has_device());
    if (has_device()) {
        hd_get(music, hd_sound)->pitch = 8;
        hd_loop_frame(world, HD_STEP);
        for (int tries = 0; is_playing(music); tries++) {
            assert_true(tries < 6000);
            nanosleep(&(struct timespec){0, 10000000}, NULL);
        }
        return;
    }
    int frames = 0;
    for (; is_playing(shot); frames++) hd_loop_frame(world, HD_STEP);
    assert_in_range(frames, 30, 32);
    hd_loop_of(world)->time_scale = 0.5f;
    for (; is_playing(music); frames++) hd_loop_frame(world, HD_STEP);
    assert_in_range(frames, 600, 604);
}
