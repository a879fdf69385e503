/* Tiled's XML as the tree that its JSON would have given. An element that no rule names is passed
 * over with all that it holds. */
#include "maps/reader.h"

#include <expat.h>
#include <stdlib.h>

typedef enum treatment {
    LISTED, /* it becomes an object, in its parent's list */
    MEMBER, /* it becomes an object, under a key */
    MERGED, /* its attributes, children and text are its parent's */
    POINTS, /* it becomes a list of {x, y} */
    REFUSED /* `key` says why */
} treatment;

typedef struct rule {
    const char *parents, *name; /* the first between spaces */
    treatment how;
    const char *key, *type;
} rule;

static const rule rules[] = {
    {" map ", "tileset", LISTED, "tilesets", NULL},
    {" map group ", "layer", LISTED, "layers", "tilelayer"},
    {" map group ", "objectgroup", LISTED, "layers", "objectgroup"},
    {" map group ", "imagelayer", LISTED, "layers", "imagelayer"},
    {" map group ", "group", LISTED, "layers", "group"},
    {" layer ", "data", MERGED, "data", NULL},
    {" data ", "tile", REFUSED,
     "its tiles are in the XML layer format, which is not supported; choose CSV or Base64 in "
     "Tiled's Map Properties",
     NULL},
    {" tileset ", "tileoffset", MEMBER, "tileoffset", NULL},
    {" tileset ", "tile", LISTED, "tiles", NULL},
    {" tileset tile imagelayer ", "image", MERGED, NULL, NULL},
    {" image ", "data", REFUSED, "an image must be a file, and not embedded", NULL},
    {" tile ", "animation", MERGED, NULL, NULL},
    {" animation ", "frame", LISTED, "animation", NULL},
    {" tile ", "objectgroup", MEMBER, "objectgroup", NULL},
    {" objectgroup ", "object", LISTED, "objects", NULL},
    {" template ", "object", MEMBER, "object", NULL},
    {" template ", "tileset", MEMBER, "tileset", NULL},
    {" object ", "ellipse", MEMBER, "ellipse", NULL},
    {" object ", "point", MEMBER, "point", NULL},
    {" object ", "text", MEMBER, "text", NULL},
    {" object ", "polygon", POINTS, "polygon", NULL},
    {" object ", "polyline", POINTS, "polyline", NULL},
    {" map tileset tile layer objectgroup imagelayer group object property ", "properties", MERGED,
     NULL, NULL},
    {" properties ", "property", LISTED, "properties", NULL},
};

static const char *const image_keys[][2] = {{"source", "image"},
                                            {"width", "imagewidth"},
                                            {"height", "imageheight"},
                                            {"trans", "transparentcolor"}};

typedef struct element {
    const char *name;
    json_t *node;
    const char *text_key; /* where its text goes, or NULL */
} element;

typedef struct builder {
    hd_reader *reader;
    XML_Parser parser;
    json_t *root;
    element open[HD_DEEPEST_NODE];
    size_t depth, skipped;
    char *text; /* since the last tag; with room for all that the file could give */
    size_t text_size, text_capacity;
} builder;

static const rule *rule_for(const char *parent, const char *name) {
    for (const rule *each = rules; each < rules + sizeof rules / sizeof rules[0]; each++) {
        if (strcmp(each->name, name) != 0) continue;
        for (const char *at = each->parents; (at = strstr(at + 1, parent));)
            if (at[-1] == ' ' && at[strlen(parent)] == ' ') return each;
    }
    return NULL;
}

static void put_attributes(builder *self, json_t *node, const char *name, const char **attributes) {
    const bool is_image = !strcmp(name, "image");
    for (; *attributes; attributes += 2) {
        const char *key = is_image ? NULL : attributes[0];
        for (size_t at = 0; is_image && at < sizeof image_keys / sizeof image_keys[0]; at++)
            if (!strcmp(attributes[0], image_keys[at][0])) key = image_keys[at][1];
        if (key) hd_put(self->reader, node, key, json_string_nocheck(attributes[1]));
    }
}

static json_t *new_node(builder *self) {
    return json_pack("{s:I}", HD_LINE_KEY, (json_int_t)XML_GetCurrentLineNumber(self->parser));
}

static bool append(builder *self, json_t *parent, const char *key, json_t *item) {
    if (!json_is_array(json_object_get(parent, key)))
        hd_put(self->reader, parent, key, json_array());
    return json_array_append_new(json_object_get(parent, key), item) == 0 ||
           hd_refuse(self->reader, HD_ERROR_OUT_OF_MEMORY, NULL, "out of memory");
}

