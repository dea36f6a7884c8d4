# The compiler as native code, for unit tests, fuzzers, coverage and profilers.

NATIVE_CC := clang
SANITIZE := -g -O1 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all

# $(eval $(call native_build,name,flags)) compiles any X.c of the project to build/name/X.o.
define native_build
build/$1/%.o: %.c | $(TABLES) native-toolchain
	@mkdir -p $$(@D)
	$(NATIVE_CC) $(C_FLAGS) -Itest/compiler $2 -MMD -MP -c $$< -o $$@

-include $(shell find build/$1 -name '*.d' 2>/dev/null)
endef

# $(call native_objects,name,sources) names the objects of those sources and of the native host.
native_objects = $(patsubst %.c,build/$1/%.o,$2 test/compiler/native/host.c)

.PHONY: native-toolchain
native-toolchain:
	@test/compiler/native/toolchain.sh

$(eval $(call native_build,sanitized,$(SANITIZE)))
