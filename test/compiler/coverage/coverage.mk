.PHONY: coverage

COVERAGE_GOAL := 95
# The suites that assert on what the wasm returns, in Node.
COVERED_TESTS = $(wildcard $(addprefix test/compiler/,api/*.test.mjs cases/*.test.mjs css/*.test.mjs differential/*.test.mjs \
	ecma/*.test.mjs memo/code.test.mjs memo/inspect.test.mjs memo/reuse.test.mjs \
	printers/*.test.mjs sfc/*.test.mjs limits/bounds.test.mjs))

instrumented = $(call wasm_build,coverage/objects,build/coverage/$1.wasm,\
	-O1 -g2 -fno-lto -fprofile-instr-generate -fcoverage-mapping,$2 test/compiler/coverage/counters.c)

$(eval $(call instrumented,compiler,$(CORE_SOURCES) $(wildcard src/compiler/wasm/*.c src/compiler/wasm/blocks/*.c src/compiler/wasm/full/*.c)))
# ecma.mk is read after this file, so its list of sources comes on the command line.
$(eval $(call instrumented,probe,$(PROBE_SOURCES)))

COVERAGE_OF := build/coverage/compiler.wasm -instr-profile build/coverage/all.profdata src

# It uses Emscripten's own LLVM, since the formats change between versions.
coverage: all ## Report the C's line and branch coverage by the tests
	@$(MAKE) -s $(IN_PARALLEL) build/coverage/compiler.wasm build/coverage/probe.wasm \
		build/ecma/probe.wasm PROBE_SOURCES="$(PROBE_SOURCES)"
	rm -rf build/coverage/profiles && mkdir build/coverage/profiles
	NODE_OPTIONS="--require $(CURDIR)/test/compiler/coverage/record.cjs" node --test --test-concurrency=$(JOBS) --test-reporter=dot $(COVERED_TESTS)
	"$(LLVM)/llvm-profdata" merge build/coverage/profiles -o build/coverage/all.profdata
	"$(LLVM)/llvm-cov" show $(COVERAGE_OF) > build/coverage/lines.txt
	"$(LLVM)/llvm-cov" export -summary-only $(COVERAGE_OF) | node test/compiler/coverage/report.mjs $(COVERAGE_GOAL)
