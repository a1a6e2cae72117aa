format: 1
stack: vue2→react-antd
key: component:el-skeleton-item
revision: 1
status: admitted
payload:
  module: ~/ui/Skeleton
  export: SkeletonItem
  adapter: true
  props:
    variant: {}
evidence:
- {source: 'element-ui', version: 2.15.14, path: packages/skeleton/src/item.vue, lines: 10-22, sha256: '01111e065f69c8dc652a7239e4e87c8debfd3b9bfcfcaf2f6dada526bdaa0342'}
- {source: 'element-ui', version: 2.15.14, path: types/skeleton-item.d.ts, lines: 4-7, sha256: '6dc7cb0dc8fa0f167722a045b3afadd2b99d7967e924ebc77098287a52855262'}
- {source: 'antd', version: 6.7.5, path: es/skeleton/Node.d.ts, lines: 3-8, sha256: '26c676f43b95dfa442b86a23a68f507916ff430be72db9badb783ab087dd7f2f'}
