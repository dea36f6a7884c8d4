#include "ast/text_code.h"

#include "base/text.h"
#include "code/description.h"

void put_text_code(Context *ctx, const Node *node) {
    if (node->expression.text.chars) {
        put_code(ctx, node->expression);
        return;
    }
    for (uint32_t i = 0; i < node->tokens.count; i++) {
        const TextToken *token = node->tokens.items[i];
        if (i)
            put_char(ctx, '+');
        if (!token->source.chars) {
            put_json(ctx, token->value.text);
            continue;
        }
        PUT_CALL(ctx, "_s");
        put_code(ctx, token->value);
        put_char(ctx, ')');
    }
}

void node_show_expression(Context *ctx, Node *node) {
    Mark mark = output_mark(ctx);
    put_text_code(ctx, node);
    node_set_expression(node, code_cut(ctx, mark));
}
