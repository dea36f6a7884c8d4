SUITES += test-limits
.PHONY: test-limits

WASM_FEATURES := $(addprefix --enable-,simd bulk-memory bulk-memory-opt mutable-globals sign-ext \
	nontrapping-float-to-int multivalue reference-types)

build/limits/counting.wasm: dist/compiler.wasm
	@mkdir -p $(@D)
	$(BIN)/wasm-opt $< $(WASM_FEATURES) --llvm-memory-copy-fill-lowering --log-execution -o $@

build/limits/capped.wasm: dist/compiler.wasm test/compiler/limits/cap-memory.mjs
	@mkdir -p $(@D)
	node test/compiler/limits/cap-memory.mjs $< $@

test-limits: all ## Test growth, the limits, memory and inherited properties
	@$(MAKE) -s $(IN_PARALLEL) build/limits/counting.wasm build/limits/capped.wasm
	node --test --test-concurrency=$(JOBS) test/compiler/limits/*.test.mjs
