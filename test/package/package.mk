.PHONY: tarball test-package
SUITES += test-package

tarball: all ## Pack the package into build/tarball/
	@rm -rf build/tarball && mkdir -p build/tarball
	npm pack --silent --pack-destination build/tarball

test-package: tarball ## Install the package from the tarball, and lint it
	node --test test/package/*.test.mjs
