/* The files that a world's Sounds name. */
#include "audio/mixer.h"

enum {
    MOST_SAMPLES = 1 << 19,    /* of a clip that is read whole: six seconds of stereo */
    MOST_KEPT_BYTES = 16 << 20 /* beyond this, clips that are not in use go within a level too */
};

typedef struct reading {
    hd_decoder decoder;
    float samples[MOST_SAMPLES];
} reading;

/* Loops go on with the new contents, and other plays end. */
static void replace(hd_mixer *mixer, hd_clip *clip, ALuint buffer, size_t bytes) {
    const ALuint old = clip->buffer;
    mixer->clip_bytes += bytes - clip->bytes;
    clip->buffer = buffer;
    clip->bytes = bytes;
    clip->is_streamed = !buffer;
    for (hd_voice *voice = mixer->voices; voice < mixer->voices + HD_VOICES; voice++) {
        if (voice->clip != clip) continue;
        hd_stop_voice(mixer, voice);
        if (voice->repeats) hd_start_voice(mixer, voice, clip);
    }
    alDeleteBuffers(1, &old);
}

static const char *take_in(hd_mixer *mixer, hd_clip *clip, reading *read) {
    hd_decoder *decoder = &read->decoder;
    const size_t most = MOST_SAMPLES / (size_t)decoder->channels;
    const size_t frames = (size_t)decoder->frames >= most ? (size_t)decoder->frames
                                                          : hd_decode(decoder, read->samples, most);
    if (!frames) return decoder->frames ? "it is cut short" : "it is empty";
    const size_t bytes = frames < most ? frames * (size_t)decoder->channels * sizeof(float) : 0;
    ALuint buffer = 0;
    if (bytes) {
        alGenBuffers(1, &buffer);
        alBufferData(buffer, hd_format_of(decoder), read->samples, (ALsizei)bytes, decoder->rate);
    }
    clip->seconds = (double)frames / decoder->rate;
    replace(mixer, clip, buffer, bytes);
    return NULL;
}

/* Returns what is wrong, or NULL. After a fault the clip is as it was. */
static const char *read_clip(hd_mixer *mixer, hd_clip *clip) {
    reading *read = hd_allocate_outside(mixer->world, sizeof *read, _Alignof(reading));
    if (!read) return "out of memory";
    const char *fault = hd_decoder_open(&read->decoder, clip->entry.name, clip->is_mono);
    if (!fault) fault = take_in(mixer, clip, read);
    hd_decoder_close(&read->decoder);
    hd_release(mixer->world, read, sizeof *read);
    mixer->may_have_unused = true;
    return fault;
}

static void read_for(hd_mixer *mixer, hd_clip *clip, hd_object owner) {
    const char *fault = read_clip(mixer, clip);
    if (fault)
        hd_complain(owner, "Sound", HD_ERROR_FILE, "cannot read %s: %s%s", clip->entry.name, fault,
                    hd_hint_for(clip->entry.name, (char[HD_HINT_SIZE]){0}));
}

static bool is_readable(const hd_clip *clip) { return clip->buffer || clip->is_streamed; }

/* A file that cannot be read has one clip for both uses, so that it is reported once. */
static hd_clip *find_clip(const hd_mixer *mixer, const char *path, bool is_mono) {
    hd_clip *clip = hd_catalog_find(mixer->clips[is_mono], path);
    if (clip) return clip;
    clip = hd_catalog_find(mixer->clips[!is_mono], path);
    return clip && !is_readable(clip) ? clip : NULL;
}

static hd_clip *add_clip(hd_mixer *mixer, hd_object owner, const char *path, bool is_mono) {
    hd_clip *clip = hd_catalog_add(mixer->world, &mixer->clips[is_mono], path, sizeof *clip);
    if (!clip) return NULL;
    clip->is_mono = is_mono;
    clip->stamp = hd_stamp_of(path);
    clip->last_use = ++mixer->last_serial;
    read_for(mixer, clip, owner);
    return clip;
}

void hd_expect_clip(hd_mixer *mixer, hd_object owner, const char *path, bool is_mono) {
    hd_clip *clip = find_clip(mixer, path, is_mono);
    if (clip)
        clip->wants_look = true;
    else
        add_clip(mixer, owner, path, is_mono);
}

