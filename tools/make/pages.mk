# The wasm of the builds that compile in a page; see docs/browser.md.

# wasm/page has a file of its own for each of these.
PAGE_REPLACES := base/features.c base/hooks.c base/trace.c html/entities.c
PAGE_OMITS := html/entity_names.c ssr/%
PAGE_SOURCES := $(wildcard src/compiler/wasm/*.c src/compiler/wasm/page/*.c) \
	$(filter-out $(addprefix src/compiler/,$(PAGE_REPLACES) $(PAGE_OMITS)),$(CORE_SOURCES))

DEV_SOURCES := $(PAGE_SOURCES) $(wildcard src/compiler/wasm/blocks/*.c src/compiler/wasm/dev/*.c)

# Only the dev build reads .vue files.
WITHOUT_FILES := $(filter-out $(addprefix src/compiler/,ecma/type_% sfc/%),$(PAGE_SOURCES))
CSP_SOURCES := $(WITHOUT_FILES) $(wildcard src/compiler/wasm/csp/*.c)
PROD_SOURCES := $(filter-out %/base/messages.c,$(WITHOUT_FILES)) $(wildcard src/compiler/wasm/prod/*.c)

# Only what browsers had by the time they had SIMD.
PAGE_FEATURES := simd bulk-memory bulk-memory-opt multivalue mutable-globals sign-ext

# $(call page_build,name,output,sources). The builds share their object files. The link's -O1 leaves
# wasm-opt to the next rule, which can hold it to those features.
define page_build
$(call wasm_build,page,build/$1.wasm,-Oz $$(PLAIN_LOOPS) $$(STRUCTS_AS_VALUES),$3)

build/$1.wasm: EXTRA_LINK_FLAGS += -O1
build/$1.wasm: BINARYEN_FLAGS :=
build/$1.wasm: tools/make/pages.mk

$2: build/$1.wasm
	@mkdir -p $$(@D)
	$(BIN)/wasm-opt $$< -o $$@ --mvp-features $(PAGE_FEATURES:%=--enable-%) \
		--strip-debug --strip-producers --strip-target-features --low-memory-unused \
		--one-caller-inline-max-function-size=200 -Oz

dist/index.js: $2
endef

$(eval $(call page_build,dev,dist/runtime.wasm,$(DEV_SOURCES)))
$(eval $(call page_build,prod,dist/runtime.prod.wasm,$(PROD_SOURCES)))
$(eval $(call page_build,csp,dist/runtime.csp.wasm,$(CSP_SOURCES)))

dist/index.js: tools/embed-wasm.mjs tools/private-shims.mjs
