/* The Sound and AudioListener components. */
#include <herald/components/loop.h>
#include <herald/components/transform.h>

#include "audio/mixer.h"

static void check(hd_sound *self, hd_object owner) {
    hd_keep_at_least_zero(owner, "Sound", "volume", &self->volume, 1);
    hd_keep_positive(owner, "Sound", "pitch", &self->pitch, 1);
    hd_keep_positive(owner, "Sound", "reach", &self->reach, 5);
}

static void tune(const hd_sound *self, hd_object owner, hd_voice *voice) {
    const hd_vec3 at = self->positional ? hd_world_position(owner) : HD_VEC3(0, 0, 0);
    voice->repeats = self->repeats;
    alSourcei(voice->source, AL_LOOPING, self->repeats);
    alSourcef(voice->source, AL_GAIN, self->volume);
    alSourcef(voice->source, AL_PITCH, self->pitch);
    alSourcef(voice->source, AL_REFERENCE_DISTANCE, self->reach);
    alSourcei(voice->source, AL_SOURCE_RELATIVE, !self->positional);
    if (hd_is_finite3(at)) alSource3f(voice->source, AL_POSITION, at.x, at.y, at.z);
}

static hd_voice *voice_of(const hd_sound *self, hd_object owner) {
    return self->voice_ ? hd_find_voice(hd_use_mixer(hd_world_of(owner), false), self->voice_)
                        : NULL;
}

static void stop(hd_sound *self, hd_object owner, bool only_a_loop) {
    const hd_voice *voice = voice_of(self, owner);
    if (voice && (voice->repeats || !only_a_loop)) alSourceStop(voice->source);
}

static void play(hd_sound *self, hd_object owner) {
    check(self, owner);
    stop(self, owner, true);
    self->starts = self->repeats;
    self->has_started_ = true;
    hd_mixer *mixer = self->file ? hd_use_mixer(hd_world_of(owner), true) : NULL;
    const ALuint buffer = mixer ? hd_clip_for(mixer, owner, self->file, self->positional) : 0;
    if (!buffer) return;
    hd_voice *voice = hd_take_voice(mixer);
    self->voice_ = voice->serial;
    alSourcei(voice->source, AL_BUFFER, (ALint)buffer);
    tune(self, owner, voice);
    alSourcePlay(voice->source);
    hd_changed(owner, *self);
}

HD_METHOD(hd_sound, playSound) { play(self, owner); }

HD_METHOD(hd_sound, stopSound) {
    stop(self, owner, false);
    self->starts = false;
    hd_changed(owner, *self);
}

HD_METHOD(hd_sound, update) {
    if (self->starts && !self->has_started_) play(self, owner);
    self->has_started_ = true;
    if (!self->voice_) return;
    check(self, owner);
    hd_voice *voice = voice_of(self, owner);
    if (hd_voice_is_playing(voice))
        tune(self, owner, voice);
    else
        self->voice_ = 0;
    hd_changed(owner, *self);
}

/* The file is read now, so that playing it does not hold up a frame. */
HD_HOOK(hd_sound, set_up) {
    self->voice_ = 0;
    self->has_started_ = false;
    hd_mixer *mixer = self->file ? hd_use_mixer(hd_world_of(owner), true) : NULL;
    if (mixer) hd_clip_for(mixer, owner, self->file, self->positional);
    return HD_OK;
}

HD_HOOK(hd_sound, detached) { stop(self, owner, true); }
HD_GETTER(hd_sound, bool, playing) { return hd_voice_is_playing(voice_of(self, owner)); }

HD_CLASS(hd_sound, .name = "Sound", HD_DEFAULTS(.volume = 1, .pitch = 1, .reach = 5),
         HD_METHODS(hd_sound, playSound, stopSound, update), HD_HOOKS(hd_sound, set_up, detached),
         HD_GETTERS(hd_sound, playing));

HD_GETTER(hd_audio_listener, hd_vec3, position) {
    hd_vec3 at = {0, 0, 0};
    if (hd_use_mixer(hd_world_of(owner), false)) alGetListener3f(AL_POSITION, &at.x, &at.y, &at.z);
    return at;
}

HD_SETTER(hd_audio_listener, hd_vec3, position) {
    if (!hd_is_finite3(value))
        return hd_complain(owner, "AudioListener", HD_ERROR_INVALID, "position must be finite");
    if (!hd_use_mixer(hd_world_of(owner), true)) return HD_ERROR_DEVICE;
    alListener3f(AL_POSITION, value.x, value.y, value.z);
    return HD_OK;
}

HD_METHOD(hd_audio_listener, update) {
    hd_keep_at_least_zero(owner, "AudioListener", "volume", &self->volume, 1);
    if (!hd_use_mixer(hd_world_of(owner), false)) return;
    alListenerf(AL_GAIN, self->volume);
    if (!hd_get(owner, hd_transform)) return;
    const hd_mat4 matrix = hd_world_matrix(owner);
    const float(*m)[4] = matrix.m;
    alListenerfv(AL_POSITION, m[3]);
    alListenerfv(AL_ORIENTATION,
                 (const float[]){-m[2][0], -m[2][1], -m[2][2], m[1][0], m[1][1], m[1][2]});
    hd_changed(owner, *self);
}

HD_CLASS(hd_audio_listener, .name = "AudioListener", HD_DEFAULTS(.volume = 1),
         HD_METHODS(hd_audio_listener, update), HD_GETTERS(hd_audio_listener, position),
         HD_SETTERS(hd_audio_listener, position));
