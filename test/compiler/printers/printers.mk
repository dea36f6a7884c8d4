SUITES += test-printers
.PHONY: test-printers expected-code

test-printers: all build/ecma/probe.wasm ## Compare each printer's code with that kept for small templates
	node --test test/compiler/printers/*.test.mjs

expected-code: all build/ecma/probe.wasm ## Write that code again, after a change that is meant
	node test/compiler/printers/write-expected.mjs
