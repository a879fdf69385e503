/* Reading sound files into OpenAL's buffers. */
#include "audio/mixer.h"

#include <sndfile.h>

/* About twenty minutes of stereo. */
enum { MOST_SAMPLES = 1 << 27 };

typedef struct clip {
    char *path;
    bool is_mono;
    ALuint buffer;
} clip;

static void mix_down(float *samples, size_t frames, size_t channels) {
    for (size_t frame = 0; frame < frames; frame++) {
        float sum = 0;
        for (size_t channel = 0; channel < channels; channel++)
            sum += samples[frame * channels + channel];
        samples[frame] = sum / (float)channels;
    }
}

/* Returns what is wrong, or NULL. */
static const char *fill(hd_world *world, clip *into, SNDFILE *file, const SF_INFO *info) {
    if (info->frames <= 0) return "it is empty";
    if (info->frames > MOST_SAMPLES / info->channels) return "it is too long";
    const size_t size = (size_t)info->frames * (size_t)info->channels * sizeof(float);
    float *samples = hd_allocate(world, size, _Alignof(float));
    if (!samples) return "out of memory";
    const size_t frames = (size_t)sf_readf_float(file, samples, info->frames);
    const size_t channels = info->channels == 2 && !into->is_mono ? 2 : 1;
    if (channels == 1) mix_down(samples, frames, (size_t)info->channels);
    if (frames) {
        alGenBuffers(1, &into->buffer);
        alBufferData(into->buffer,
                     channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32, samples,
                     (ALsizei)(frames * channels * sizeof(float)), info->samplerate);
    }
    hd_release(world, samples, size);
    return frames ? NULL : "it is cut short";
}

ALuint hd_clip_for(hd_mixer *mixer, hd_object owner, const char *path, bool is_mono) {
    const clip *known = mixer->clips.items;
    for (size_t at = 0; at < mixer->clips.count; at++)
        if ((known[at].is_mono == is_mono || !known[at].buffer) && !strcmp(known[at].path, path))
            return known[at].buffer;
    if (!hd_array_reserve(mixer->world, &mixer->clips, mixer->clips.count + 1, sizeof(clip)))
        return 0;
    clip added = {hd_copy_name(mixer->world, path), is_mono, 0};
    if (!added.path) return 0;
    SF_INFO info = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &info);
    const char *fault = file ? fill(mixer->world, &added, file, &info) : sf_strerror(NULL);
    if (file) sf_close(file);
    clip *place = hd_array_add(mixer->world, &mixer->clips, 1, sizeof added);
    if (place) *place = added;
    if (fault) hd_complain(owner, "Sound", HD_ERROR_FILE, "cannot read %s: %s", path, fault);
    return added.buffer;
}

void hd_clips_release(hd_mixer *mixer) {
    const clip *clips = mixer->clips.items;
    for (size_t at = 0; at < mixer->clips.count; at++) {
        alDeleteBuffers(1, &clips[at].buffer);
        hd_release_name(mixer->world, clips[at].path);
    }
    hd_array_release(mixer->world, &mixer->clips, sizeof *clips);
}
