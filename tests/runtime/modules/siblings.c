/* Each version gives all three classes another layout, and declares the siblings in another order.
 */
#include "siblings.h"

typedef struct Twig {
    int unused[VERSION];
} Twig;
typedef struct Leaf {
    int unused[4 - VERSION];
} Leaf;
typedef struct ModuleAnchor {
    Anchor anchor;
    int unused[VERSION];
} ModuleAnchor;

#if VERSION == 1
#define LEAF_SIBLINGS (Twig, twig), (Anchor, anchor)
#else
#define LEAF_SIBLINGS (Anchor, anchor), (Twig, twig)
#endif

HD_METHOD_WITH(Leaf, checkLeaves, LEAF_SIBLINGS) {
    ++*msg->count;
    if (twig != hd_get(owner, Twig) || anchor != hd_get(owner, Anchor))
        hd_fail(hd_world_of(owner), HD_ERROR_INVALID, "a leaf has a wrong sibling");
}

HD_CLASS(Twig);
HD_CLASS(Leaf, HD_METHODS(Leaf, checkLeaves));
HD_CLASS(ModuleAnchor, HD_EXTENDS(Anchor, anchor));

HD_MODULE { return HD_OK; }
