SUITES += test-memo
.PHONY: test-memo fuzz-memo

test-memo: all ## Test that `memo` reuses vnodes and leaves the page the same
	node --test --test-concurrency=$(JOBS) test/compiler/memo/*.test.mjs

fuzz-memo: all ## Run 20,000 generated apps with and without `memo` (COUNT and SEED are settings)
	COUNT=$(COUNT) SEED=$(SEED) node test/compiler/memo/property/campaign.mjs
