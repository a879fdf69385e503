#include "physics/tree.h"

#include <float.h>

/* A branch is rebuilt when one side holds more than four fifths of it. So no path is longer than
 * the logarithm of 2^32 to the base 5/4, and the few steps of the branches too small to matter. */
enum { SMALL_BRANCH = 8, DEEPEST = 128 };

typedef struct node {
    hd_bounds bounds;
    uint32_t parent; /* of a loose leaf, its place in that list; of a free node, the next one */
    uint32_t weight; /* how many leaves it has: 1 for a leaf, or 0 while that is loose */
    union {
        uint32_t children[2];
        struct hd_body *body;
    };
} node;

/* A leaf that is in no branch, and twice its centre. */
typedef struct loose_leaf {
    float centre[2];
    uint32_t node;
} loose_leaf;

hd_bounds hd_bounds_around(cpBB box) {
    const cpFloat x = (fabs(box.l) + fabs(box.r)) * FLT_EPSILON + FLT_MIN;
    const cpFloat y = (fabs(box.b) + fabs(box.t)) * FLT_EPSILON + FLT_MIN;
    return (hd_bounds){(float)(box.l - x), (float)(box.b - y), (float)(box.r + x),
                       (float)(box.t + y)};
}

static inline float lesser(float a, float b) { return a < b ? a : b; }
static inline float greater(float a, float b) { return a > b ? a : b; }

static inline hd_bounds merged(hd_bounds a, hd_bounds b) {
    return (hd_bounds){lesser(a.left, b.left), lesser(a.bottom, b.bottom),
                       greater(a.right, b.right), greater(a.top, b.top)};
}

static inline float girth_of(hd_bounds bounds) {
    return (bounds.right - bounds.left) + (bounds.top - bounds.bottom);
}

static inline node *node_at(const hd_tree *tree, uint32_t index) {
    return (node *)tree->nodes.items + index;
}

/* hd_tree_add has made the room. */
static uint32_t take_node(hd_tree *tree) {
    const uint32_t index = tree->free_node;
    if (!index) return (uint32_t)tree->nodes.count++;
    tree->free_node = node_at(tree, index)->parent;
    return index;
}

static void give_node(hd_tree *tree, uint32_t index) {
    node_at(tree, index)->parent = tree->free_node;
    tree->free_node = index;
}

static void loosen(hd_tree *tree, uint32_t index) {
    node *leaf = node_at(tree, index);
    const hd_bounds bounds = leaf->bounds;
    leaf->weight = 0;
    leaf->parent = (uint32_t)tree->loose.count++;
    ((loose_leaf *)tree->loose.items)[leaf->parent] =
        (loose_leaf){{bounds.left + bounds.right, bounds.bottom + bounds.top}, index};
}

static void sum_up(const hd_tree *tree, node *branch) {
    const node *first = node_at(tree, branch->children[0]);
    const node *second = node_at(tree, branch->children[1]);
    branch->bounds = merged(first->bounds, second->bounds);
    branch->weight = first->weight + second->weight;
}

static uint32_t join(hd_tree *tree, uint32_t first, uint32_t second) {
    const uint32_t index = take_node(tree);
    *node_at(tree, index) = (node){.children = {first, second}};
    node_at(tree, first)->parent = node_at(tree, second)->parent = index;
    sum_up(tree, node_at(tree, index));
    return index;
}

/* Puts `heir` where `old` hangs from `parent`, or at the root. */
static void replace(hd_tree *tree, uint32_t parent, uint32_t old, uint32_t heir) {
    uint32_t *children = node_at(tree, parent)->children;
    *(parent ? &children[children[1] == old] : &tree->root) = heir;
    node_at(tree, heir)->parent = parent;
}

/* Reorders the leaves so that none before `middle` lies further along the axis than any after. */
static void split_at(loose_leaf *leaves, ptrdiff_t count, ptrdiff_t middle, int axis) {
    uint32_t chance = 1;
    for (ptrdiff_t first = 0, last = count - 1; first < last;) {
        chance = chance * 1664525U + 1013904223U;
        const ptrdiff_t pick = (ptrdiff_t)((uint64_t)chance * (uint64_t)(last - first) >> 32);
        const float pivot = leaves[first + pick].centre[axis];
        ptrdiff_t low = first, high = last;
        while (low <= high) {
            while (leaves[low].centre[axis] < pivot) low++;
            while (leaves[high].centre[axis] > pivot) high--;
            if (low > high) break;
            const loose_leaf kept = leaves[low];
            leaves[low++] = leaves[high];
            leaves[high--] = kept;
        }
        if (middle <= high)
            last = high;
        else if (middle >= low)
            first = low;
        else
            return;
    }
}

