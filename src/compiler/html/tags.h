// What a tag's name says about it, worked out once when the tag is read.
#pragma once

#include "base/context.h"
#include "generated/tag_names.h"

typedef struct {
    uint16_t name;   // TagName; case matters, so <BR> is TAG_UNKNOWN
    uint16_t groups; // of TAG_GROUP_*, listed in tag_names.json
} TagInfo;

// HTML or SVG, unless the options say otherwise. Any other tag is a component.
enum { TAG_GROUP_RESERVED = 1 << 15 };

// Asks the host where the options override a group. `lower_case` is `text_lower_case(tag)`.
TagInfo tag_classify(Context *ctx, Str tag, Str lower_case);

// The same, for callers that have no use for the lower case.
TagInfo tag_info_of(Context *ctx, Str tag);

static inline bool tag_is_in(TagInfo info, uint32_t groups) { return (info.groups & groups) != 0; }

// The namespace that the tag opens, or NO_STR.
Str tag_namespace(Context *ctx, Str tag, TagInfo info);

// Whether `tag_needs_prop` is true for any name.
bool tag_may_need_prop(const Context *ctx, TagInfo info);

// Whether binding `name` must set a DOM property instead of an attribute. `type` may be absent.
bool tag_needs_prop(Context *ctx, Str tag, TagInfo info, Str type, Str name);
