#include "html/tags.h"

#include "base/hooks.h"
#include "base/text.h"
#include "base/words.h"
#include "generated/tag_names_table.h"

// Vue tests these groups in lower case, and the others as written.
enum {
    GROUPS_IN_ANY_CASE =
        TAG_GROUP_SVG | TAG_GROUP_RAW_TEXT | TAG_GROUP_SKIPS_NEWLINE | TAG_GROUP_BUILT_IN
};

IN_LINE TagInfo tag_classify(Context *ctx, Str tag, Str lower_case) {
    uint16_t name = (uint16_t)word_find(&TAGS, lower_case);
    TagInfo info = {name, TAGS_GROUPS[name]};
    if (name && tag.chars != lower_case.chars && !str_equals(tag, lower_case))
        info = (TagInfo){TAG_UNKNOWN, info.groups & GROUPS_IN_ANY_CASE};
    if (tag_is_in(info, TAG_GROUP_HTML | TAG_GROUP_SVG))
        info.groups |= TAG_GROUP_RESERVED;
    if (hook_is_set(ctx, HOOK_TAG_GROUPS))
        hook_call(HOOK_TAG_GROUPS, &tag, &info);
    return info;
}

TagInfo tag_info_of(Context *ctx, Str tag) {
    // Each child may ask about its parent's `is`, so one too long to be known is not read.
    enum { LONGEST_KNOWN = 32 };
    return tag_classify(ctx, tag, tag.length > LONGEST_KNOWN ? tag : text_lower_case(ctx, tag));
}

Str tag_namespace(Context *ctx, Str tag, TagInfo info) {
    if (hook_is_set(ctx, HOOK_NAMESPACE)) {
        const Str *name = hook_call(HOOK_NAMESPACE, &tag, NULL);
        return name ? *name : NO_STR;
    }
    if (tag_is_in(info, TAG_GROUP_SVG))
        return STR("svg");
    return info.name == TAG_MATH ? STR("math") : NO_STR;
}

bool tag_may_need_prop(const Context *ctx, TagInfo info) {
    return hook_is_set(ctx, HOOK_NEEDS_PROP) || tag_is_in(info, TAG_GROUP_HAS_VALUE_PROP) ||
           info.name == TAG_VIDEO;
}

bool tag_needs_prop(Context *ctx, Str tag, TagInfo info, Str type, Str name) {
    if (hook_is_set(ctx, HOOK_NEEDS_PROP))
        return hook_call(HOOK_NEEDS_PROP, (Str[]){tag, type, name}, NULL) != NULL;
    if (tag_is_in(info, TAG_GROUP_HAS_VALUE_PROP) && STR_IS(name, "value"))
        return !STR_IS(type, "button");
    return (info.name == TAG_OPTION && STR_IS(name, "selected")) ||
           (info.name == TAG_INPUT && STR_IS(name, "checked")) ||
           (info.name == TAG_VIDEO && STR_IS(name, "muted"));
}
