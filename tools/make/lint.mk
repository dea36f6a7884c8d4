# Formatters, linters and the type checker.

C_FILES := $(shell find src test -name node_modules -prune -o -name '*.[ch]' -print)
SCRIPT_FILES := '**/*.{ts,mts,js,mjs,cjs,vue,css}'

.PHONY: lint c-linters lint-c lint-scripts format
lint: lint-c lint-scripts ## Run the linters and the type checker

TIDY_FLAGS := $(C_FLAGS) -Itest/compiler
TIDIED := $(patsubst %.c,build/tidy/%.passed,$(filter %.c,$(C_FILES)))

lint-c: $(TIDIED) | c-linters
	node tools/check-layers.mjs
	@clang-format --dry-run --Werror $(C_FILES)

# Its analysis takes seconds a file, so a file that has passed is left until it or a header changes.
build/tidy/%.passed: %.c .clang-tidy tools/make/lint.mk | $(TABLES) c-linters
	@mkdir -p $(@D)
	@clang $(TIDY_FLAGS) -MM -MP -MT $@ -MF $(@:.passed=.d) $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) 2> $(@:.passed=.log) || (cat $(@:.passed=.log); false)
	@touch $@

-include $(TIDIED:.passed=.d)

c-linters:
	@tools/require-programs.sh clang clang-format clang-tidy

lint-scripts: all
	$(BIN)/prettier --log-level warn --check $(SCRIPT_FILES)
	$(BIN)/eslint --config tools/eslint.config.mjs --max-warnings 0 .
	$(BIN)/tsc -p src

format: $(INSTALLED) ## Format all code
	@clang-format -i $(C_FILES)
	$(BIN)/prettier --log-level warn --write $(SCRIPT_FILES)
