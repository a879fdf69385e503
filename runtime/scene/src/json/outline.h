/* An outline is a copy of a scene's text in which each object's list of components is replaced by
 * its offset. The loader parses the outline, and then each list as it builds that object.
 *
 * jansson cannot parse a part of a document, so finding the lists takes this small scanner of our
 * own. It is here because jansson's tree of a whole scene is many times the size of the world that
 * it describes: docs/performance.md has what it saves. It judges no syntax. Where it is in doubt it
 * spoils the outline, and the whole text is parsed instead. */
#ifndef HERALD_SCENE_OUTLINE_H
#define HERALD_SCENE_OUTLINE_H

#include "job/job.h"

typedef struct hd_outline {
    hd_textbuf text;
    const char *source, *copied_to, *last_string;
    int spine; /* how many of the open brackets are the scene's, its objects' and their lists' */
    bool is_cutting, is_spoilt;
} hd_outline;

/* Sees the token that starts with `byte` at `here`; `depth` counts the brackets around it. */
void hd_outline_follow(hd_outline *cut, const char *here, char byte, char previous, int depth);

#endif
