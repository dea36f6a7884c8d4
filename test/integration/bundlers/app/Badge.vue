<template functional>
  <p id="badge">
    <span><b>Badge</b>:</span> {{ props.label }}
  </p>
</template>
