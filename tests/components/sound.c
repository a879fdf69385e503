/* What is heard, mixed into memory. */
#include "process.h"
#include "testing.h"

#include <herald/components/loop.h>
#include <herald/components/sound.h>
#include <herald/components/transform.h>

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>

enum { TENTH = HD_MIX_RATE / 10 };

/* Writes half a second of a stereo tone. */
static void write_tone(const char *path, int format) {
    SNDFILE *file = sf_open(path, SFM_WRITE,
                            &(SF_INFO){.samplerate = HD_MIX_RATE, .channels = 2, .format = format});
    for (int at = 0; at < 5 * TENTH; at++)
        sf_writef_float(file, (const float[]){sinf((float)at / 16) / 2, sinf((float)at / 16) / 2},
                        1);
    assert_int_equal(sf_close(file), 0);
}

static void start(bool in_memory) {
    enter_scratch_folder();
    write_tone("tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16);
    write_tone("tone.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS);
    if (in_memory) hd_attach(hd_spawn(world), hd_audio, .in_memory = true);
}

/* The loudness, left and right, of the second half of the next tenth of a second. */
static hd_vec2 listen(void) {
    static float samples[TENTH][2];
    hd_loop_frame(world, HD_STEP);
    assert_int_equal(hd_audio_mix(hd_the(world, hd_audio), (float *)samples, TENTH), HD_OK);
    hd_vec2 peak = {0, 0};
    for (int at = TENTH / 2; at < TENTH; at++)
        peak = HD_VEC2(fmaxf(peak.x, fabsf(samples[at][0])), fmaxf(peak.y, fabsf(samples[at][1])));
    return peak;
}

TEST(wav_and_ogg_play_at_their_volume_and_then_end) {
    start(true);
    for (int sort = 0; sort < 2; sort++) {
        const hd_object radio = hd_spawn(world);
        hd_sound *sound = hd_attach(radio, hd_sound, .file = sort ? "tone.ogg" : "tone.wav");
        assert_near(listen().x, 0, 1e-3);
        hd_send(radio, playSound);
        const float full = listen().x;
        assert_true(full > 0.2f && hd_read(radio, hd_sound, playing));
        sound->volume = 0.5f;
        assert_near(listen().x, full / 2, 0.03);
        for (int tenth = 0; tenth < 4; tenth++) listen();
        assert_false(hd_read(radio, hd_sound, playing));
    }
}

TEST(a_positional_sound_pans_and_fades_with_the_listener) {
    start(true);
    const hd_object bee = hd_spawn(world), ear = hd_spawn(world);
    hd_attach(bee, hd_transform, .position.x = -4);
    hd_attach(bee, hd_sound, .file = "tone.wav", .positional = true, .repeats = true,
              .starts = true);
    hd_attach(ear, hd_audio_listener);
    const hd_vec2 near = listen();
    assert_true(near.x > 3 * near.y);
    hd_write(ear, hd_audio_listener, position, HD_VEC3(-24, 0, 0));
    const hd_vec2 far = listen();
    assert_true(far.y > 3 * far.x);
    assert_near(far.y, near.x / 4, 0.02);
    hd_attach(ear, hd_transform, .position.y = 7);
    listen();
    assert_exactly(hd_read(ear, hd_audio_listener, position).y, 7);
}

TEST(a_sound_outlasts_its_object_but_a_loop_does_not) {
    start(true);
    for (int repeats = 1; repeats >= 0; repeats--) {
        const hd_object bomb = hd_spawn(world);
        hd_attach(bomb, hd_sound, .file = "tone.wav", .repeats = repeats);
        for (int count = 0; count < 50; count++) hd_send(bomb, playSound);
        hd_destroy(bomb);
        assert_int_equal(listen().x > 0.1f, !repeats);
    }
}

TEST(starts_says_what_a_saved_sound_should_do) {
    start(true);
    const hd_object radio = hd_spawn(world);
    const hd_sound *music = hd_attach(radio, hd_sound, .file = "tone.wav", .repeats = true),
                   *fanfare = hd_attach(radio, hd_sound, .file = "tone.wav", .starts = true);
    hd_send(radio, playSound);
    listen();
    assert_true(music->starts && !fanfare->starts);
    hd_send(radio, stopSound);
    assert_false(music->starts);
}

TEST(a_missing_or_broken_file_is_reported_once_and_is_silent) {
    start(true);
    write_file("broken.wav", "RIFF, and then nothing of use");
    for (int count = 0; count < 4; count++)
        hd_attach(spawn_named("radio"), hd_sound, .file = count % 2 ? "broken.wav" : "missing.wav",
                  .starts = true);
    assert_near(listen().x, 0, 1e-3);
    expect_error(HD_ERROR_FILE, "Sound of object \"radio\": cannot read missing.wav");
    expect_error(HD_ERROR_FILE, "cannot read broken.wav");
}

/* The test's environment names a driver that does not exist. */
TEST(with_no_device_the_game_runs_in_silence) {
    start(false);
    const hd_object radio = hd_spawn(world);
    hd_attach(radio, hd_sound, .file = "tone.wav", .starts = true);
    hd_loop_frame(world, HD_STEP);
    assert_true(hd_the(world, hd_audio)->in_memory);
}

static void play_for_a_tenth(hd_object radio) {
    hd_send(radio, playSound);
    listen();
}

TEST(a_replayed_step_does_not_start_its_sound_twice) {
    remake_world_to_rewind();
    start(true);
    const hd_object radio = hd_spawn(world);
    hd_attach(radio, hd_sound, .file = "tone.wav");
    listen();
    hd_snapshot *before = hd_snapshot_take(world, NULL);
    play_for_a_tenth(radio);
    const float once = listen().x;
    for (int round = 0; round < 2; round++) {
        assert_int_equal(hd_snapshot_restore(before), HD_OK);
        play_for_a_tenth(radio);
        assert_true(hd_read(radio, hd_sound, playing));
    }
    listen();
    assert_true(once > 0.2f && listen().x < 1e-3f);
    play_for_a_tenth(radio);
    assert_near(listen().x, once, 0.03);
}

TEST(a_loop_sounds_in_just_the_times_that_have_it) {
    remake_world_to_rewind();
    start(true);
    hd_snapshot *quiet = hd_snapshot_take(world, NULL);
    hd_attach(hd_spawn(world), hd_sound, .file = "tone.wav", .repeats = true, .starts = true);
    const float loud = listen().x;
    hd_snapshot *humming = hd_snapshot_take(world, NULL);
    for (int round = 0; round < 2; round++) {
        hd_snapshot_restore(humming);
        assert_near(listen().x, loud, 0.03);
        hd_snapshot_restore(quiet);
        assert_near(listen().x, 0, 1e-3);
    }
    assert_true(loud > 0.2f);
}
