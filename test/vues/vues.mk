SUITES += test-vues
.PHONY: test-vues test-every-vue

test-vues: all ## Compare the code for older Vues with their own compilers', and run it on them
	node --test test/vues/*.test.mjs

test-every-vue: all ## Run all page tests on 2.5.22, and on each 2.6.x that changed a render helper
	EVERY_VUE=1 FIREFOX= node --test --test-concurrency=1 test/runtime/pages/apps.test.mjs test/runtime/pages/mounting.test.mjs
