SUITES += test-unit
.PHONY: test-unit

UNIT_OBJECTS := $(call native_objects,sanitized,$(wildcard src/compiler/base/*.c test/compiler/unit/*.c))

build/sanitized/unit-tests: $(UNIT_OBJECTS)
	$(NATIVE_CC) $(SANITIZE) $^ -o $@

test-unit: ## Test the base types natively, under ASan and UBSan
	@$(MAKE) -s $(IN_PARALLEL) build/sanitized/unit-tests
	build/sanitized/unit-tests
