<script>
import Base from './Base.vue'
export default {
  extends: Base,
  props: { size: { default: 2 } },
  data: () => ({ who: 'derived', options: { c: 3 } }),
  created: [() => console.log('first'), () => console.log('second')],
  methods: { step: () => 10 },
}
</script>
