// A loader that makes a component, as those for Markdown do.
module.exports = (text) => `<!-- Made -->\n<template>\n  <p>${text}</p>\n</template>\n`
