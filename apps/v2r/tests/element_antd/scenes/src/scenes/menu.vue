<template>
  <div>
    <el-menu :default-active="active" unique-opened style="width: 200px" @select="(index, path) => $log('select', index, path)" @open="$log('open', $event)" @close="$log('close', $event)">
      <el-submenu v-for="n in ['1', '2']" :key="n" :index="n">
        <template slot="title">Group {{ n }}</template>
        <el-menu-item-group title="Inner"><div><el-menu-item :index="n + '-1'">Page {{ n }}</el-menu-item></div></el-menu-item-group>
      </el-submenu>
    </el-menu>
    <el-menu mode="horizontal" router menu-trigger="click">
      <el-submenu index="more"><template slot="title">More</template><el-menu-item index="/menu?from=menu">Route</el-menu-item></el-submenu>
    </el-menu>
    <router-link v-for="to in visited" :key="to" ref="links" :to="to" tag="span">{{ to }}</router-link>
    <p>{{ $route.query.from }}</p>
  </div>
</template>

<script>
export default {
  data: () => ({
    active: '2-1', visited: ['/tabs']
  })
}
</script>
