<template>
  <span id="card"><slot>Fallback</slot></span>
</template>
