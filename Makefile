# `make help` lists the targets. Each part of the project keeps its rules in a .mk file.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
MAKEFLAGS += --no-builtin-rules --no-print-directory

BIN := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
JOBS := $(shell getconf _NPROCESSORS_ONLN)
# Without the flag, a make shares the cores of the one that started it.
IN_PARALLEL = $(filter-out -j1,-j$(JOBS))
IN_BLOCKS := $(if $(filter output-sync,$(.FEATURES)),--output-sync)

include tools/make/build.mk
include tools/make/runtime.mk
include tools/make/lint.mk
include test/native/native.mk
include $(filter-out test/native/%,$(wildcard web/*.mk test/*/*.mk))

.PHONY: test test-long test-programs clean help

# Each suite adds its target to SUITES. They run side by side, the longest first, each on one core.
LONGEST := test-package test-bundlers test-runtime test-playground
test: ## Run the linters, the type checker and the tests
	@$(MAKE) $(IN_PARALLEL) site test-programs
	@$(MAKE) -o all tarball
	@$(MAKE) $(IN_PARALLEL) $(IN_BLOCKS) -o all -o site -o tarball JOBS=1 $(LONGEST) lint $(SUITES)

test-long: ## The tests of the package and the bundlers, with those too slow for `make test`
	@LONG=1 $(MAKE) test-package test-bundlers

# Beforehand, since apt takes one caller at a time.
test-programs: native-toolchain $(INSTALLED)
	@tools/require-programs.sh clang-format clang-tidy
	@node -e "import('./test/support/browser.mjs').then((browser) => browser.requireChromium())"

clean: ## Remove everything that was built
	rm -rf build dist

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 20

# Without scripts: the package's own `prepare` would start make again.
$(INSTALLED): package-lock.json
	npm ci --ignore-scripts
	@touch $@
