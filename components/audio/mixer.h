/* The OpenAL side of Sound: a context, the files that have been read, and a pool of voices. */
#ifndef HERALD_COMPONENTS_MIXER_H
#define HERALD_COMPONENTS_MIXER_H

#include <herald/components/sound.h>

#include "support.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

enum { HD_VOICES = 32 };

typedef struct hd_voice {
    ALuint source;
    uint64_t serial; /* of the playing that it was last used for */
    bool repeats;
} hd_voice;

typedef struct hd_mixer {
    hd_world *world;
    ALCdevice *device;
    ALCcontext *context;
    hd_array clips;
    hd_voice voices[HD_VOICES];
    uint64_t last_serial;
} hd_mixer;

/* The world's mixer, made current on this thread. NULL on failure, or if there is none and `makes`
 * is false. */
hd_mixer *hd_use_mixer(hd_world *world, bool makes);

/* A file's buffer, read at first use; 0 if it cannot be. OpenAL places only mono sounds. */
ALuint hd_clip_for(hd_mixer *mixer, hd_object owner, const char *path, bool is_mono);
void hd_clips_release(hd_mixer *mixer);

/* A voice that is idle, or else the oldest, stopped and with a new serial. */
hd_voice *hd_take_voice(hd_mixer *mixer);
/* NULL if it has been taken again since. */
hd_voice *hd_find_voice(hd_mixer *mixer, uint64_t serial);
bool hd_voice_is_playing(const hd_voice *voice);

#endif
