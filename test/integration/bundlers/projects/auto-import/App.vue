<template>
  <div>
    <v-row>
      <v-col><h1 v-ripple>Name</h1></v-col>
      <v-col><v-text-field v-model="name" /></v-col>
      <v-col
        ><v-chip>{{ name }}</v-chip></v-col
      >
    </v-row>
  </div>
</template>

<script>
export default { data: () => ({ name: '' }) }
</script>
