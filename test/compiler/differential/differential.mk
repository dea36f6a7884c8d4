SUITES += test-differential
.PHONY: test-differential fuzz-differential

test-differential: all ## Compare with the reference, on real and generated templates
	node --test test/compiler/differential/*.test.mjs

fuzz-differential: all ## The same on over a million generated inputs (COUNT and SEED are settings)
	COUNT=$(COUNT) SEED=$(SEED) node test/compiler/differential/fuzz.mjs
