# The lean build, for pages that compile at run time; see docs/browser.md.

# wasm/lean has a file of its own for each of these.
LEAN_REPLACES := base/features.c base/hooks.c base/messages.c base/trace.c ecma/regex.c html/entities.c
LEAN_OMITS := ecma/type_% html/entity_names.c sfc/% ssr/%
LEAN_SOURCES := $(wildcard src/compiler/wasm/*.c src/compiler/wasm/lean/*.c) \
	$(call core_without,$(LEAN_REPLACES) $(LEAN_OMITS))

# Only what browsers had by the time they had SIMD.
LEAN_FEATURES := simd bulk-memory bulk-memory-opt multivalue mutable-globals sign-ext

# $(call page_build,name,output,sources)
# The link's -O1 leaves wasm-opt to the next rule. Its -O0 keeps strings in order, which packs better.
# Runs of zeros stay in the data: brotli packs them better than Binaryen does.
# Large functions also pack better when they are not inlined into their one caller.
define page_build
$(call wasm_build,page,build/$1.wasm,-Oz $$(PLAIN_LOOPS) $$(STRUCTS_AS_VALUES),$3)

build/$1.wasm: EXTRA_LINK_FLAGS += -O1 -Wl,-O0
build/$1.wasm: BINARYEN_FLAGS :=
build/$1.wasm: tools/make/runtime.mk

$2: build/$1.wasm
	@mkdir -p $$(@D)
	$(BIN)/wasm-opt $$< -o $$@ --mvp-features $(LEAN_FEATURES:%=--enable-%) \
		--strip-debug --strip-producers --strip-target-features --skip-pass=memory-packing \
		--low-memory-unused --one-caller-inline-max-function-size=200 \
		-Oz --flatten --rereloop -Oz -Oz --converge

dist/index.js: $2
endef

$(eval $(call page_build,lean,dist/runtime.wasm,$(LEAN_SOURCES)))

# The build without eval is the lean one with another entry.
$(eval $(call page_build,csp,dist/runtime.csp.wasm,src/compiler/wasm/csp/compile.c \
	$(filter-out src/compiler/wasm/lean/compile.c,$(LEAN_SOURCES))))

dist/index.js: tools/embed-wasm.mjs
