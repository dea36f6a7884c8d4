# Formatters, linters and the type checker.

C_FILES := $(shell find src test -name node_modules -prune -o -name '*.[ch]' -print)
SCRIPT_FILES := '**/*.{ts,mts,js,mjs,cjs,vue,css}'

.PHONY: lint lint-c lint-scripts format
lint: lint-c lint-scripts ## Run the linters and the type checker

lint-c: $(TABLES)
	@tools/require-programs.sh clang-format clang-tidy
	node tools/check-layers.mjs
	clang-format --dry-run --Werror $(C_FILES)
	echo $(filter %.c,$(C_FILES)) | \
		xargs -n 8 -P $(JOBS) sh -c 'clang-tidy --quiet "$$@" -- $(C_FLAGS) -Itest/compiler' clang-tidy

lint-scripts: all
	$(BIN)/prettier --log-level warn --check $(SCRIPT_FILES)
	$(BIN)/eslint --config tools/eslint.config.mjs --max-warnings 0 .
	$(BIN)/tsc -p src

format: $(INSTALLED) ## Format all code
	clang-format -i $(C_FILES)
	$(BIN)/prettier --log-level warn --write $(SCRIPT_FILES)