/* Halves the leaves across the longer side of their spread, and so on down. */
static uint32_t build(hd_tree *tree, loose_leaf *leaves, size_t count) {
    if (count == 1) {
        node_at(tree, leaves->node)->weight = 1;
        return leaves->node;
    }
    hd_bounds spread = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (size_t at = 0; at < count; at++) {
        const float *centre = leaves[at].centre;
        spread = merged(spread, (hd_bounds){centre[0], centre[1], centre[0], centre[1]});
    }
    const size_t half = count / 2;
    if (count > 2)
        split_at(leaves, (ptrdiff_t)count, (ptrdiff_t)half,
                 spread.top - spread.bottom > spread.right - spread.left);
    const uint32_t first = build(tree, leaves, half);
    return join(tree, first, build(tree, leaves + half, count - half));
}

static void dismantle(hd_tree *tree, uint32_t index) {
    const node branch = *node_at(tree, index);
    if (branch.weight == 1) {
        loosen(tree, index);
        return;
    }
    give_node(tree, index);
    dismantle(tree, branch.children[0]);
    dismantle(tree, branch.children[1]);
}

/* Builds a branch afresh, with the loose leaves from `first_loose` on. */
static void rebuild(hd_tree *tree, uint32_t index, size_t first_loose) {
    const uint32_t parent = index ? node_at(tree, index)->parent : 0;
    if (index) dismantle(tree, index);
    replace(tree, parent, index,
            build(tree, (loose_leaf *)tree->loose.items + first_loose,
                  tree->loose.count - first_loose));
    tree->loose.count = first_loose;
}

/* How much a side would grow. Of two that need not grow, the smaller is the cheaper. */
static inline float cost_of_adding(const node *side, hd_bounds bounds) {
    return girth_of(merged(side->bounds, bounds)) - girth_of(side->bounds) * 0.9f;
}

/* The tree is not empty. */
static void insert(hd_tree *tree, uint32_t leaf) {
    const hd_bounds bounds = node_at(tree, leaf)->bounds;
    uint32_t index = tree->root, lopsided = 0;
    for (node *branch; (branch = node_at(tree, index))->weight > 1;) {
        index = branch->children[cost_of_adding(node_at(tree, branch->children[1]), bounds) <
                                 cost_of_adding(node_at(tree, branch->children[0]), bounds)];
        branch->bounds = merged(branch->bounds, bounds);
        if (++branch->weight > SMALL_BRANCH && !lopsided &&
            (node_at(tree, index)->weight + 1) * 5ULL > branch->weight * 4ULL)
            lopsided = node_at(tree, index)->parent;
    }
    node_at(tree, leaf)->weight = 1;
    const uint32_t parent = node_at(tree, index)->parent;
    replace(tree, parent, index, join(tree, index, leaf));
    if (lopsided) rebuild(tree, lopsided, tree->loose.count);
}

static inline void settle(hd_tree *tree) {
    if (tree->loose.count > tree->leaf_count / 2) rebuild(tree, tree->root, 0);
    while (tree->loose.count)
        insert(tree, ((const loose_leaf *)tree->loose.items)[--tree->loose.count].node);
}

/* Takes a leaf out of its branch, or out of the list of loose ones. */
static void unhook(hd_tree *tree, uint32_t index) {
    const node *leaf = node_at(tree, index);
    if (!leaf->weight) {
        loose_leaf *loose = tree->loose.items;
        loose[leaf->parent] = loose[--tree->loose.count];
        node_at(tree, loose[leaf->parent].node)->parent = leaf->parent;
    } else if (!leaf->parent) {
        tree->root = 0;
    } else {
        const node fork = *node_at(tree, leaf->parent);
        replace(tree, fork.parent, leaf->parent, fork.children[fork.children[0] == index]);
        give_node(tree, leaf->parent);
        for (uint32_t above = fork.parent; above; above = node_at(tree, above)->parent)
            sum_up(tree, node_at(tree, above));
    }
}

