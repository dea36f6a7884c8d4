.PHONY: test-docs
SUITES += test-docs

test-docs: all ## Run the examples in the docs, and check their links
	node --test test/docs/*.test.mjs
