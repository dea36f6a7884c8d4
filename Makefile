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
include tools/make/pages.mk
include tools/make/lint.mk
include test/compiler/native/native.mk
include $(filter-out test/compiler/native/%,$(wildcard examples/*.mk web/*.mk test/*/*.mk test/*/*/*.mk))

.PHONY: test test-integration test-programs clean help

# Each suite adds its target to SUITES or INTEGRATION_SUITES. They run side by side, the longest
# first, and one more than there are cores, since those in a browser often wait.
SIDE_BY_SIDE = -j$(shell expr $(JOBS) + 1) $(IN_BLOCKS) -o all -o site -o tarball JOBS=1

test: ## Run the linters, and test the compiler, the page builds and the playground
	@$(MAKE) $(IN_PARALLEL) site test-programs
	@$(MAKE) $(SIDE_BY_SIDE) test-playground test-pages test-limits $(SUITES) lint

test-integration: ## Test the package with real toolchains, installers, libraries and older Vues
	@$(MAKE) $(IN_PARALLEL) site test-programs
	@$(MAKE) tarball
	@$(MAKE) $(SIDE_BY_SIDE) test-bundlers test-package $(INTEGRATION_SUITES)

# Beforehand, since apt takes one caller at a time.
test-programs: native-toolchain $(INSTALLED)
	@$(MAKE) c-linters
	@node -e "import('./test/support/browser.mjs').then((browser) => browser.requireChromium())"

clean: ## Remove everything that was built
	rm -rf build dist

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | sort | expand -t 20

# Without scripts: the package's own `prepare` would start make again.
$(INSTALLED): package-lock.json
	npm ci --ignore-scripts
	@touch $@
