// The widgets' built-in messages. They keep Element's keys, because apps merge them into their own messages.
import type { Locale } from 'antd/es/locale'
import enUS from 'antd/es/locale/en_US'
import zhCN from 'antd/es/locale/zh_CN'
import 'dayjs/locale/zh-cn'

/** Ant Design's locales, keyed by `el.language`. */
export const antLocales: Record<string, Locale> = {}

/** Derives Element's messages from `antLocale`, and applies `overrides`. */
export function defineLanguage(antLocale: Locale, overrides: Record<string, Record<string, unknown>> = {}) {
  antLocales[antLocale.locale] = antLocale
  const empty = antLocale.Empty?.description
  const placeholder = antLocale.global?.placeholder
  const selectMessages = { loading: '…', noMatch: empty, noData: empty, placeholder }
  const el: Untyped = {
    language: antLocale.locale,
    colorpicker: { confirm: antLocale.Modal?.okText, clear: antLocale.global?.clear },
    select: selectMessages,
    cascader: selectMessages,
    pagination: {
      total: '{total}',
      goto: antLocale.Pagination?.jump_to,
      pagesize: antLocale.Pagination?.items_per_page,
      pageClassifier: antLocale.Pagination?.page,
    },
    messagebox: { title: '', confirm: antLocale.Modal?.okText, cancel: antLocale.Modal?.cancelText, error: '✕' },
    table: {
      emptyText: empty,
      confirmFilter: antLocale.Table?.filterConfirm,
      resetFilter: antLocale.Table?.filterReset,
      sumText: 'Σ',
    },
    tree: { emptyText: empty },
    transfer: {
      noData: empty,
      noMatch: empty,
      titles: ['1', '2'],
      filterPlaceholder: antLocale.Transfer?.searchPlaceholder,
    },
    image: { error: '✕' },
    pageHeader: { title: '' },
    popconfirm: { confirmButtonText: antLocale.Popconfirm?.okText, cancelButtonText: antLocale.Popconfirm?.cancelText },
    empty: { description: empty },
  }
  for (const [widget, widgetMessages] of Object.entries(overrides)) el[widget] = { ...el[widget], ...widgetMessages }
  return { el }
}

const englishSelectMessages = {
  loading: 'Loading',
  noMatch: 'No matching data',
  noData: 'No data',
  placeholder: 'Select',
}
export const en = defineLanguage(enUS, {
  select: englishSelectMessages,
  cascader: englishSelectMessages,
  pagination: { total: 'Total {total}', pagesize: '/page', pageClassifier: '' },
  messagebox: { title: 'Message', error: 'Illegal input' },
  table: { emptyText: 'No Data', confirmFilter: 'Confirm', sumText: 'Sum' },
  tree: { emptyText: 'No Data' },
  transfer: { noMatch: 'No matching data', titles: ['List 1', 'List 2'], filterPlaceholder: 'Enter keyword' },
  image: { error: 'FAILED' },
  pageHeader: { title: 'Back' },
  popconfirm: { confirmButtonText: 'Yes', cancelButtonText: 'No' },
  empty: { description: 'No Data' },
})

export const zh = defineLanguage(zhCN, {
  colorpicker: { clear: '清空' },
  select: { loading: '加载中', noMatch: '无匹配数据', noData: '无数据' },
  cascader: { loading: '加载中', noMatch: '无匹配数据' },
  pagination: { total: '共 {total} 条', goto: '前往' },
  messagebox: { title: '提示', error: '输入的数据不合法!' },
  table: { confirmFilter: '筛选', sumText: '合计' },
  transfer: { noData: '无数据', noMatch: '无匹配数据', titles: ['列表 1', '列表 2'] },
  image: { error: '加载失败' },
  pageHeader: { title: '返回' },
})

let messages: Untyped = zh
let translate: ((key: string, values?: object) => Untyped) | undefined

export function t(key: string, values: Record<string, unknown> = {}): Untyped {
  const translated = translate?.(key, values)
  if (translated != null && translated !== key) return translated
  const findMessage = (table: Untyped) => key.split('.').reduce((object, part) => object?.[part], table)
  const message = findMessage(messages) ?? findMessage(en) ?? ''
  return typeof message === 'string' ? message.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? '')) : message
}

export function use(language: Untyped) {
  messages = language ?? messages
}

export function i18n(handler: typeof translate) {
  translate = handler ?? translate
}

export const locale = { t, use, i18n }
