/* The Audio component. Contexts are current for one thread, so that worlds can run in parallel. */
#include "audio/mixer.h"

#include <limits.h>

static void close_device(hd_mixer *mixer) {
    alcSetThreadContext(NULL);
    if (mixer->context) alcDestroyContext(mixer->context);
    if (mixer->device) alcCloseDevice(mixer->device);
    mixer->context = NULL;
    mixer->device = NULL;
}

static bool open_device(hd_mixer *mixer, bool in_memory) {
    static const ALCint format[] = {ALC_FORMAT_CHANNELS_SOFT,
                                    ALC_STEREO_SOFT,
                                    ALC_FORMAT_TYPE_SOFT,
                                    ALC_FLOAT_SOFT,
                                    ALC_FREQUENCY,
                                    HD_MIX_RATE,
                                    0};
    mixer->device = in_memory ? alcLoopbackOpenDeviceSOFT(NULL) : alcOpenDevice(NULL);
    mixer->context =
        mixer->device ? alcCreateContext(mixer->device, in_memory ? format : NULL) : NULL;
    if (mixer->context && alcSetThreadContext(mixer->context)) return true;
    close_device(mixer);
    return false;
}

HD_HOOK(hd_audio, set_up) {
    hd_world *world = hd_world_of(owner);
    if (hd_the(world, hd_audio))
        return hd_complain(owner, "Audio", HD_ERROR_INVALID,
                           "the world has one already; attach it before any Sound");
    hd_mixer *mixer = self->mixer_ = hd_allocate_zeroed(world, sizeof *mixer);
    if (!mixer) return HD_ERROR_OUT_OF_MEMORY;
    mixer->world = world;
    self->in_memory = self->in_memory || !open_device(mixer, false);
    if (self->in_memory && !open_device(mixer, true)) {
        hd_release(world, mixer, sizeof *mixer);
        return hd_complain(owner, "Audio", HD_ERROR_DEVICE, "OpenAL cannot even mix into memory");
    }
    for (int at = 0; at < HD_VOICES; at++) alGenSources(1, &mixer->voices[at].source);
    return HD_OK;
}

HD_HOOK(hd_audio, clean_up) {
    hd_mixer *mixer = self->mixer_;
    alcSetThreadContext(mixer->context);
    for (int at = 0; at < HD_VOICES; at++) alDeleteSources(1, &mixer->voices[at].source);
    hd_clips_release(mixer);
    close_device(mixer);
    hd_release(mixer->world, mixer, sizeof *mixer);
}

HD_CLASS(hd_audio, .name = "Audio", .is_service = true, HD_HOOKS(hd_audio, set_up, clean_up));

hd_mixer *hd_use_mixer(hd_world *world, bool makes) {
    const hd_audio *audio =
        makes ? hd_service(world, HD_CLASS_OF(world, hd_audio)) : hd_the(world, hd_audio);
    if (!audio) return NULL;
    if (alcGetThreadContext() != audio->mixer_->context)
        alcSetThreadContext(audio->mixer_->context);
    return audio->mixer_;
}

hd_status hd_audio_mix(hd_audio *audio, float *samples, size_t frames) {
    if (!audio || !audio->in_memory || !samples || frames > INT_MAX / 8)
        return hd_fail(audio ? audio->mixer_->world : NULL, HD_ERROR_INVALID,
                       "hd_audio_mix needs an Audio that is in memory, and room for the samples");
    alcRenderSamplesSOFT(audio->mixer_->device, samples, (ALCsizei)frames);
    return HD_OK;
}

bool hd_voice_is_playing(const hd_voice *voice) {
    ALint state = AL_STOPPED;
    if (voice) alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

/* A loop gives way only if all voices are loops. */
hd_voice *hd_take_voice(hd_mixer *mixer) {
    hd_voice *taken = mixer->voices;
    for (hd_voice *each = mixer->voices; each < mixer->voices + HD_VOICES; each++) {
        if (!hd_voice_is_playing(each)) {
            taken = each;
            break;
        }
        if (each->repeats != taken->repeats ? taken->repeats : each->serial < taken->serial)
            taken = each;
    }
    alSourceStop(taken->source);
    taken->serial = ++mixer->last_serial;
    return taken;
}

hd_voice *hd_find_voice(hd_mixer *mixer, uint64_t serial) {
    for (int at = 0; mixer && serial && at < HD_VOICES; at++)
        if (mixer->voices[at].serial == serial) return &mixer->voices[at];
    return NULL;
}
