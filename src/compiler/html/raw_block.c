#include "html/raw_block.h"

#include "base/text.h"
#include "html/attribute.h"

bool block_is_raw(const HtmlToken *start_tag) {
    Str language = NO_STR;
    for (uint32_t i = 0; i < start_tag->attrs.count; i++) {
        const Attr *attr = start_tag->attrs.items[i];
        if (STR_IS(attr->name, "lang"))
            language = attr->value;
    }
    return !STR_IS(start_tag->lower_case, "template") ||
           (language.length && !STR_IS(language, "html"));
}

static bool is_named(const Tokenizer *t, uint32_t start, Str lower_case_tag) {
    uint32_t end = start;
    for (Char c;
         (c = str_at(t->input, end)) && c != '<' && c != '>' && c != '/' && !char_is_space(c);)
        end++;
    return end - start == lower_case_tag.length &&
           str_equals(text_lower_case(t->ctx, str_slice(t->input, start, end)), lower_case_tag);
}

void raw_block_skip(Tokenizer *t, Str lower_case_tag, bool *pairs_tags) {
    uint32_t first_end_tag = 0;
    uint32_t depth = 0;
    uint32_t tag_end = 0;
    for (uint32_t at = t->at; (at = str_find_char(t->input, at, '<')) < t->after_last_gt; at++) {
        bool is_end_tag = str_at(t->input, at + 1) == '/';
        if (!is_named(t, at + 1 + is_end_tag, lower_case_tag))
            continue;
        if (!is_end_tag) {
            tag_end = tag_end > at ? tag_end : str_find_char(t->input, at, '>');
            depth += *pairs_tags && t->input.chars[tag_end - 1] != '/';
        } else if (depth) {
            depth--;
            first_end_tag = first_end_tag ? first_end_tag : at;
        } else {
            t->at = at;
            return;
        }
    }
    *pairs_tags = false;
    if (first_end_tag)
        t->at = first_end_tag;
}