/* "0,0 16,0 16,8" */
static void put_points(builder *self, json_t *parent, const char *key, const char **attributes) {
    while (*attributes && strcmp(*attributes, "points") != 0) attributes += 2;
    const char *at = *attributes ? attributes[1] : "";
    hd_put(self->reader, parent, key, json_array());
    while (*(at += strspn(at, " ")) && !self->reader->status) {
        const size_t size = strcspn(at, " "), first = strcspn(at, ", ");
        double x = 0, y = 0;
        if (first < size && hd_parse_number(at, first, &x) &&
            hd_parse_number(at + first + 1, size - first - 1, &y))
            append(self, parent, key, json_pack("{s:f,s:f}", "x", x, "y", y));
        else
            hd_refuse(self->reader, HD_ERROR_SYNTAX, parent,
                      "its points must be as in \"0,0 8,4\"");
        at += size;
    }
}

/* Returns the element's node, or NULL if it has none. */
static json_t *apply(builder *self, const rule *found, json_t *parent, const char **attributes) {
    if (found->how == REFUSED) hd_refuse(self->reader, HD_ERROR_INVALID, parent, "%s", found->key);
    if (found->how == POINTS) put_points(self, parent, found->key, attributes);
    if (found->how == REFUSED || found->how == POINTS) return NULL;
    json_t *node = found->how == MERGED ? parent : new_node(self);
    if ((found->how == LISTED && !append(self, parent, found->key, node)) ||
        (found->how == MEMBER && !hd_put(self->reader, parent, found->key, node)))
        return NULL;
    put_attributes(self, node, found->name, attributes);
    if (found->type) hd_put(self->reader, node, "type", json_string(found->type));
    return node;
}

static element open_root(builder *self, const char *name, const char **attributes) {
    self->root = new_node(self);
    put_attributes(self, self->root, "", attributes);
    json_t *type = json_string_nocheck(name);
    return hd_put(self->reader, self->root, "type", type)
               ? (element){json_string_value(type), self->root, NULL}
               : (element){0};
}

static element open_child(builder *self, const char *name, const char **attributes) {
    const element *parent = &self->open[self->depth - 1];
    const rule *found = rule_for(parent->name, name);
    if (!found) return (element){0};
    json_t *node = apply(self, found, parent->node, attributes);
    /* A property of several lines has its value between its tags. */
    const bool is_open_property = !strcmp(name, "property") && !json_object_get(node, "value");
    return (element){found->name, node,
                     is_open_property       ? "value"
                     : found->how == MERGED ? found->key
                                            : NULL};
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    builder *self = user;
    element opened = {0};
    if (self->depth == HD_DEEPEST_NODE)
        hd_refuse(self->reader, HD_ERROR_LIMIT, self->open[self->depth - 1].node,
                  "elements nest more than %d deep", HD_DEEPEST_NODE);
    else if (!self->skipped)
        opened = (self->depth ? open_child : open_root)(self, name, attributes);
    if (opened.node) {
        self->open[self->depth++] = opened;
        self->text_size = 0;
    } else {
        self->skipped++;
    }
    if (self->reader->status) XML_StopParser(self->parser, XML_FALSE);
}

static void XMLCALL on_text(void *user, const char *text, int size) {
    builder *self = user;
    if (self->skipped || !self->depth || !self->open[self->depth - 1].text_key) return;
    if ((size_t)size > self->text_capacity - self->text_size) {
        hd_refuse(self->reader, HD_ERROR_LIMIT, NULL, "its entities make it too long");
        XML_StopParser(self->parser, XML_FALSE);
        return;
    }
    memcpy(self->text + self->text_size, text, (size_t)size);
    self->text_size += (size_t)size;
}

static void XMLCALL on_end(void *user, const char *name) {
    builder *self = user;
    (void)name;
    if (self->skipped) {
        self->skipped--;
        return;
    }
    const element *closed = &self->open[--self->depth];
    if (closed->text_key)
        hd_put(self->reader, closed->node, closed->text_key,
               json_stringn_nocheck(self->text, self->text_size));
    self->text_size = 0;
}

json_t *hd_tree_of_xml(hd_reader *reader, const hd_file *file) {
    /* A byte of Latin-1 becomes two of UTF-8. */
    builder self = {reader, XML_ParserCreate(NULL), .text_capacity = 2 * file->size};
    self.text = hd_new_items(reader, self.text_capacity, 1);
    if (!self.parser) hd_refuse(reader, HD_ERROR_OUT_OF_MEMORY, NULL, "out of memory");
    if (!reader->status) {
        XML_SetUserData(self.parser, &self);
        XML_SetElementHandler(self.parser, on_start, on_end);
        XML_SetCharacterDataHandler(self.parser, on_text);
        if (XML_Parse(self.parser, file->bytes, (int)file->size, XML_TRUE) != XML_STATUS_OK) {
            json_t *place = new_node(&self);
            hd_refuse(reader, HD_ERROR_SYNTAX, place, "its XML is broken at column %lu: %s",
                      (unsigned long)XML_GetCurrentColumnNumber(self.parser) + 1,
                      XML_ErrorString(XML_GetErrorCode(self.parser)));
            json_decref(place);
        }
    }
    XML_ParserFree(self.parser);
    free(self.text);
    if (!reader->status) return self.root;
    json_decref(self.root);
    return NULL;
}
