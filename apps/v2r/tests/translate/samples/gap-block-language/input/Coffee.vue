<script lang="coffee">
export default name: 'Coffee'
</script>
