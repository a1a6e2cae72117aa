# Planted faults that change no behaviour, each with the reason. Model-labelled, from the faulty code.
# A survivor that is not listed here counts as a miss.
plain:
  ? 'dropped handler: src/pages/contact-fields/index.tsx: onClick={() => vm.events.push(''never emitted'')} -> nothing in onClick={() => vm.events.push(''never emitted'')}'
  : The component never emits this event.
  'lost focus: src/pages/inline-rename/index.tsx: this.refs.title.focus() -> void 0 in this.refs.title.focus()': The select() call on the next line also focuses the field.
  ? 'lost style: src/pages/status-badges/index.scss: margin-left: 30px !important; -> nothing in &-fixed { margin-left: 30px !important; }'
  : An important inline style overrides the class's only declaration.
  ? 'lost style: src/pages/status-badges/index.tsx: className="badge-fixed" -> nothing in <p className="badge-fixed" data-testid="important" ref={inlineStyle({ '
  : An important inline style overrides the class's only declaration.
  'missing clean-up: src/pages/draft-autosave/index.tsx: clearTimeout(this.timer) -> void 0 in clearTimeout(this.timer)': The timer writes only to the destroyed component.
  ? 'missing clean-up: src/pages/notice-centre/index.tsx: this.$bus.$off([''notice'', ''receipt'']) -> void 0 in this.$bus.$off([''notice'', ''receipt''])'
  : The listeners that stay write only to the destroyed component.
  ? 'off by one: src/pages/account-details/index.tsx: 0 -> (0 + 1) in {vm.balance < 10 ? ''low'' : ''fine''} {vm.balance <= 0 && vm.verified ? '''
  : The balance is 0 or a multiple of 25, so it never meets the moved boundary.
  ? 'off by one: src/pages/account-details/index.tsx: 10 -> (10 + 1) in {vm.balance < 10 ? ''low'' : ''fine''} {vm.balance <= 0 && vm.verified ? '''
  : The balance is 0 or a multiple of 25, so it never meets the moved boundary.
  ? 'off by one: src/pages/account-details/index.tsx: < -> <= in {vm.balance < 10 ? ''low'' : ''fine''} {vm.balance <= 0 && vm.verified ? '''
  : The balance is 0 or a multiple of 25, so it never meets the moved boundary.
  ? 'off by one: src/pages/expense-groups/ExpenseItem.tsx: > -> >= in {vm.props.cost > vm.limit ? ''over'' : ''within''} {display(vm.limit)} (wa'
  : No cost (4, 30, 90) equals a limit (50, 20).
  ? 'off by one: src/pages/inline-rename/index.tsx: this.nextId++ -> (this.nextId += 2) in this.tasks.push({ id: this.nextId++, name: '''' })'
  : The ids are only keys, and stay distinct.
  ? 'off by one: src/pages/payment-ledger/index.tsx: 0 -> (0 + 1) in <p data-testid="total">{display(app.filters.money(vm.total > 0 ? vm.to'
  : The total is the constant 119951.
  ? 'off by one: src/pages/payment-ledger/index.tsx: > -> >= in <p data-testid="total">{display(app.filters.money(vm.total > 0 ? vm.to'
  : The total is the constant 119951.
  ? 'off by one: src/pages/workspace-tabs/index.tsx: > -> >= in <Dynamic is={vm.$component(vm.visits.length > 1 ? ''h2'' : ''p'')} data-te'
  : The list has two entries before the first paint, and only grows.
  ? 'stale state: src/pages/contact-fields/index.tsx: vm.events.push(''never emitted'') -> void 0 in onClick={() => vm.events.push(''never emitted'')}'
  : The component never emits this event.
  ? 'wrong branch value: src/pages/usage-gauge/index.tsx: '''' -> ''other'' in <button disabled={present(full() ? '''' : null)} aria-busy={attribute(fu'
  : Any string disables the button.
  ? 'wrong branch value: src/pages/workspace-tabs/index.tsx: ''p'' -> ''other'' in <Dynamic is={vm.$component(vm.visits.length > 1 ? ''h2'' : ''p'')} data-te'
  : The list has two entries before the first paint, and only grows.
  ? 'wrong request: src/api/products.js: { params } -> { ...{ params }, draft: true } in export const listProducts = (params) => http.get(''/products'', { params'
  : The key is added to axios's options, which ignore it.
widgets:
  'lost style: src/pages/feedback/index.tsx: className="feedback" -> nothing in <div className="feedback" data-s-3aa1718d>': No rule names the class.
  ? 'stacked: src/pages/layout/index.tsx: Button -> Button style={{ display: ''flex'' }} in <Button onClick={() => (vm.name = '''')}>Reset</Button>'
  : The button is alone in its form item, and keeps its size and position.
  ? 'wrong branch value: src/pages/night/index.tsx: '''' -> ''other'' in <Table data={vm.rows} rowClassName={({ row }: Untyped) => (row.late ? '
  : No rule names the class.
  ? 'wrong widget value: src/pages/inputs/index.tsx: value={vm.form.volume} -> value={(vm.form.volume) - 1} in <Slider value={vm.form.volume} step={5} onInput={(value: Untyped) => ('
  : The slider rounds the value back to its step of 5.
