# C to WebAssembly, TypeScript to JavaScript, both into dist/.

C_FLAGS := -std=c11 -Isrc/compiler -Ibuild -Wall -Wextra -Werror
TABLES := build/generated/.tables

# The compiler proper, which also builds natively. wasm/ holds what only WebAssembly needs.
CORE_SOURCES := $(filter-out src/compiler/wasm/%,$(wildcard src/compiler/*/*.c))
GLUE_SOURCES := $(shell find src -name '*.ts')

.PHONY: all artifacts
all: $(INSTALLED) ## Build the package into dist/
	@$(MAKE) -s $(IN_PARALLEL) artifacts

$(TABLES): tools/generate-tables.mjs $(wildcard src/compiler/*/*_names.json) $(INSTALLED)
	node tools/generate-tables.mjs $(@D)
	@touch $@

# Holds the path of emcc.
build/emcc: emsdk-version.txt tools/emscripten.sh
	@mkdir -p $(@D)
	tools/emscripten.sh > $@

# Not with make's own functions, which would split the path at a space.
EMSCRIPTEN = $(shell dirname "$$(cat build/emcc)")/
# conda-forge's Emscripten comes with too old a Binaryen, so the one from npm is used.
EM_SETTINGS = PATH="$$PATH:$(EMSCRIPTEN)" EM_BINARYEN_ROOT="$(CURDIR)/node_modules/binaryen"
EMCC = $(EM_SETTINGS) "$(EMSCRIPTEN)emcc"
LLVM = $(shell $(EM_SETTINGS) "$(EMSCRIPTEN)em-config" LLVM_ROOT)

# Holds the command that emcc compiles with. Starting emcc takes longer than most files do.
build/wasm-cc: build/emcc | $(INSTALLED)
	flags=$$(unset EM_COMPILER_WRAPPER; $(EMCC) --cflags) && \
		echo "exec \$$EM_COMPILER_WRAPPER '$(LLVM)/clang' $$flags \"\$$@\"" > $@

WASM_FLAGS := -flto -msimd128
# With this ABI, structs are passed as values and not through C's stack. No export or import has one.
# The linker is not told of it, so they are still returned through memory: while Node 20 moves
# functions between its two compilers, it can garble a third result.
STRUCTS_AS_VALUES := -Xclang -target-abi -Xclang experimental-mv -Wno-unused-command-line-argument
# Loops and switches are left as they were written: they are short, and engines have their own ways.
PLAIN_LOOPS := -fno-unroll-loops -fno-vectorize -fno-slp-vectorize -fno-jump-tables \
	-Wl,-mllvm=-disable-lsr
FOR_SPEED := -O3 $(PLAIN_LOOPS) $(STRUCTS_AS_VALUES)
# No C library is linked. The stack comes first in memory, so overflowing it traps.
WASM_LINK_FLAGS := -nostdlib --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH \
	-sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=2MB -sINITIAL_HEAP=512KB -Wl,--stack-first \
	-Wl,--export=__stack_pointer
# Binaryen would inline every function that has one caller, which swells the frames that recursion
# keeps on the engine's stack. With the lowest addresses unused, it can fold offsets into loads.
BINARYEN_FLAGS := -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=10,--low-memory-unused

# $(call wasm_build,name,output,optimization flags,sources)
define wasm_build
build/$1/%.o: %.c | $(TABLES) build/wasm-cc
	@mkdir -p $$(@D)
	sh build/wasm-cc $(C_FLAGS) $(WASM_FLAGS) $3 -MMD -MP -c $$< -o $$@

$2: $(4:%.c=build/$1/%.o) build/$1/src/compiler/wasm/emscripten.o tools/make/build.mk
	@mkdir -p $$(@D)
	$$(EMCC) $(WASM_FLAGS) $3 $(WASM_LINK_FLAGS) $(if $(filter -O1,$3),,$$(BINARYEN_FLAGS)) \
		$$(EXTRA_LINK_FLAGS) $$(sort $$(filter %.o,$$^)) -o $$@

-include $(4:%.c=build/$1/%.d)
endef

$(eval $(call wasm_build,full,dist/compiler.wasm,$$(FOR_SPEED),$(CORE_SOURCES) \
	$(wildcard src/compiler/wasm/*.c src/compiler/wasm/blocks/*.c src/compiler/wasm/full/*.c)))

# The glue's knowledge of C's structs and constants is read from a build, never typed twice.
$(eval $(call wasm_build,layout,build/layout.wasm,-O1,src/compiler/wasm/layout/layout.c))

build/generated/layout.ts: build/layout.wasm tools/generate-layout.mjs
	node tools/generate-layout.mjs $< $@

# Also writes dist/memo.mjs, which webpack imports.
build/generated/memo-helper.ts: $(wildcard src/runtime/memo/*.ts) tools/build-memo-helper.mjs \
	build/generated/layout.ts
	node tools/build-memo-helper.mjs

dist/index.js dist/types/api/index.d.ts: build/generated/memo-helper.ts

dist/index.js: $(GLUE_SOURCES) build/generated/layout.ts tools/bundle.mjs dist/compiler.wasm
	node tools/bundle.mjs

dist/types/api/index.d.ts: $(GLUE_SOURCES) build/generated/layout.ts src/tsconfig.json
	rm -rf dist/types build/types
	$(BIN)/tsc -p src --noEmit false --noCheck --declaration --emitDeclarationOnly --outDir build/types
	mkdir -p dist && mv build/types/src dist/types
	cp dist/types/bundlers/vite.d.ts dist/types/bundlers/vite.d.mts
	echo "export * from './index.js'" > dist/types/api/index.d.mts

artifacts: dist/index.js dist/types/api/index.d.ts
