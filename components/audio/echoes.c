/* Sound in a world that rewinds. The mixer does not, so it remembers its latest plays and stops.
 * A restore makes *echoes* of those that came after the snapshot: if the same file is played or
 * stopped in the same step again, that has been done already. */
#include "audio/mixer.h"

static uint64_t hash_of(const char *file) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (; file && *file; file++) hash = (hash ^ (unsigned char)*file) * 0x100000001B3U;
    return hash;
}

/* A deed is in this time if its serial is no higher than the clock's. */
static void bring_up_to_date(hd_mixer *mixer, hd_deed *deed) {
    deed->is_echo = false;
    deed->serial = mixer->clock->last_deed = ++mixer->last_serial;
}

void hd_note_deed(hd_mixer *mixer, const char *file, uint64_t voice) {
    if (!mixer->clock) return;
    hd_deed *deed = &mixer->deeds[mixer->next_deed++ % HD_DEEDS];
    *deed = (hd_deed){.step = mixer->clock->steps, .file = hash_of(file), .voice = voice};
    bring_up_to_date(mixer, deed);
}

const hd_deed *hd_take_echo(hd_mixer *mixer, const char *file, bool is_play) {
    if (!mixer->clock || mixer->clock->steps > mixer->furthest_step) return NULL;
    const uint64_t hash = hash_of(file);
    for (size_t at = 0; at < HD_DEEDS; at++) {
        hd_deed *deed = &mixer->deeds[(mixer->next_deed + at) % HD_DEEDS];
        if (!deed->is_echo || deed->step != mixer->clock->steps || deed->file != hash ||
            (deed->voice != 0) != is_play)
            continue;
        bring_up_to_date(mixer, deed);
        return deed;
    }
    return NULL;
}

void hd_make_echoes(hd_mixer *mixer) {
    for (hd_deed *deed = mixer->deeds; deed < mixer->deeds + HD_DEEDS; deed++) {
        deed->is_echo |= deed->serial > mixer->clock->last_deed;
        if (deed->step > mixer->furthest_step) mixer->furthest_step = deed->step;
    }
    mixer->has_stray_loops = true;
}

void hd_forget_echoes(hd_world *world) {
    const hd_audio *audio = hd_the_built_in(world, "Audio", "hd_audio");
    if (audio) memset(audio->mixer_->deeds, 0, sizeof audio->mixer_->deeds);
}
