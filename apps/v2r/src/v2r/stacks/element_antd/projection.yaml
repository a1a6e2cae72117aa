# What Element's and Ant Design's widgets mean. The keys are described in browser/compare/projection.py.
packages: [element-ui]
rules:
  # Element hides the cells of a fixed column and draws a copy. The cells are read, and the copy is skipped.
  - old: {match: ".el-table .is-hidden > *", style: "visibility: visible !important"}

  - {library: true, match: "[class^=el-], [class*=' el-'], [class^=ant-], [class*=' ant-'], .el-empty__description > p, .el-result > :not(.el-result__extra) > p"}
  # The tooltips of table cells and of sliders show only what is compared already.
  - match: ".el-tooltip:not(.cell, .el-slider__button, .el-menu *)"
    old: {tooltip: .el-tooltip__popper}
    new: {tooltip: .ant-tooltip}

  # Copies, measuring aids and ornaments.
  - skip: true
    old:
      match: >-
        .el-table__fixed, .el-table__fixed-right, .el-table__fixed-right-patch, .el-table .hidden-columns, th.gutter,
        .el-tooltip__popper, .el-icon-close-tip, .el-input__count, .el-step__icon, .el-scrollbar__bar,
        .el-carousel__indicators, .el-carousel__arrow, .el-carousel__item:not(.is-active),
        .el-loading-fade-leave-active, .el-drawer-fade-leave-active, .dialog-fade-leave-active, .msgbox-fade-leave-active,
        .el-autocomplete-suggestion.is-loading li,
        .el-picker-panel:not(.time-select), .el-time-panel, .el-color-dropdown, .el-image-viewer__wrapper,
        .el-tabs__nav-prev, .el-tabs__nav-next, .el-pager .more, .el-upload-list .el-progress, .el-empty__image,
        .el-transfer-panel__header .el-checkbox__label > span
    new:
      match: >-
        .ant-table-measure-row, .ant-tooltip, .el-input__count, .el-step__icon, .ant-timeline-item-icon:not(.el-timeline-item__dot),
        .slick-dots, .slick-arrow, .slick-slide:not(.slick-active), .ant-picker-dropdown,
        .ant-popover.ant-color-picker, .ant-image-preview, .ant-tabs-nav-operations, .ant-upload-list-item-progress,
        .ant-upload-list-item-container[class*=-leave], .ant-skeleton svg, .el-autocomplete-suggestion li:has(.el-icon-loading), .ant-empty-image, .ant-transfer-list-header-selected, .ant-tree-treenode[aria-hidden=true]

  # What floats above the page.
  - role: toast
    passing: true
    match: ".el-message, .el-notification"
    states:
      success: ".el-message--success, .el-notification__icon.el-icon-success"
      warning: ".el-message--warning, .el-notification__icon.el-icon-warning"
      error: ".el-message--error, .el-notification__icon.el-icon-error"
  - role: dialog
    container: true
    layer: true
    match: .el-message-box
    states:
      success: .el-message-box__content .el-icon-success
      warning: .el-message-box__content .el-icon-warning
      error: .el-message-box__content .el-icon-error
  - {role: dialog, container: true, layer: true, match: ".el-dialog, .el-drawer"}
  - role: close
    act: click
    silent: true
    old: {match: ".el-dialog__headerbtn, .el-message-box__headerbtn, .el-drawer__close-btn, .el-alert__closebtn, .el-tag > .el-tag__close"}
    new: {match: ".ant-modal-close, .ant-drawer-close, .ant-alert-close-icon, .ant-tag-close-icon"}
  - {role: menu, container: true, layer: true, match: ".el-dropdown-menu, .el-menu--popup"}
  - {role: popover, container: true, layer: true, match: .el-popover}
  - role: options
    container: true
    layer: true
    old: {match: ".el-select-dropdown, .el-autocomplete-suggestion, .el-cascader__dropdown, .el-cascader-menus, .time-select"}
    new: {match: ".ant-select-dropdown, .el-autocomplete-suggestion"}
  # Where a level has a mark, the mark is what chooses it.
  - role: option
    act: pick
    old: {match: .el-cascader-node, click: input, states: {disabled: ".el-cascader-node.is-disabled, input:disabled"}}
    new: {match: .ant-cascader-menu-item, click: "input, .ant-cascader-checkbox", states: {disabled: ".ant-cascader-menu-item-disabled, input:disabled"}}
  - role: option
    act: pick
    old:
      match: ".el-select-dropdown__item, .el-autocomplete-suggestion li, .el-cascader-menu__item, .el-cascader__suggestion-item, .time-select-item"
      states: {disabled: ".is-disabled, .disabled"}
    new:
      match: ".ant-select-item-option, .el-autocomplete-suggestion li"
      states: {disabled: .ant-select-item-option-disabled}
  - {role: filters, container: true, layer: true, old: {match: .el-table-filter}, new: {match: .ant-table-filter-dropdown}}
  - {role: filter, act: pick, old: {match: ".el-table-filter .el-checkbox, .el-table-filter__list-item ~ li"}, new: {match: .ant-table-filter-dropdown .ant-dropdown-menu-item}}
  - {role: apply filters, act: click, silent: true, old: {match: ".el-table-filter__bottom > :first-child"}, new: {match: ".ant-table-filter-dropdown-btns > :last-child"}}
  - {skip: true, old: {match: ".el-table-filter__bottom > :last-child, .el-table-filter__list-item:first-child"}, new: {match: ".ant-table-filter-dropdown-btns > :first-child"}}
  - {role: show filters, act: open, silent: true, old: {match: .el-table__column-filter-trigger}, new: {match: .ant-table-filter-trigger}}
  - {role: loading, match: .el-loading-mask}

  # Forms.
  - {role: field, container: true, match: .el-form-item, name: .el-form-item__label, states: {invalid: .is-error}}
  - {role: to right, act: click, silent: true, states: {disabled: ":disabled"}, old: {match: ".el-transfer__button:last-child"}, new: {match: ".ant-transfer-actions > button:first-child"}}
  - {role: to left, act: click, silent: true, states: {disabled: ":disabled"}, old: {match: .el-transfer__button}, new: {match: .ant-transfer-actions > button}}
  - role: button
    match: .el-button
    act: click
    states: {disabled: ":disabled", primary: .el-button--primary, success: .el-button--success, warning: .el-button--warning, danger: .el-button--danger}
  - role: link
    match: .el-link
    act: click
    states: {disabled: ".is-disabled, .ant-typography-disabled", success: .el-link--success, warning: .el-link--warning, danger: .el-link--danger}
  - role: select
    act: open
    old:
      match: ".el-select, .el-cascader, .el-date-editor--time-select"
      value: ".el-select__tags-text, .el-cascader__tags .el-tag > span, .el-cascader__label, .el-input__inner"
      click: .el-input__inner
      parts: {clear: .el-icon-circle-close}
      states: {disabled: ".el-input.is-disabled"}
    new:
      match: ".el-select, .el-cascader, .el-pagination__sizes"
      # While a list is being searched, its box shows the typed text in place of the value.
      value: >-
        .ant-select-selection-item-content, .is-searching:not(.el-time-select) .ant-select-single input,
        :is(.el-time-select, .el-select:not(.is-searching), .el-cascader:not(.is-searching)) > .ant-select-single .ant-select-content-has-value,
        .el-pagination__sizes .ant-select-content-has-value
      click: .ant-select-content
      parts: {clear: .ant-select-clear}
      states: {disabled: .ant-select-disabled}
  - &date
    role: date
    act: fill
    commit: Enter
    value: input
    input: input
    states: {disabled: "input:disabled"}
    samples: ["07:08:09"]
    match: ".el-date-editor--time, .el-date-editor.is-time:not(.el-range-editor)"
    old: {parts: &old_parts {clear: .el-icon-circle-close}}
    new: {parts: &new_parts {clear: .ant-picker-clear}}
  # One typed date is no range, and the libraries treat such a half differently, so ranges are picked in the panel.
  - &dates
    <<: *date
    role: dates
    picks: true
    commit: null
    samples: ["3 5", "3 11", "shortcut 1"]
    match: ".el-date-editor--monthrange, .el-range-editor.is-month"
    old: &old_calendar
      parts: *old_parts
      popup:
        match: ".el-picker-panel, .el-time-range-picker"
        cells: ".el-picker-panel__content:not(.is-right) :is(.el-date-table td:not(.prev-month, .next-month), .el-month-table td, .el-year-table td:has(a))"
        disabled: .disabled
        shortcuts: .el-picker-panel__shortcut
        confirm: ".el-picker-panel__footer > :last-child, .el-time-panel__btn.confirm"
    new: &new_calendar
      parts: *new_parts
      popup:
        match: .ant-picker-dropdown
        cells: ".ant-picker-panel:first-child td.ant-picker-cell-in-view"
        disabled: .ant-picker-cell-disabled
        shortcuts: .el-picker-panel__shortcut
        confirm: ".el-picker-panel__footer > :last-child, .ant-picker-ok button"
  - {<<: *dates, samples: ["10 14", "10 25", "shortcut 1"], match: .el-range-editor}
  - {<<: *dates, role: date, samples: ["10", "shortcut 1"], match: ".el-date-editor:has(input[readonly]), .el-date-editor.is-week, .el-date-editor:has(.ant-picker-multiple)"}
  - &day {<<: *date, old: *old_calendar, new: *new_calendar, samples: ["2024-05-06 07:08:09", "shortcut 1"], match: ".el-date-editor--datetime, .el-date-editor.is-datetime"}
  - {<<: *day, samples: ["2024-05"], match: ".el-date-editor--month, .el-date-editor.is-month"}
  - {<<: *day, samples: ["2024"], match: ".el-date-editor--year, .el-date-editor.is-year"}
  - {<<: *day, samples: ["2024-05-06", "shortcut 1"], match: .el-date-editor}
  - role: number
    act: fill
    commit: Enter
    samples: ["3", "0"]
    match: .el-input-number
    value: input
    input: input
    states: {disabled: "input:disabled"}
    parts: {increase: .el-input-number__increase}
  - {role: clear, act: click, silent: true, match: ".el-input__clear, .ant-transfer .ant-input-clear-icon"}
  - role: radio
    match: ".el-radio, .el-radio-button"
    act: click
    click: input
    states: {checked: ".is-checked, .is-active", disabled: "input:disabled"}
  # The box above a list with nothing to tick does nothing, which Ant Design shows by disabling it.
  - role: checkbox
    act: click
    click: input
    old: {match: .el-transfer-panel__header .el-checkbox, states: {checked: .is-checked, mixed: .is-indeterminate, disabled: ".el-transfer-panel:not(:has(.el-transfer-panel__item:not(.is-disabled))) input"}}
  - role: checkbox
    act: click
    old:
      match: ".el-checkbox, .el-checkbox-button"
      click: input
      states: {checked: .is-checked, mixed: .is-indeterminate, disabled: "input:disabled"}
    new:
      match: ".ant-checkbox-wrapper, .ant-tree-checkbox, .ant-transfer-list-header, .ant-transfer-list-content-item"
      click: "input, .ant-tree-checkbox"
      states:
        checked: ".ant-checkbox-checked, .ant-tree-checkbox-checked"
        mixed: ".ant-checkbox-indeterminate, .ant-tree-checkbox-indeterminate"
        disabled: "input:disabled, .ant-tree-checkbox-disabled"
  - role: switch
    match: .el-switch
    act: click
    old: {states: {checked: .is-checked, disabled: .is-disabled}}
    new: {states: {checked: .ant-switch-checked, disabled: .ant-switch-disabled}}
  # A click on the track would give a value that depends on the track's width.
  - role: slider
    match: .el-slider
    act: click
    key: ArrowRight
    value_style: [left, bottom]
    old: {value: .el-slider__button-wrapper, click: .el-slider__button-wrapper, states: {disabled: .el-slider__runway.disabled}}
    new: {value: .ant-slider-handle, click: .ant-slider-handle, states: {disabled: .ant-slider-disabled}}
  - {role: rating, container: true, match: .el-rate, value: .el-rate, value_attribute: aria-valuenow, states: {disabled: ".el-rate__item[style*='cursor: auto'], .ant-rate-disabled"}}
  - role: star
    previews: true
    act: click
    silent: true
    old: {match: .el-rate__item, states: {disabled: "[style*='cursor: auto']"}}
    new: {match: .ant-rate-star, click: "[role=radio]", states: {disabled: ".ant-rate-disabled > *"}}
  - role: colour
    match: .el-color-picker
    act: fill
    picks: true
    samples: ["#336699"]
    value_style: [background-color]
    old:
      value: ".el-color-picker__color-inner:not(:has(+ .el-color-picker__empty))"
      click: .el-color-picker__trigger
      states: {disabled: .is-disabled}
      popup: {match: .el-color-dropdown, input: input, confirm: .el-color-dropdown__btn}
    new:
      value: .ant-color-picker-color-block-inner
      click: .ant-color-picker-trigger
      states: {disabled: .ant-color-picker-trigger-disabled}
      popup: {match: .ant-popover.ant-color-picker, input: .ant-color-picker-hex-input input, confirm: .ant-btn-primary}
  - role: file
    old: {match: .el-upload-list__item, name: .el-upload-list__item-name, parts: {remove: ".el-icon-close, .el-upload-list__item-delete"}}
    new: {match: .ant-upload-list-item, name: .ant-upload-list-item-name, parts: {remove: "button:has(.anticon-delete, .el-icon-close)"}}

  # Getting around. A click that came while the pointer's arrival is still being timed would open the menu again.
  - {role: menu item, act: click, rest: 400, match: .el-menu-item, states: {current: .is-active, disabled: .is-disabled}}
  - {role: submenu, act: click, match: .el-submenu__title}
  - {role: dropdown, container: true, act: open, old: {match: ".el-dropdown-selfdefine, .el-dropdown__caret-button"}, new: {match: .el-dropdown-selfdefine}}
  - {role: command, act: pick, rest: 400, match: .el-dropdown-menu__item, states: {disabled: .is-disabled}}
  # A tab with the focus tells screen readers its position.
  - {skip: true, new: {match: ".ant-tabs-tab-btn > [aria-live]"}}
  - role: tab
    act: click
    old: {match: .el-tabs__item, parts: {close: .el-icon-close}, states: {current: .is-active, disabled: .is-disabled}}
    new: {match: .ant-tabs-tab, parts: {close: .ant-tabs-tab-remove}, states: {current: .ant-tabs-tab-active, disabled: .ant-tabs-tab-disabled}}
  - {role: new tab, act: click, old: {match: .el-tabs__new-tab}, new: {match: .ant-tabs-nav-add}, silent: true}
  - {role: page, act: click, old: {match: ".el-pager .number", states: {current: .active}}, new: {match: .ant-pagination-item, states: {current: .ant-pagination-item-active}}}
  - {role: previous page, act: click, old: {match: .btn-prev, states: {disabled: ":disabled"}}, new: {match: .ant-pagination-prev, click: button, states: {disabled: .ant-pagination-disabled}}}
  - {role: next page, act: click, old: {match: .btn-next, states: {disabled: ":disabled"}}, new: {match: .ant-pagination-next, click: button, states: {disabled: .ant-pagination-disabled}}}
  - {role: page number, act: fill, commit: Enter, samples: ["2"], match: .el-pagination__jump, value: input, input: input}
  - {role: panel, act: click, match: .el-collapse-item__header}
  - {role: back to top, act: click, silent: true, match: .el-backtop}
  - {role: back, act: click, match: .el-page-header__left}

  # Data.
  - {role: row, container: true, silent: true, act: click, needs: [row-click, cell-click, current-change], match: .el-table__row, click: "td:not(.el-table-column--selection)"}
  - {role: expand, act: click, match: .el-table__expand-icon, old: {states: {open: .el-table__expand-icon--expanded}}, new: {states: {open: "[aria-expanded=true]"}}}
  - role: sorter
    act: click
    old: {match: th.is-sortable, click: "th:has(.el-table__column-filter-trigger) .caret-wrapper", states: {ascending: th.ascending, descending: th.descending}}
    new: {match: th.ant-table-column-has-sorters, states: {ascending: "[aria-sort=ascending], th.ascending", descending: "[aria-sort=descending], th.descending"}}
  - {role: empty, match: .el-table__empty-block}
  - {role: tree item, container: true, act: click, old: {match: .el-tree-node__content}, new: {match: .ant-tree-treenode, click: .ant-tree-node-content-wrapper}}
  - {role: tree toggle, act: click, silent: true, old: {match: ".el-tree-node__expand-icon:not(.is-leaf)"}, new: {match: ".ant-tree-switcher:not(.ant-tree-switcher-noop)"}}
  - role: progress
    match: .el-progress
    name: ".el-progress__text, .el-progress-bar__innerText, .ant-progress-indicator"
    value: "[aria-valuenow]"
    value_attribute: aria-valuenow
    states: {success: .is-success, warning: .is-warning, error: .is-exception}
  - role: badge
    match: .el-badge__content
    states: {primary: .el-badge__content--primary, success: .el-badge__content--success, warning: .el-badge__content--warning, info: .el-badge__content--info}
  - role: tag
    container: true
    match: .el-tag
    states: {success: .el-tag--success, info: .el-tag--info, warning: .el-tag--warning, danger: .el-tag--danger}
  - role: alert
    container: true
    match: .el-alert
    states: {success: .el-alert--success, warning: .el-alert--warning, error: .el-alert--error}
  - role: step
    container: true
    match: .el-step
    states: {current: .el-step__head.is-process, done: ".el-step__head:is(.is-finish, .is-success)", error: .el-step__head.is-error}
  - role: carousel
    container: true
    silent: true
    match: .el-carousel
    old: {parts: {next: .el-carousel__arrow--right}}
    new: {parts: {next: .slick-next}}
  - {role: popover trigger, container: true, silent: true, act: click, match: ".el-popover__reference:not(button, a, input, :has(button, a[href], input))"}
  # A calendar is compared by the days of its month. Its header is the library's.
  - skip: true
    old: {match: ".el-calendar__header, .el-calendar-table :is(thead, .prev, .next)"}
    new: {match: ".ant-picker-calendar-header, .el-calendar thead, .el-calendar td:not(.ant-picker-cell-in-view)"}
