# The lean build, for pages that compile at run time; see docs/browser.md.

# wasm/lean has a file of its own for each of these.
LEAN_REPLACES := base/features.c base/hooks.c base/messages.c base/trace.c ecma/regex.c html/entities.c
LEAN_OMITS := html/entity_names.c sfc/% ssr/%
LEAN_SOURCES := $(wildcard src/compiler/wasm/*.c src/compiler/wasm/lean/*.c) \
	$(call core_without,$(LEAN_REPLACES) $(LEAN_OMITS))

$(eval $(call wasm_build,lean,build/lean.wasm,-Oz $$(PLAIN_LOOPS) $$(STRUCTS_AS_VALUES),$(LEAN_SOURCES)))

# -O1 leaves wasm-opt to the next rule. The linker's -O0 keeps strings in order, which packs better.
build/lean.wasm: EXTRA_LINK_FLAGS += -O1 -Wl,-O0
build/lean.wasm: BINARYEN_FLAGS :=
build/lean.wasm: tools/make/runtime.mk

# Only what browsers had by the time they had SIMD.
LEAN_FEATURES := simd bulk-memory bulk-memory-opt multivalue mutable-globals sign-ext

# Runs of zeros stay in the data: brotli packs them better than Binaryen does.
# Large functions also pack better when they are not inlined into their one caller.
dist/runtime.wasm: build/lean.wasm
	@mkdir -p $(@D)
	$(BIN)/wasm-opt $< -o $@ --mvp-features $(LEAN_FEATURES:%=--enable-%) \
		--strip-debug --strip-producers --strip-target-features --skip-pass=memory-packing \
		--low-memory-unused --one-caller-inline-max-function-size=200 \
		-Oz --flatten --rereloop -Oz -Oz --converge

dist/index.js: dist/runtime.wasm tools/embed-wasm.mjs
