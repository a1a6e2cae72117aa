import { Model } from './runtime/model'

class Paging extends Model {
  [member: string]: Untyped

  page = 1

  nextPage() {
    this.page += 1
  }
}

export default Paging
