#include "audio/decoder.h"

#include <errno.h>
#include <string.h>

enum { MOST_PLACED = 8 };

/* libsndfile reads only the first link of a chain, so it is shown one link at a time. */

static sf_count_t link_size(void *user) {
    const hd_decoder *decoder = user;
    return decoder->link_end - decoder->link_start;
}

static sf_count_t link_tell(void *user) {
    const hd_decoder *decoder = user;
    return ftello(decoder->file) - decoder->link_start;
}

static sf_count_t link_seek(sf_count_t offset, int whence, void *user) {
    const hd_decoder *decoder = user;
    if (whence != SEEK_SET) offset += whence == SEEK_END ? link_size(user) : link_tell(user);
    return offset < 0 || fseeko(decoder->file, decoder->link_start + offset, SEEK_SET) ? -1
                                                                                       : offset;
}

static sf_count_t link_read(void *bytes, sf_count_t count, void *user) {
    const sf_count_t left = link_size(user) - link_tell(user);
    if (left <= 0) return 0;
    return (sf_count_t)fread(bytes, 1, (size_t)(count < left ? count : left),
                             ((hd_decoder *)user)->file);
}

/* An Ogg link opens with pages that are flagged as beginnings, and has no more of them. */
static sf_count_t end_of_link(const hd_decoder *decoder) {
    enum { HEAD = 27, FLAGS = 5, SEGMENT_COUNT = 26, BEGINS = 2 };
    unsigned char page[HEAD + 255];
    bool is_under_way = false;
    for (sf_count_t at = decoder->link_start; !fseeko(decoder->file, at, SEEK_SET) &&
                                              fread(page, HEAD, 1, decoder->file) &&
                                              !memcmp(page, "OggS", 4);) {
        if (page[FLAGS] & BEGINS && is_under_way) return at;
        is_under_way = !(page[FLAGS] & BEGINS);
        const size_t segments = fread(page + HEAD, 1, page[SEGMENT_COUNT], decoder->file);
        at += HEAD + (sf_count_t)segments;
        for (size_t each = 0; each < segments; each++) at += page[HEAD + each];
    }
    return decoder->file_size;
}

/* Where each channel goes: L and R in front, l and r beside or behind, C in the middle, B bass. */
static char place_of(int channel) {
    switch (channel) {
    case SF_CHANNEL_MAP_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT:
    case SF_CHANNEL_MAP_FRONT_LEFT_OF_CENTER: return 'L';
    case SF_CHANNEL_MAP_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT:
    case SF_CHANNEL_MAP_FRONT_RIGHT_OF_CENTER: return 'R';
    case SF_CHANNEL_MAP_REAR_LEFT:
    case SF_CHANNEL_MAP_SIDE_LEFT: return 'l';
    case SF_CHANNEL_MAP_REAR_RIGHT:
    case SF_CHANNEL_MAP_SIDE_RIGHT: return 'r';
    case SF_CHANNEL_MAP_LFE: return 'B';
    default: return 'C';
    }
}

