<template>
  <div>
    <router-link id="home" to="/" exact>home</router-link>
    <router-link id="list" to="/list" class="own" active-class="here" @click.native="note">list</router-link>
    <router-link id="item" :to="{ name: 'item', params: { id: 1 }, query: { q: 'é' } }" replace>item</router-link>
    <router-link id="tag" to="/list/2" tag="li"><span><a>tag</a></span></router-link>
    <router-link id="bare" to="/old" tag="button">redirected</router-link>
    <router-link id="more" to="3" append>append</router-link>
    <router-link v-slot="{ href, navigate, isActive }" to="/list" custom><b id="slot" :title="href" @click="navigate">{{ isActive }}</b></router-link>
    <component :is="'router-link'" id="dynamic" to="/list/4">dynamic</component>
    <router-link id="nowhere" to="#">nowhere</router-link>
    <router-view class="view" /><router-view name="side" />
  </div>
</template>
<script>
export default { methods: { note: () => console.log('native') } }
</script>
