import { Input, Pagination as AntPagination, Select, type InputProps } from 'antd'
import { Fragment, useState, type ReactNode } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { defineAdapter, getBlockClasses, optionalAny, optionalString, popupBoundaryProps, resolveSize } from './adapter'
import { t } from './locale'
import { isBefore } from './release'
import { getSelectBoxProps, renderValue } from './selectBox'

/** Ant Design collapses page numbers beyond this count. */
const MAX_PAGER_COUNT = 7
const props = {
  pageSize: 10,
  small: false,
  background: false,
  total: optionalAny,
  pageCount: optionalAny,
  pagerCount: 7,
  currentPage: 1,
  layout: 'prev, pager, next, jumper, ->, total',
  pageSizes: (() => [10, 20, 30, 40, 50, 100]) as unknown as number[],
  popperClass: optionalString,
  prevText: optionalString,
  nextText: optionalString,
  disabled: false,
  hideOnSinglePage: false,
}

class PaginationModel extends Model<typeof props> {
  static props = props
  internalCurrentPage = 1
  internalPageSize = this.props.pageSize
  userChangedPageSize = false
  lastEmittedPage = 0

  created() {
    this.internalCurrentPage = this.clampPage(this.props.currentPage)
    this.emit('update:currentPage', this.internalCurrentPage)
    this.syncPageSize()
  }

  syncPageSize() {
    const { pageSize, pageSizes } = this.props
    if (this.sections.includes('sizes')) this.internalPageSize = pageSizes.includes(pageSize) ? pageSize : pageSizes[0]
  }

  watch() {
    this.$watch('currentPage', (page: number) => (this.internalCurrentPage = this.clampPage(page)))
    this.$watch('pageSize', (size: number) => (this.internalPageSize = Number.isNaN(size) ? 10 : size))
    this.$watch('internalCurrentPage', (page: number) => {
      this.emit('update:currentPage', page)
      if (isBefore('2.3.0') || !isBefore('2.3.8')) this.lastEmittedPage = 0
    })
    this.$watch(
      () => String(this.props.pageSizes),
      () => this.syncPageSize(),
    )
    this.$watch('lastPage', (lastPage: number) => {
      // `current-change` is emitted only if the user's change of page size removed the current page.
      if (this.internalCurrentPage > lastPage) {
        if (this.userChangedPageSize) this.goToPage(lastPage, true)
        else this.internalCurrentPage = lastPage
      }
      this.userChangedPageSize = false
    })
  }

  get sections() {
    return this.props.layout.split(',').map((renderSection) => renderSection.trim())
  }

  get lastPage(): number {
    const { total, pageCount } = this.props
    if (typeof total === 'number') return Math.max(1, Math.ceil(total / this.internalPageSize))
    return typeof pageCount === 'number' ? Math.max(1, pageCount) : Infinity
  }

  /** Without a total or page count, only the arrows are rendered. */
  get hasPages() {
    return Number.isFinite(this.lastPage) && !(this.props.total === 0 && isBefore('2.5.0'))
  }

  /** The first page, the last page, and the pages around the current one. */
  get visiblePages(): number[] {
    const lastPage = Number.isFinite(this.lastPage) ? this.lastPage : this.internalCurrentPage + 1
    const count = Math.min(this.props.pagerCount, MAX_PAGER_COUNT, lastPage)
    const start = Math.max(2, Math.min(this.internalCurrentPage - (count - 3) / 2, lastPage - count + 2))
    return Array.from({ length: count }, (_, index) =>
      index === 0 ? 1 : index === count - 1 ? lastPage : start + index - 1,
    )
  }

  clampPage(page: unknown) {
    return Math.min(Math.max(parseInt(String(page)) || 1, 1), this.lastPage)
  }

  goToPage(page: unknown, alwaysEmit = false) {
    this.internalCurrentPage = this.clampPage(page)
    this.$nextTick(() => {
      if (this.internalCurrentPage === this.lastEmittedPage && !alwaysEmit) return
      this.lastEmittedPage = this.internalCurrentPage
      this.emit('current-change', this.internalCurrentPage)
    })
  }

  handlePagerChange(position: number) {
    const arrow = this.$clicked?.closest('.ant-pagination-prev, .ant-pagination-next')
    this.goToPage(this.visiblePages[position - 1], !arrow)
    if (arrow) this.emit(arrow.matches('.ant-pagination-prev') ? 'prev-click' : 'next-click', this.internalCurrentPage)
  }

  handleJump(page: string, isByKey: boolean) {
    if (Number(page) !== this.internalCurrentPage || (isByKey && !isBefore('2.5.0'))) this.goToPage(page)
  }

  changePageSize(size: number) {
    this.internalPageSize = Number(size)
    this.userChangedPageSize = true
    this.emit('update:pageSize', this.internalPageSize)
    this.emit('size-change', this.internalPageSize)
  }
}

/** Adds Element's page classes to the parent of `link`, for which Ant Design has no prop. */
function addPageClasses(link: HTMLElement | null, isActive: boolean) {
  link?.parentElement?.classList.add('number')
  link?.parentElement?.classList.toggle('active', isActive)
}