/* A file that does not name its channels has them in its format's usual order. */
static void place_channels(hd_decoder *decoder) {
    static const char *const usual[MOST_PLACED][2] = {
        {"M", "M"},         {"LR", "LR"},         {"LRC", "LCR"},         {"LRlr", "LRlr"},
        {"LRClr", "LCRlr"}, {"LRCBlr", "LCRlrB"}, {"LRCBClr", "LCRlrCB"}, {"LRCBlrlr", "LCRlrlrB"}};
    const int count = decoder->info.channels;
    if (count > MOST_PLACED) return;
    const bool is_ogg = (decoder->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    int named[MOST_PLACED];
    const bool has_names = count > 2 && sf_command(decoder->link, SFC_GET_CHANNEL_MAP_INFO, named,
                                                   count * (int)sizeof *named);
    for (int at = 0; at < count; at++) {
        const int place = has_names ? place_of(named[at]) : usual[count - 1][is_ogg][at];
        const float gain = strchr("LRM", place) ? 1 : place == 'B' ? 0.5f : 0.7071f;
        decoder->gains[at][0] = strchr("Rr", place) ? 0 : gain;
        decoder->gains[at][1] = strchr("Ll", place) ? 0 : gain;
    }
}

static bool open_link(hd_decoder *decoder, sf_count_t start) {
    static SF_VIRTUAL_IO window = {link_size, link_seek, link_read, NULL, link_tell};
    if (decoder->link) sf_close(decoder->link);
    decoder->link_start = start;
    decoder->link_end = end_of_link(decoder);
    decoder->info = (SF_INFO){0};
    decoder->block_frames = decoder->block_at = 0;
    link_seek(0, SEEK_SET, decoder);
    decoder->link = sf_open_virtual(&window, SFM_READ, &decoder->info, decoder);
    if (decoder->link) place_channels(decoder);
    return decoder->link != NULL;
}

const char *hd_decoder_open(hd_decoder *decoder, const char *path, bool is_mono) {
    *decoder = (hd_decoder){.file = fopen(path, "rb")};
    if (!decoder->file) return strerror(errno);
    if (!fseeko(decoder->file, 0, SEEK_END)) decoder->file_size = ftello(decoder->file);
    if (!open_link(decoder, 0)) {
        hd_decoder_close(decoder);
        return sf_strerror(NULL);
    }
    decoder->channels = is_mono || decoder->info.channels == 1 ? 1 : 2;
    decoder->rate = decoder->info.samplerate;
    decoder->frames = decoder->info.frames == SF_COUNT_MAX ? 0 : decoder->info.frames;
    return NULL;
}

void hd_decoder_close(hd_decoder *decoder) {
    if (decoder->link) sf_close(decoder->link);
    if (decoder->file) (void)fclose(decoder->file);
    decoder->link = NULL;
    decoder->file = NULL;
}

void hd_decoder_rewind(hd_decoder *decoder) { open_link(decoder, 0); }

/* Moves on to the next frame of the chain, as left and right. Returns false at the end. */
static bool advance(hd_decoder *decoder) {
    while (decoder->block_at == decoder->block_frames) {
        const sf_count_t read = decoder->link
                                    ? sf_readf_float(decoder->link, decoder->block,
                                                     HD_DECODER_BLOCK / decoder->info.channels)
                                    : 0;
        decoder->block_frames = read > 0 ? (size_t)read : 0;
        decoder->block_at = 0;
        if (read > 0) break;
        if (decoder->link_end >= decoder->file_size) return false;
        open_link(decoder, decoder->link_end);
    }
    const int count = decoder->info.channels;
    const float *frame = decoder->block + decoder->block_at++ * (size_t)count;
    for (int side = 0; side < 2; side++) {
        float sum = 0;
        for (int at = 0; at < count; at++)
            sum += frame[at] * (count > MOST_PLACED ? 1 / (float)count : decoder->gains[at][side]);
        decoder->before[side] = decoder->after[side];
        decoder->after[side] = sum;
    }
    return true;
}

size_t hd_decode(hd_decoder *decoder, float *samples, size_t frames) {
    for (size_t done = 0; done < frames; done++) {
        const bool is_resampled = decoder->link && decoder->info.samplerate != decoder->rate;
        double phase =
            is_resampled ? decoder->phase + (double)decoder->info.samplerate / decoder->rate : 1;
        while (phase > 0) {
            if (!advance(decoder)) return done;
            phase--;
        }
        decoder->phase = phase;
        float pair[2];
        for (int side = 0; side < 2; side++)
            pair[side] = decoder->after[side] +
                         (float)phase * (decoder->after[side] - decoder->before[side]);
        if (decoder->channels == 2) *samples++ = pair[0];
        *samples++ = decoder->channels == 2 ? pair[1] : (pair[0] + pair[1]) / 2;
    }
    return frames;
}
