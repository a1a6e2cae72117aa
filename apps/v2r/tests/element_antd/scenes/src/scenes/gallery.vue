<!-- Every section is measured in both builds. `b` and `p` stand for the app's own content inside a widget. -->
<template>
  <div class="gallery">
    <section id="buttons">
      <el-button>Default</el-button>
      <el-button v-for="type in types" :key="type" :type="type">{{ type }}</el-button>
      <el-button type="primary" plain icon="el-icon-edit">Plain</el-button>
      <el-button round>Round</el-button>
      <el-button circle icon="el-icon-edit" />
      <el-button type="text">Text</el-button>
    </section>
    <section id="states">
      <el-button disabled>Off</el-button>
      <el-button type="danger" disabled>Barred</el-button>
      <el-button type="primary" loading>Busy</el-button>
      <el-button-group><el-button>Left</el-button><el-button>Right</el-button></el-button-group>
      <el-link>Link</el-link>
      <el-link type="danger">Remove</el-link>
      <el-dropdown><span>More</span><el-dropdown-menu slot="dropdown"><el-dropdown-item>First command</el-dropdown-item><el-dropdown-item divided>Second command</el-dropdown-item></el-dropdown-menu></el-dropdown>
    </section>
    <section id="tags">
      <el-tag v-for="type in types.slice(1)" :key="type" :type="type">{{ type }}</el-tag>
      <el-tag closable>Closable</el-tag>
      <el-tag effect="dark" type="success">Dark</el-tag>
      <el-tag effect="plain" size="medium">Medium</el-tag>
      <el-badge :value="7"><b>Mail</b></el-badge>
      <el-avatar>AB</el-avatar>
    </section>
    <section id="inline-form">
      <el-form inline>
        <el-form-item label="Name" required><el-input value="Ann" /></el-form-item>
        <el-form-item label="City"><el-select value="a"><el-option value="a" label="Amsterdam" /><el-option value="b" label="Berlin" /></el-select></el-form-item>
        <el-form-item label="Day"><el-date-picker value="2024-05-06" value-format="yyyy-MM-dd" /></el-form-item>
        <el-form-item><el-button>Search</el-button></el-form-item>
      </el-form>
    </section>
    <section id="form">
      <el-form label-width="100px">
        <el-form-item label="Note" error="Too short"><el-input type="textarea" value="Hi" /></el-form-item>
        <el-form-item label="Site"><el-input value="example"><template slot="prepend">www</template><el-button slot="append">Go</el-button></el-input></el-form-item>
        <el-form-item label="Count"><el-input-number :value="3" /><el-input-number :value="4" controls-position="right" /><b>pieces</b></el-form-item>
        <el-form-item label="Period"><el-date-picker type="daterange" :value="['2024-05-06', '2024-05-09']" value-format="yyyy-MM-dd" /><b>days</b></el-form-item>
        <el-form-item label="Icons"><el-input value="query" prefix-icon="el-icon-search" suffix-icon="el-icon-date" disabled /></el-form-item>
        <el-form-item label="Many"><el-select multiple :value="['a']"><el-option value="a" label="Apple" /></el-select></el-form-item>
        <el-form-item label="Path"><el-cascader :value="['a']" :options="[{ value: 'a', label: 'Asia' }]" /></el-form-item>
        <el-form-item label="Switch"><el-switch :value="true" active-text="On" /><b>saved</b></el-form-item>
      </el-form>
    </section>
    <section id="choices">
      <el-radio-group value="a"><el-radio label="a">Air</el-radio><el-radio label="b">Sea</el-radio></el-radio-group>
      <el-radio-group value="a"><el-radio-button label="a">Week</el-radio-button><el-radio-button label="b">Month</el-radio-button></el-radio-group>
      <el-checkbox :value="true">Agree</el-checkbox>
      <el-checkbox :value="false" border>Boxed</el-checkbox>
      <el-checkbox-group :value="['a']"><el-checkbox-button label="a">Bold</el-checkbox-button><el-checkbox-button label="b">Italic</el-checkbox-button></el-checkbox-group>
    </section>
    <section id="table">
      <el-table :data="rows" border stripe>
        <el-table-column type="selection" />
        <el-table-column prop="name" label="Person" width="180" sortable />
        <el-table-column label="Profile" min-width="200"><template slot-scope="{ row }"><a href="#">{{ row.name }} online</a></template></el-table-column>
        <el-table-column label="Action" align="center" min-width="100"><template slot-scope="{ row }"><el-button type="text">Edit {{ row.name }}</el-button></template></el-table-column>
      </el-table>
      <el-table :data="[]"><el-table-column label="Nobody" /></el-table>
    </section>
    <section id="pagination">
      <el-pagination :total="30" layout="total, sizes, prev, pager, next, jumper" />
      <el-pagination :total="20" background layout="prev, pager, next" />
    </section>
    <section id="tabs">
      <el-tabs v-for="type in ['', 'card', 'border-card']" :key="type" :type="type" value="a">
        <el-tab-pane name="a" label="Open"><p>Pane</p></el-tab-pane>
        <el-tab-pane name="b" label="Closed" />
      </el-tabs>
      <el-tabs tab-position="left" value="a"><el-tab-pane name="a" label="Side"><p>Beside</p></el-tab-pane><el-tab-pane name="b" label="Other" /></el-tabs>
    </section>
    <section id="menus">
      <el-menu mode="horizontal" default-active="a"><el-menu-item index="a">Home</el-menu-item><el-submenu index="s"><template slot="title">Reports</template></el-submenu></el-menu>
      <el-menu default-active="b" background-color="#304156" text-color="#bfcbd9">
        <el-submenu index="s"><template slot="title"><i class="el-icon-menu" /><span>System</span></template><el-menu-item index="b">Users</el-menu-item></el-submenu>
        <el-menu-item index="c"><b>Help</b></el-menu-item>
      </el-menu>
      <el-breadcrumb><el-breadcrumb-item to="/">Start</el-breadcrumb-item><el-breadcrumb-item>Here</el-breadcrumb-item></el-breadcrumb>
    </section>
    <section id="grid">
      <el-row :gutter="20">
        <el-col :span="8" :offset="2"><el-card><b slot="header">Heading</b><p>Body</p></el-card></el-col>
        <el-col :xs="24" :sm="12" :md="{ span: 6, push: 1 }" :lg="4"><p>Responsive</p></el-col>
      </el-row>
      <el-divider content-position="left">Divider</el-divider>
      <el-container><el-aside width="100px"><p>Aside</p></el-aside><el-main><p>Main</p></el-main></el-container>
    </section>
    <section id="status">
      <el-alert title="Careful" type="warning" description="Details" show-icon />
      <el-steps :active="1"><el-step title="Ordered" description="Monday" /><el-step title="Paid" /><el-step title="Sent" /></el-steps>
      <el-progress :percentage="40" />
      <el-slider :value="30" />
      <el-rate :value="3" show-score />
    </section>
    <section id="content">
      <el-timeline><el-timeline-item timestamp="Noon" type="success"><b>Event</b></el-timeline-item><el-timeline-item timestamp="Night">Later</el-timeline-item></el-timeline>
      <el-collapse value="a"><el-collapse-item name="a" title="Section"><b>Folded</b></el-collapse-item></el-collapse>
      <el-tree :data="[{ label: 'Root', children: [{ label: 'Leaf' }] }]" default-expand-all show-checkbox />
      <el-descriptions title="Facts" :column="1"><el-descriptions-item label="Age"><b>Forty</b></el-descriptions-item></el-descriptions>
      <el-upload action="#"><el-button>Choose</el-button><div slot="tip" class="el-upload__tip">Small files</div></el-upload>
      <el-page-header content="Detail" />
    </section>
    <el-popover title="Hint" width="200"><b>Popover text</b><span slot="reference">Show hint</span></el-popover>
    <el-dialog title="Question" :visible.sync="isOpen"><p>Dialog text</p><el-button slot="footer">Done</el-button></el-dialog>
  </div>
</template>

<script>
export default {
  data: () => ({ types: ['primary', 'success', 'info', 'warning', 'danger'], rows: [{ name: 'Ann' }, { name: 'Bob' }], isOpen: false })
}
</script>

<style>
.gallery { color: #642; font: 15px/1.3 serif; }
</style>
