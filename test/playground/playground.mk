.PHONY: test-playground test-playground-firefox
SUITES += test-playground

test-playground: site ## Test the playground in Chromium
	FIREFOX= node --test --test-concurrency=$(JOBS) test/playground/*.test.mjs

# The others need no browser, or emulation that only Chromium has.
IN_FIREFOX := components input memo preview selection sharing stages typing views workspaces

test-firefox: test-playground-firefox
test-playground-firefox: site
	@[ -n "$(FIREFOX)" ] || tools/require-programs.sh firefox-esr
	FIREFOX="$(or $(FIREFOX),firefox-esr)" node --test --test-concurrency=1 $(IN_FIREFOX:%=test/playground/%.test.mjs)

bench: site
