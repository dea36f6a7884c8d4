SUITES += test-memo
.PHONY: test-memo test-memo-firefox fuzz-memo

test-memo: all ## Test that `memo` reuses vnodes and leaves the page the same
	FIREFOX= node --test --test-concurrency=$(JOBS) test/compiler/memo/*.test.mjs

test-firefox: test-memo-firefox
test-memo-firefox: all
	@[ -n "$(FIREFOX)" ] || tools/require-programs.sh firefox-esr
	FIREFOX="$(or $(FIREFOX),firefox-esr)" node --test test/compiler/memo/keys.test.mjs

fuzz-memo: all ## Run 20,000 generated apps with and without `memo` (COUNT and SEED are settings)
	COUNT=$(COUNT) SEED=$(SEED) node test/compiler/memo/property/campaign.mjs
