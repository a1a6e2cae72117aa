// Combines the `Input` adapter, with all its slots and events, and Ant Design's dropdown for the suggestions.
import { Dropdown } from 'antd'
import type { KeyboardEvent } from 'react'
import { classNames } from '../runtime/markup'
import { Model } from '../runtime/model'
import { asProps } from '../runtime/props'
import { defineAdapter, optionalAny, optionalFunction, optionalString, popupBoundaryProps } from './adapter'
import { Anchor, toAntPlacement } from './Anchor'
import { Input } from './Input'

const props = {
  value: optionalAny,
  valueKey: 'value',
  popperClass: optionalString,
  fetchSuggestions: optionalFunction,
  triggerOnFocus: true,
  selectWhenUnmatched: false,
  debounce: 300,
  placement: 'bottom-start',
  highlightFirstItem: false,
  hideLoading: false,
}

class AutocompleteModel extends Model<typeof props> {
  static props = props
  static options = { inheritAttrs: false }
  suggestions: Untyped[] = []
  activated = false
  loading = false
  highlightedIndex = -1

  requestSuggestions(query: unknown) {
    clearTimeout(this.$timer)
    const showSuggestions = (items: Untyped[]) => {
      this.loading = false
      this.suggestions = Array.isArray(items) ? items : []
      this.highlightedIndex = this.props.highlightFirstItem ? 0 : -1
    }
    this.activated = true
    if (!query && !this.props.triggerOnFocus) showSuggestions([])
    else {
      this.$timer = setTimeout(() => {
        this.loading = true
        this.props.fetchSuggestions?.(query, showSuggestions)
      }, this.props.debounce)
    }
  }

  select(item: Untyped) {
    this.emit('input', item[this.props.valueKey]).emit('select', item)
    this.suggestions = []
  }

  handleKeyDown(event: KeyboardEvent) {
    const { suggestions, highlightedIndex: index } = this
    if (event.key === 'ArrowDown') this.highlightedIndex = Math.min(index + 1, suggestions.length - 1)
    else if (event.key === 'ArrowUp') this.highlightedIndex = Math.max(index - 1, -1)
    else if (event.key === 'Enter' && this.activated && suggestions[index]) this.select(suggestions[index])
    else {
      if (event.key === 'Enter' && this.props.selectWhenUnmatched) this.emit('select', { value: this.props.value })
      return
    }
    event.preventDefault()
  }

  focus() {
    this.refs.input.focus()
  }

  close() {
    this.activated = false
  }
}

export const Autocomplete = defineAdapter('ElAutocomplete', AutocompleteModel, (vm) => {
  const { value, valueKey, placement, popperClass, triggerOnFocus } = vm.props
  const spinner = vm.loading && !vm.props.hideLoading && [{ key: 'loading', label: <i className="el-icon-loading" /> }]
  const items = vm.suggestions.map((item, index) => ({
    key: index,
    label: vm.$slot('default', { item }) ?? item[valueKey],
    onClick: () => vm.select(item),
  }))
  return (
    <div className="el-autocomplete" {...popupBoundaryProps} onKeyDown={vm.handleKeyDown}>
      <Dropdown
        open={vm.activated && (vm.loading || items.length > 0)}
        trigger={[]}
        placement={toAntPlacement(placement)}
        rootClassName={classNames('el-autocomplete-suggestion', popperClass)}
        menu={{
          items: spinner || items,
          selectedKeys: [String(vm.highlightedIndex)],
          onMouseDown: (event) => event.preventDefault(),
        }}
      >
        <Anchor>
          <Input
            {...asProps(vm.$attrs)}
            ref={vm.$ref('input')}
            value={value}
            slots={vm.$options.propsData.slots}
            onInput={(inputText: string) => vm.emit('input', inputText).requestSuggestions(inputText)}
            onChange={(inputText: string) => vm.emit('change', inputText)}
            onClear={() => vm.emit('clear').close()}
            onBlur={(event: unknown) => vm.emit('blur', event).close()}
            onFocus={(event: unknown) => {
              vm.emit('focus', event)
              if (triggerOnFocus) vm.requestSuggestions(value)
            }}
          />
        </Anchor>
      </Dropdown>
    </div>
  )
})
