// node build.cjs '{ "withoutUs": true, …the other switches below, …the bundler's own settings }'
const { VueLoaderPlugin } = require('vue-loader')

const { bundler, withoutUs, ours, withoutVueLoader, virtual, ...rest } = JSON.parse(process.argv[2])
const { threads, vueLoader, ownCompiler, babel, typescript, isLibrary, ...settings } = rest

const pool = threads && { loader: 'thread-loader', options: { workers: 1, poolTimeout: 100 } }
const options = { ...vueLoader, compiler: ownCompiler && require(ownCompiler) }
const vue = [pool, { loader: 'vue-loader', options }].filter(Boolean)
const styles = ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }]
const toEs5 = [pool, { loader: 'babel-loader', options: { presets: babel } }].filter(Boolean)

const withoutTypes = ['@babel/preset-typescript', { allExtensions: true }]

const config = {
  mode: 'development',
  devtool: 'source-map',
  entry: './main.js',
  output: { clean: true },
  resolve: { alias: { '@': __dirname }, extensions: ['.js', '.ts', '.vue'] },
  module: {
    rules: [
      { test: /\.vue$/, use: vue },
      { test: /\.made\.vue$/, enforce: 'pre', loader: require.resolve('./make-component.cjs') },
      { test: /\.css$/, use: styles },
      typescript && { test: /\.ts$/, loader: 'babel-loader', options: { presets: [withoutTypes] } },
      { test: /\.pug$/, loader: 'pug-plain-loader' },
      { test: /\.svg$/, type: 'asset/resource' },
      babel && { test: /\.js$/, exclude: /node_modules/, use: toEs5 },
    ].filter(Boolean),
  },
  externals: isLibrary ? /^(element-ui|async-validator|throttle-debounce|vue$)/ : [],
  externalsType: 'commonjs',
  // vue-style-loader's own noise.
  ignoreWarnings: [/imported as 'style0'/],
  plugins: [
    !withoutUs && new (require('vue-template-wasm/webpack'))(ours),
    !withoutVueLoader && new VueLoaderPlugin(),
    virtual && new (require('webpack-virtual-modules'))(virtual),
  ],
  ...settings,
}

require(bundler ?? 'webpack')(config, (error, stats) => {
  console.log(error ?? stats.toString('errors-warnings'))
  process.exitCode = error || stats.hasErrors() ? 1 : 0
})
