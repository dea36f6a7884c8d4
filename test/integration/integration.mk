FOLDER_SUITES := test-bundlers test-emscripten test-libraries test-loader test-package
INTEGRATION_SUITES += test-every-vue $(FOLDER_SUITES)
.PHONY: tarball $(INTEGRATION_SUITES)

tarball: all ## Pack the package into build/tarball/
	@rm -rf build/tarball && mkdir -p build/tarball
	npm pack --silent --pack-destination build/tarball

test-bundlers: tarball ## Build an app with Vite, webpack, Rspack, Vue CLI, Nuxt and Jest
test-emscripten: all ## Test how the build finds or installs Emscripten, against mocks
test-libraries: all ## Test `memo` in apps on seven published libraries
test-loader: tarball site ## Test the loader's example beside Vite's build of it, and its recipes
test-package: tarball ## Install the package with npm, Yarn and pnpm, and lint it

$(FOLDER_SUITES): test-%:
	node --test --test-concurrency=$(JOBS) test/integration/$*/*.test.mjs

test-every-vue: all ## Run the page tests on 2.5.22, and on each 2.6.x that changed a render helper
	OLDER_VUES=1 FIREFOX= node --test --test-concurrency=$(JOBS) \
		test/pages/browser/apps.test.mjs test/pages/browser/mounting.test.mjs

# The whole-build scenario installs the tarball.
bench: tarball