hd_clip *hd_clip_to_play(hd_mixer *mixer, hd_object owner, const char *path, bool is_mono) {
    hd_clip *clip = find_clip(mixer, path, is_mono);
    if (clip && clip->wants_look) {
        clip->wants_look = false;
        if (hd_renew_stamp(&clip->stamp, path, 0)) read_for(mixer, clip, owner);
        clip = find_clip(mixer, path, is_mono);
    }
    if (!clip) clip = add_clip(mixer, owner, path, is_mono);
    if (!clip || !is_readable(clip)) return NULL;
    clip->last_use = ++mixer->last_serial;
    return clip;
}

#define EACH_CLIP(mixer, clip)                                            \
    for (int sort_ = 0; sort_ < 2; sort_++)                               \
        for (hd_clip * (clip) = (hd_clip *)(mixer)->clips[sort_], *next_; \
             (clip) && (next_ = (clip)->entry.hh.next, true); (clip) = next_)

void hd_reload_clips(hd_world *world, const hd_reloading *asked) {
    hd_mixer *mixer =
        hd_built_in_if_used(world, "Audio", "hd_audio") ? hd_use_mixer(world, false) : NULL;
    if (!mixer) return;
    EACH_CLIP(mixer, clip) {
        const char *path = clip->entry.name;
        if (hd_renew_stamp(&clip->stamp, path, asked->settled_for))
            hd_tell_of_reload(world, asked, path, read_clip(mixer, clip));
    }
}

static void remove_clip(hd_mixer *mixer, hd_clip *clip) {
    alDeleteBuffers(1, &clip->buffer);
    mixer->clip_bytes -= clip->bytes;
    hd_catalog_remove(mixer->world, &mixer->clips[clip->is_mono], &clip->entry);
}

/* Returns whether some clip is in use only by a play that has outlasted its Sound. */
static bool mark_clips_in_use(hd_mixer *mixer) {
    EACH_CLIP(mixer, clip) clip->is_in_use = false;
    if (hd_built_in_if_used(mixer->world, "Sound", "hd_sound")) {
        HD_EACH(mixer->world, hd_sound, sound, owner) {
            hd_clip *clip = sound->file ? find_clip(mixer, sound->file, sound->positional) : NULL;
            if (clip) clip->is_in_use = true;
        }
    }
    bool has_orphan = false;
    for (hd_voice *voice = mixer->voices; voice < mixer->voices + HD_VOICES; voice++) {
        if (!hd_voice_is_playing(mixer, voice)) continue;
        has_orphan |= !voice->clip->is_in_use;
        voice->clip->is_in_use = true;
    }
    return has_orphan;
}

static int compare_uses(const hd_entry *first, const hd_entry *second) {
    const uint64_t a = ((const hd_clip *)first)->last_use, b = ((const hd_clip *)second)->last_use;
    return (a > b) - (a < b);
}

/* Within a level an explosion's clip is kept from one explosion to the next, if there is room. */
void hd_sweep_clips(hd_mixer *mixer) {
    const uint64_t discards = hd_discard_count(mixer->world);
    if (discards != mixer->discards_seen) mixer->level_began = ++mixer->last_serial;
    mixer->is_level_over |= discards != mixer->discards_seen;
    mixer->discards_seen = discards;
    if (!mixer->is_level_over && !(mixer->may_have_unused && mixer->clip_bytes > MOST_KEPT_BYTES))
        return;
    const bool has_orphan = mark_clips_in_use(mixer);
    bool waits = false;
    for (int sort = 0; sort < 2; sort++) HASH_SORT(mixer->clips[sort], compare_uses);
    EACH_CLIP(mixer, clip) {
        const bool is_stale = clip->last_use < mixer->level_began;
        waits |= is_stale && has_orphan;
        if (!clip->is_in_use &&
            ((is_stale && mixer->is_level_over) || mixer->clip_bytes > MOST_KEPT_BYTES))
            remove_clip(mixer, clip);
    }
    mixer->is_level_over &= waits;
    mixer->may_have_unused = has_orphan;
}

void hd_clips_release(hd_mixer *mixer) {
    EACH_CLIP(mixer, clip) remove_clip(mixer, clip);
}
