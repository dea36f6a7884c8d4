<template src="./order-dialog.html"></template>
<script src="./order-dialog.js"></script>
<style src="./order-dialog.css" scoped></style>
