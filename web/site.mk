# The playground: a static site that uses the built package.

PORT ?= 4173
SITE_SOURCES := $(shell find web -type f)

.PHONY: site serve lint-site
site: all ## Build the playground and the example into build/site/
	@$(MAKE) -s $(ORDERS)/index.html

build/site/index.html: $(SITE_SOURCES) $(INSTALLED) dist/index.js dist/compiler.wasm
	$(BIN)/vite build web --logLevel warn

serve: site ## Serve both on this machine; the example is at /examples/orders/ (PORT=4173)
	$(BIN)/vite preview web --host 127.0.0.1 --port $(PORT)

lint: lint-site
lint-site: all
	$(BIN)/vue-tsc -p web