hd_leaf hd_tree_add(hd_world *world, hd_tree *tree, struct hd_body *body, hd_bounds bounds) {
    const size_t count = (size_t)tree->leaf_count + 1;
    if (!hd_array_reserve(world, &tree->nodes, 2 * count, sizeof(node)) ||
        !hd_array_reserve(world, &tree->loose, count, sizeof(loose_leaf)))
        return 0;
    if (!tree->nodes.count) *node_at(tree, (uint32_t)tree->nodes.count++) = (node){0};
    const uint32_t index = take_node(tree);
    *node_at(tree, index) = (node){.bounds = bounds, .body = body};
    tree->leaf_count++;
    loosen(tree, index);
    return index;
}

void hd_tree_move(hd_tree *tree, hd_leaf leaf, hd_bounds bounds) {
    unhook(tree, leaf);
    node_at(tree, leaf)->bounds = bounds;
    loosen(tree, leaf);
}

void hd_tree_remove(hd_tree *tree, hd_leaf leaf) {
    unhook(tree, leaf);
    give_node(tree, leaf);
    tree->leaf_count--;
}

void hd_tree_release(hd_world *world, hd_tree *tree) {
    hd_array_release(world, &tree->nodes, sizeof(node));
    hd_array_release(world, &tree->loose, sizeof(loose_leaf));
    *tree = (hd_tree){0};
}

bool hd_tree_search(hd_tree *tree, hd_bounds bounds, hd_tree_visitor visit, void *user) {
    settle(tree);
    if (!tree->root) return true;
    const node *nodes = tree->nodes.items;
    uint32_t stack[DEEPEST];
    stack[0] = tree->root;
    for (size_t count = hd_bounds_meet(nodes[tree->root].bounds, bounds); count;) {
        const node *next = &nodes[stack[--count]];
        if (next->weight == 1) {
            if (!visit(next->body, user)) return false;
            continue;
        }
        for (int side = 0; side < 2; side++) {
            stack[count] = next->children[side];
            count += hd_bounds_meet(nodes[next->children[side]].bounds, bounds);
        }
    }
    return true;
}

/* The share of its travel at which a box first meets the bounds, or infinity. */
static inline cpFloat arrival(cpBB box, cpVect slowness, hd_bounds bounds) {
    const cpFloat x1 = (bounds.left - box.r) * slowness.x, x2 = (bounds.right - box.l) * slowness.x;
    const cpFloat y1 = (bounds.bottom - box.t) * slowness.y, y2 = (bounds.top - box.b) * slowness.y;
    const cpFloat enters = cpfmax(cpfmax(cpfmin(x1, x2), cpfmin(y1, y2)), 0);
    return enters <= cpfmin(cpfmax(x1, x2), cpfmax(y1, y2)) ? enters : INFINITY;
}

void hd_tree_trace(hd_tree *tree, cpBB box, cpVect travel, const cpFloat *limit,
                   hd_tree_visitor visit, void *user) {
    settle(tree);
    if (!tree->root) return;
    /* A huge number stands in for infinity, which times zero would be NaN. */
    const cpVect slowness = cpv(travel.x ? 1 / travel.x : 1e200, travel.y ? 1 / travel.y : 1e200);
    const node *nodes = tree->nodes.items;
    struct stop {
        cpFloat arrival;
        uint32_t node;
    } stack[DEEPEST];
    stack[0] = (struct stop){arrival(box, slowness, nodes[tree->root].bounds), tree->root};
    for (size_t count = 1; count;) {
        if (stack[--count].arrival > *limit) continue;
        const node *next = &nodes[stack[count].node];
        if (next->weight == 1) {
            if (!visit(next->body, user)) return;
            continue;
        }
        struct stop sides[2];
        for (int side = 0; side < 2; side++)
            sides[side] = (struct stop){arrival(box, slowness, nodes[next->children[side]].bounds),
                                        next->children[side]};
        const int nearer = sides[1].arrival < sides[0].arrival;
        stack[count++] = sides[!nearer];
        stack[count++] = sides[nearer];
    }
}
