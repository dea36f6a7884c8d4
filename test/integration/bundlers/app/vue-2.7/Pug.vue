<template lang="pug">
p#pug
  b(v-if="1 > 2") No
  b(v-else) From pug
</template>
