# The builds for pages that compile at run time; see docs/browser.md.

sources_in = $(wildcard $(1:%=src/compiler/wasm/%/*.c))
without = $(filter-out $(addprefix src/compiler/,$2),$1)

# wasm/page has a file of its own for each of these.
PAGE_REPLACES := base/features.c base/hooks.c base/messages.c base/trace.c base/words.c html/entities.c
PAGE_OMITS := ecma/type_% html/entity_names.c sfc/% ssr/%
PAGE_SOURCES := $(wildcard src/compiler/wasm/*.c) $(call sources_in,page) \
	$(call core_without,$(PAGE_REPLACES) $(PAGE_OMITS))

# No engine sees the code of the build without eval, so it keeps the exact parser.
CSP_SOURCES := $(call without,$(PAGE_SOURCES),ecma/class.c ecma/regex.c) $(call sources_in,csp)
LEAN_SOURCES := $(call without,$(PAGE_SOURCES),ecma/%) src/compiler/ecma/keywords.c \
	src/compiler/ecma/skim.c $(call sources_in,lenient lean)
PROD_SOURCES := $(call without,$(LEAN_SOURCES),wasm/page/messages.c) $(call sources_in,prod)

# Only what browsers had by the time they had SIMD.
PAGE_FEATURES := simd bulk-memory bulk-memory-opt multivalue mutable-globals sign-ext

# Optimizations that copy code.
NO_COPYING := -enable-pre=false -enable-load-pre=false -jump-threading-threshold=0

# These gain 400 bytes in 10 seconds, for the builds that are close to their limits.
LAST_BYTES := --gufa -Oz --flatten --rereloop -Oz -Oz

# $(call page_build,name,output,sources,more passes). The builds share their object files.
# The link's -O1 leaves wasm-opt to the next rule. Its -O0 keeps strings in order, which packs better.
# Runs of zeros stay in the data: brotli packs them better than Binaryen does.
# Large functions also pack better when they are not inlined into their one caller.
define page_build
$(call wasm_build,page,build/$1.wasm,-Oz $$(PLAIN_LOOPS) $$(STRUCTS_AS_VALUES),$3)

build/$1.wasm: EXTRA_LINK_FLAGS += -O1 -Wl,-O0 $(NO_COPYING:%=-Wl,-mllvm=%)
build/$1.wasm: BINARYEN_FLAGS :=
build/$1.wasm: tools/make/runtime.mk

$2: build/$1.wasm
	@mkdir -p $$(@D)
	$(BIN)/wasm-opt $$< -o $$@ --mvp-features $(PAGE_FEATURES:%=--enable-%) \
		--strip-debug --strip-producers --strip-target-features --skip-pass=memory-packing \
		--low-memory-unused --one-caller-inline-max-function-size=200 -Oz $4

dist/index.js: $2
endef

$(eval $(call page_build,lean,dist/runtime.wasm,$(LEAN_SOURCES),$(LAST_BYTES)))
$(eval $(call page_build,csp,dist/runtime.csp.wasm,$(CSP_SOURCES),$(LAST_BYTES)))
$(eval $(call page_build,prod,dist/runtime.prod.wasm,$(PROD_SOURCES)))

dist/index.js: tools/embed-wasm.mjs
