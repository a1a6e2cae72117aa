format: 1
stack: vue2→react-antd
key: import:element-ui
revision: 1
status: admitted
payload:
  names:
    default: {module: ~/ui/install, export: default}
    Message: {module: ~/ui/message, export: Message}
    Notification: {module: ~/ui/message, export: Notification}
    MessageBox: {module: ~/ui/MessageBox, export: MessageBox}
    Loading: {module: ~/ui/loading, export: Loading}
    InfiniteScroll: {module: ~/ui/infiniteScroll, export: InfiniteScroll}
    locale: {module: ~/ui/locale, export: use}
    i18n: {module: ~/ui/locale, export: i18n}
  tags:
    Pagination: el-pagination
    Dialog: el-dialog
    Autocomplete: el-autocomplete
    Dropdown: el-dropdown
    DropdownMenu: el-dropdown-menu
    DropdownItem: el-dropdown-item
    Menu: el-menu
    Submenu: el-submenu
    MenuItem: el-menu-item
    MenuItemGroup: el-menu-item-group
    Input: el-input
    InputNumber: el-input-number
    Radio: el-radio
    RadioGroup: el-radio-group
    RadioButton: el-radio-button
    Checkbox: el-checkbox
    CheckboxButton: el-checkbox-button
    CheckboxGroup: el-checkbox-group
    Switch: el-switch
    Select: el-select
    Option: el-option
    OptionGroup: el-option-group
    Button: el-button
    ButtonGroup: el-button-group
    Table: el-table
    TableColumn: el-table-column
    DatePicker: el-date-picker
    TimeSelect: el-time-select
    TimePicker: el-time-picker
    Popover: el-popover
    Tooltip: el-tooltip
    Breadcrumb: el-breadcrumb
    BreadcrumbItem: el-breadcrumb-item
    Form: el-form
    FormItem: el-form-item
    Tabs: el-tabs
    TabPane: el-tab-pane
    Tag: el-tag
    Tree: el-tree
    Alert: el-alert
    Slider: el-slider
    Icon: el-icon
    Row: el-row
    Col: el-col
    Upload: el-upload
    Progress: el-progress
    Spinner: el-spinner
    Badge: el-badge
    Card: el-card
    Rate: el-rate
    Steps: el-steps
    Step: el-step
    Carousel: el-carousel
    Scrollbar: el-scrollbar
    CarouselItem: el-carousel-item
    Collapse: el-collapse
    CollapseItem: el-collapse-item
    Cascader: el-cascader
    ColorPicker: el-color-picker
    Transfer: el-transfer
    Container: el-container
    Header: el-header
    Aside: el-aside
    Main: el-main
    Footer: el-footer
    Timeline: el-timeline
    TimelineItem: el-timeline-item
    Link: el-link
    Divider: el-divider
    Image: el-image
    Calendar: el-calendar
    Backtop: el-backtop
    PageHeader: el-page-header
    CascaderPanel: el-cascader-panel
    Avatar: el-avatar
    Drawer: el-drawer
    Statistic: el-statistic
    Popconfirm: el-popconfirm
    Skeleton: el-skeleton
    SkeletonItem: el-skeleton-item
    Empty: el-empty
    Descriptions: el-descriptions
    DescriptionsItem: el-descriptions-item
    Result: el-result
    CollapseTransition: el-collapse-transition
evidence:
- {source: 'element-ui', version: 2.15.14, path: src/index.js, lines: 95-309, sha256: 'df10872f40d3f28bddf5fe67441ed4e4f27fed7a491fd63297a84e5780fe7c2c'}
- {source: 'antd', version: 6.7.5, path: es/config-provider/index.d.ts, lines: 10-157, sha256: 'c6c23ee4e9f7f0240daf7b2db6a18173e2e4087efb232c2ae1f1020d2a7b681a'}