/** Ant Design receives only `visiblePages`, so that it renders the same page numbers as Element. */
function renderPager(vm: PaginationModel) {
  const { visiblePages, sections, internalCurrentPage: page, props } = vm
  const hasSection = (part: string) => sections.includes(part) && (part !== 'pager' || vm.hasPages)
  const renderQuickJump = (direction: number, className: string) => (
    <span
      className={className}
      onClick={(event) => {
        event.stopPropagation()
        if (!props.disabled) vm.goToPage(page + direction * (props.pagerCount - 2), true)
      }}
    />
  )
  const renderItem = (position: number, kind: string, defaultContent: ReactNode) => {
    if (kind !== 'page') return (kind === 'prev' ? props.prevText : props.nextText) || defaultContent
    const index = position - 1
    return (
      <>
        <a ref={(link) => addPageClasses(link, visiblePages[index] === page)}>{visiblePages[index]}</a>
        {index === 0 && visiblePages[1] > 2 && renderQuickJump(-1, 'btn-quickprev')}
        {index === visiblePages.length - 1 &&
          visiblePages[index] > visiblePages[index - 1] + 1 &&
          renderQuickJump(1, 'btn-quicknext')}
      </>
    )
  }
  return (
    <AntPagination
      classNames={{ item: 'el-pager__item' }}
      className={classNames(
        'el-pager',
        ['prev', 'pager', 'next'].map((part) => !hasSection(part) && `without-${part}`),
      )}
      total={visiblePages.length}
      pageSize={1}
      current={visiblePages.indexOf(page) + 1}
      disabled={Boolean(props.disabled)}
      showTitle={false}
      showSizeChanger={false}
      itemRender={renderItem}
      onChange={vm.handlePagerChange}
    />
  )
}

type PageInputProps = InputProps & { page: number; onJump(page: string, isByKey: boolean): void }

function PageInput({ page, onJump, ...inputProps }: PageInputProps) {
  const [inputText, setInputText] = useState<string>()
  const submitPage = (isByKey: boolean) => {
    onJump(inputText ?? String(page), isByKey)
    setInputText(undefined)
  }
  return (
    <Input
      {...inputProps}
      type="number"
      value={inputText ?? page}
      onChange={(event) => setInputText(event.target.value)}
      onBlur={() => inputText === undefined || submitPage(false)}
      onPressEnter={() => submitPage(true)}
    />
  )
}

function renderSection(vm: PaginationModel, name: string) {
  const { total, pageSizes, popperClass } = vm.props
  const disabled = Boolean(vm.props.disabled)
  if (name === vm.sections.find((part) => /^(prev|pager|next)$/.test(part))) return renderPager(vm)
  if (name === 'slot') return vm.$slot()
  if (name === 'total' && typeof total === 'number') {
    return <span className="el-pagination__total">{t('el.pagination.total', { total })}</span>
  }
  if (name === 'sizes') {
    const popup = { root: classNames('el-select-dropdown', popperClass), listItem: 'el-select-dropdown__item' }
    return (
      <span className="el-pagination__sizes">
        <Select
          {...getSelectBoxProps({ size: 'mini', disabled, popup })}
          labelRender={({ label }) => renderValue(label)}
          value={vm.internalPageSize}
          virtual={false}
          popupMatchSelectWidth={false}
          options={pageSizes.map((value) => ({ value, label: `${value}${t('el.pagination.pagesize')}` }))}
          onChange={vm.changePageSize}
        />
      </span>
    )
  }
  if (name !== 'jumper') return null
  return (
    <span className="el-pagination__jump">
      {t('el.pagination.goto')}
      <span
        className={classNames(getBlockClasses('el-input', resolveSize('')), 'el-pagination__editor', {
          'is-disabled': disabled,
        })}
      >
        <PageInput
          className="el-input__inner"
          disabled={disabled}
          page={vm.internalCurrentPage}
          onJump={vm.handleJump}
        />
      </span>
      {t('el.pagination.pageClassifier')}
    </span>
  )
}

export const Pagination = defineAdapter('ElPagination', PaginationModel, (vm) => {
  if (!vm.props.layout || (vm.props.hideOnSinglePage && [1, Infinity].includes(vm.lastPage))) return null
  const renderSections = (names: string[]) =>
    names.map((name) => <Fragment key={name}>{renderSection(vm, name)}</Fragment>)
  const splitIndex = vm.sections.includes('->') ? vm.sections.indexOf('->') : vm.sections.length
  return (
    <div
      className={classNames(getBlockClasses('el-pagination', vm.props.small && 'small'), {
        'is-background': vm.props.background,
      })}
      {...popupBoundaryProps}
      onClickCapture={(event) => (vm.$clicked = event.target)}
    >
      {splitIndex < vm.sections.length && (
        <div className="el-pagination__rightwrapper">{renderSections(vm.sections.slice(splitIndex))}</div>
      )}
      {renderSections(vm.sections.slice(0, splitIndex))}
    </div>
  )
})
