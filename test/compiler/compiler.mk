# The suites that need only the package. The others have a .mk file in their folder.
PLAIN_SUITES := test-api test-browser test-cases test-cli test-css test-sfc test-vues
SUITES += $(PLAIN_SUITES)
.PHONY: $(PLAIN_SUITES)

test-api: ## Test the public API, hooks, stages and inspect
test-browser: ## Test the full package in Chromium
test-cases: ## Test the hard cases, and each kind of fix on the real runtime
test-cli: ## Test the vtw command
test-css: ## Test scoped CSS against Vue's
test-sfc: ## Test compileTemplate against Vue's
test-vues: ## Compare the code for older Vues with their own compilers', and run it on them

$(PLAIN_SUITES): test-%: all
	node --test --test-concurrency=$(JOBS) test/compiler/$*/*.test.mjs
