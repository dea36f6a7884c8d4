SUITES += test-ecma
.PHONY: test-ecma

# The JavaScript parser and the removal of `with` alone, so that tests can ask them what no template can.
PROBE_SOURCES := test/compiler/ecma/probe.c $(wildcard src/compiler/ecma/*.c src/compiler/print/*.c) \
	src/compiler/code/render_code.c \
	$(addprefix src/compiler/base/,arena.c char_set.c context.c diagnostics.c list.c map.c messages.c output.c \
	features.c str.c text.c trace.c words.c)
$(eval $(call wasm_build,ecma/objects,build/ecma/probe.wasm,$$(FOR_SPEED),$(PROBE_SOURCES)))

test-ecma: all build/ecma/probe.wasm ## Test the JavaScript parser, stripWith and source maps
	node --test test/compiler/ecma/*.test.mjs
