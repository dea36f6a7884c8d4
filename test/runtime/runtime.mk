.PHONY: test-runtime test-firefox
SUITES += test-runtime

test-runtime: tarball ## Test run-time compilation in Chromium, jsdom and bundlers, and its size
	@$(MAKE) -s -j$(JOBS) build/ecma/probe.wasm
	FIREFOX= node --test --test-concurrency=$(JOBS) test/runtime/*.test.mjs test/runtime/*/*.test.mjs

test-firefox: all ## Run the same pages in Firefox (FIREFOX names the program)
	@[ -n "$(FIREFOX)" ] || tools/require-programs.sh firefox-esr
	FIREFOX="$(or $(FIREFOX),firefox-esr)" node --test --test-concurrency=1 test/runtime/pages/*.test.mjs
