/* Sound, through OpenAL. With no device, all of it works in silence. */
#ifndef HERALD_COMPONENTS_SOUND_H
#define HERALD_COMPONENTS_SOUND_H

#include <herald/herald.h>

HD_BEGIN_C_

/* "Sound": a WAV, Ogg or FLAC file. One that cannot be read is reported once, and is silent. More
 * than about six seconds of stereo, or twelve of mono, are read as they play. */
typedef struct hd_sound {
    const char *file;
    float volume, pitch; /* default 1 */
    bool repeats;        /* until it is stopped or detached; otherwise it always plays to its end */
    bool positional;     /* heard from its object's Transform */
    float reach;         /* the distance beyond which a positional one grows fainter; default 5 */
    bool starts; /* plays at its first step; then true while a loop plays, so that a saved one
                    resumes */
    bool has_started_;
    uint64_t voice_;
} hd_sound;
HD_DECLARE_BUILT_IN_(hd_sound);
HD_PROPERTIES(hd_sound, (file, HD_ASSET), volume, pitch, repeats, positional, reach, starts,
              (playing, HD_COMPUTED(bool), HD_READ_ONLY));

/* Playing again overlaps a sound, and restarts a loop; stopping stops every play. Of 32 at once,
 * the shortest gives way, and of equals the oldest. An effect never displaces a loop or a long
 * file.
 */
HD_SELECTOR(void, playSound);
HD_SELECTOR(void, stopSound);

/* "AudioListener": where positional sounds are heard from, looking along -z. It follows its
 * object's Transform, if there is one. */
typedef struct hd_audio_listener {
    float volume; /* of everything; default 1 */
} hd_audio_listener;
HD_DECLARE_BUILT_IN_(hd_audio_listener);
HD_PROPERTIES(hd_audio_listener, volume, (position, HD_COMPUTED(hd_vec3), HD_UNSAVED));

enum { HD_MIX_RATE = 44100 };

/* "Audio": the device. The first Sound makes one, unless the game has attached its own. */
typedef struct hd_audio {
    bool in_memory; /* plays only into hd_audio_mix; set for you if there is no device */
    struct hd_mixer *mixer_;
} hd_audio;
HD_DECLARE_BUILT_IN_(hd_audio);
/* With `keeps_time`, an Audio in memory plays on unheard at each step, so that sounds end when they
 * would have. It is set for you if there is no device, and hd_audio_mix clears it. */
HD_PROPERTIES(hd_audio, (keeps_time, HD_COMPUTED(bool)));

/* Mixes the next `frames` pairs of left and right samples of an Audio that is in memory. */
HD_API hd_status hd_audio_mix(hd_audio *audio, float *samples, size_t frames);

HD_END_C_

#endif
