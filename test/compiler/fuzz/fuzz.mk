SUITES += test-fuzz
.PHONY: fuzz fuzzers test-fuzz

FUZZ_SECONDS := 600
FUZZ_TARGETS := template ssr sfc javascript css

$(eval $(call native_build,fuzz,$(SANITIZE) -fsanitize=fuzzer-no-link -fno-sanitize-coverage=stack-depth))
FUZZ_OBJECTS := $(call native_objects,fuzz,$(CORE_SOURCES) src/compiler/wasm/pipeline.c \
	$(wildcard src/compiler/wasm/full/compile*.c test/compiler/fuzz/*.c))
FUZZERS := $(patsubst test/compiler/fuzz/targets/%.c,build/fuzz/bin/%,$(wildcard test/compiler/fuzz/targets/*.c))

$(FUZZERS): build/fuzz/bin/%: build/fuzz/test/compiler/fuzz/targets/%.o $(FUZZ_OBJECTS)
	@mkdir -p $(@D)
	$(NATIVE_CC) $(SANITIZE) -fsanitize=fuzzer $^ -o $@

fuzzers: $(INSTALLED)
	@$(MAKE) -s $(IN_PARALLEL) $(FUZZERS)

fuzz: fuzzers ## Run each of FUZZ_TARGETS for FUZZ_SECONDS, under ASan and UBSan
	node test/compiler/fuzz/run.mjs $(FUZZ_SECONDS) $(FUZZ_TARGETS)

test-fuzz: fuzzers ## Replay the fuzzers' seeds
	node --test test/compiler/fuzz/*.test.mjs
