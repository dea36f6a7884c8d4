#include "ast/attrs.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/map.h"

static uint32_t index_of(const List *attrs, AttrName name) {
    uint32_t i = 0;
    while (i < attrs->count && ((const Attr *)attrs->items[i])->known != name)
        i++;
    return i;
}

Attr *attrs_known(const Node *element, AttrName name) {
    // Each child or directive may ask, so a long list is not searched.
    if (element->attrs_map.index)
        return attr_look_up(&element->attrs_map, name);
    const List *entries = &element->attrs_map.entries;
    return entries->items[index_of(entries, name)];
}

Attr *attrs_take_known(Node *element, AttrName name) {
    List *list = &element->attrs_list;
    Attr *taken = NULL;
    uint32_t kept = 0;
    // With no branch on where it is, which is hard to predict.
    for (uint32_t i = 0; i < list->count; i++) {
        Attr *attr = list->items[kept] = list->items[i];
        bool is_it = (attr->known == name) & !taken;
        taken = is_it ? attr : taken;
        kept += !is_it;
    }
    list->count = kept;
    return takes_fast_paths() && taken && element->has_distinct_attrs ? taken
                                                                      : attrs_known(element, name);
}

Attr *attrs_forget(Context *ctx, Node *element, AttrName name) {
    if (!attrs_has(element, name))
        return NULL;
    Attr *attr = attrs_take_known(element, name);
    map_remove(ctx, &element->attrs_map, attr->name);
    element->known_attrs &= ~((uint64_t)1 << name);
    return attr;
}

bool attrs_is_bound(const Node *element, AttrName name) {
    return attrs_value(element, attr_short_binding(name)).length ||
           attrs_value(element, attr_long_binding(name)).length;
}

Place attrs_place_of(const Node *element, const Attr *attr) {
    if (!reports_findings())
        return NOWHERE;
    const Attr *written = map_get(&element->raw_attrs_map, attr->name);
    return written ? written->place : (Place){NO_RANGE, attr->place.exact};
}

Place attrs_place(const Node *element, AttrName name) {
    if (!reports_findings() || !attrs_has(element, name))
        return (Place){NO_RANGE, element->place.exact};
    return attrs_place_of(element, attrs_known(element, name));
}

Place attrs_binding_place(const Node *element, AttrName name) {
    if (!reports_findings() || attrs_has(element, attr_short_binding(name)))
        return attrs_place(element, attr_short_binding(name));
    bool is_bound = attrs_has(element, attr_long_binding(name));
    return attrs_place(element, is_bound ? attr_long_binding(name) : name);
}

void attrs_add_written(Context *ctx, Node *element, Str name, Str value) {
    Attr *attr = attr_new(ctx, name, value, NOWHERE);
    list_push(ctx, &element->attrs_list, attr);
    map_put(ctx, &element->attrs_map, attr);
    element->has_distinct_attrs = element->lacks_v_slot = false;
    element->known_attrs |= (uint64_t)1 << attr->known;
}

static Attr *add_to(Context *ctx, Node *element, List *list, uint64_t field, Attr attr) {
    Attr *record = arena_alloc(ctx, sizeof(Attr));
    *record = attr;
    list_push(ctx, list, record);
    node_set_bit(element, field, true);
    NODE_SET_FLAG(element, PLAIN, false);
    return record;
}

Attr *element_add_attr(Context *ctx, Node *element, Str name, Code value, Dynamism dynamic,
                       const Place *place) {
    bool is_dynamic = dynamic == DYNAMIC_YES;
    return add_to(ctx, element, is_dynamic ? &element->dynamic_attrs : &element->attrs,
                  is_dynamic ? FIELD_BIT(DYNAMIC_ATTRS) : FIELD_BIT(ATTRS),
                  (Attr){.name = name,
                         .value = value.text,
                         .record = value.record,
                         .place = *place,
                         .dynamic = dynamic});
}

void element_add_prop(Context *ctx, Node *element, Str name, Code value, Dynamism dynamic,
                      const Place *place) {
    add_to(ctx, element, &element->props, FIELD_BIT(PROPS),
           (Attr){.name = name,
                  .value = value.text,
                  .record = value.record,
                  .place = *place,
                  .dynamic = dynamic});
}
