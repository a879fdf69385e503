/* What sibling_model.c shares with its module. */
#ifndef HERALD_TESTS_SIBLINGS_H
#define HERALD_TESTS_SIBLINGS_H

#include <herald/herald.h>

typedef struct Anchor {
    int looks;
} Anchor;
HD_DECLARE_CLASS(Anchor);

typedef struct Reader {
    int visits;
    const Anchor *saw;
} Reader;

HD_EVENT(look);
HD_EVENT(lookAtAnchor);
HD_EVENT(lookTogether);
HD_SELECTOR(void, lookFirst);
HD_EVENT(checkLeaves, (int *, count));

#endif
