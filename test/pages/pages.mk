.PHONY: test-pages test-firefox
SUITES += test-pages

test-pages: all build/ecma/probe.wasm ## Test the builds for pages in Chromium and jsdom, and their sizes
	FIREFOX= node --test --test-concurrency=$(JOBS) test/pages/*.test.mjs test/pages/*/*.test.mjs

test-firefox: site ## Run the same pages, and the loader's example, in Firefox (FIREFOX names the program)
	@[ -n "$(FIREFOX)" ] || tools/require-programs.sh firefox-esr
	FIREFOX="$(or $(FIREFOX),firefox-esr)" node --test --test-concurrency=1 test/pages/browser/*.test.mjs \
		test/integration/loader/example.test.mjs
