<template>
  <div>
    <ul>
      <tag-chip v-for="tag in tags" :key="tag.id" @remove="remove">{{ tag.name }}</tag-chip>
    </ul>
    <p>{{ tags.length }} left</p>
  </div>
</template>

<script>
import TagChip from '../components/TagChip.vue'

export default {
  components: { TagChip },
  data() {
    return {
      tags: [
        { id: 7, name: 'wool' },
        { id: 3, name: 'linen' },
        { id: 9, name: 'silk' }
      ]
    }
  },
  methods: {
    remove(id) {
      this.tags = this.tags.filter(tag => tag.id !== id)
    }
  }
}
</script>
