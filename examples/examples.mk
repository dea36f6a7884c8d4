# The examples of the loader, as they are, beside the libraries that their pages load.

VENDOR := dist/loader.js $(addprefix node_modules/,vue/dist/vue.runtime.min.js \
	vue-router/dist/vue-router.min.js vuex/dist/vuex.min.js element-ui/lib/theme-chalk/fonts)
ORDERS := build/site/examples/orders

# After the playground, whose build empties the site.
$(ORDERS)/index.html: build/site/index.html $(shell find examples/orders -type f)
	rm -rf $(@D) && mkdir -p $(dir $(@D))
	cp -R examples/orders $(@D)
	mkdir $(@D)/vendor && cp -R $(VENDOR) $(@D)/vendor
	cp node_modules/element-ui/lib/index.js $(@D)/vendor/element-ui.js
	cp node_modules/element-ui/lib/theme-chalk/index.css $(@D)/vendor/element-ui.css
