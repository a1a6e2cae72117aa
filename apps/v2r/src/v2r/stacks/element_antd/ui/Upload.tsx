// Ant Design provides the file input and renders the list. This model owns the list and the order of the hooks.
import { Upload as AntUpload, type UploadFile } from 'antd'
import type { ReactNode } from 'react'
import { Model } from '../runtime/model'
import { Observer } from '../runtime/observer'
import {
  defineAdapter,
  emptyArray,
  FieldModel,
  optionalAny,
  optionalFunction,
  optionalNumber,
  optionalString,
} from './adapter'
import { sendUploadRequest } from './uploadRequest'

const props = {
  action: optionalString,
  headers: optionalAny,
  data: optionalAny,
  multiple: false,
  name: 'file',
  drag: false,
  withCredentials: false,
  showFileList: true,
  accept: optionalString,
  beforeUpload: optionalFunction,
  beforeRemove: optionalFunction,
  onRemove: optionalFunction,
  onChange: optionalFunction,
  onPreview: optionalFunction,
  onSuccess: optionalFunction,
  onProgress: optionalFunction,
  onError: optionalFunction,
  onExceed: optionalFunction,
  fileList: emptyArray,
  autoUpload: true,
  listType: optionalAny,
  httpRequest: optionalFunction,
  disabled: false,
  limit: optionalNumber,
}

let uidCounter = 0
const createUid = () => Date.now() + ++uidCounter

class UploadModel extends FieldModel<typeof props> {
  static props = props
  uploadFiles: Untyped[] = []
  requests = new Map<unknown, Untyped>()

  watch() {
    this.$watch('fileList', this.syncFileList, { immediate: true })
  }

  syncFileList(files: Untyped[]) {
    this.uploadFiles = (files ?? []).map((file) =>
      Object.assign(file, { uid: file.uid || createUid(), status: file.status || 'success' }),
    )
  }

  getFile(raw: Untyped) {
    return this.uploadFiles.find((file) => file.uid === raw.uid)
  }

  addFiles(files: File[]) {
    const { limit, onExceed, autoUpload } = this.props
    if (limit && this.uploadFiles.length + files.length > limit) return onExceed?.(files, this.uploadFiles)
    for (const raw of files) {
      this.handleStart(raw)
      if (autoUpload) this.uploadFile(raw)
    }
  }

  handleStart(raw: Untyped) {
    raw.uid = createUid()
    const preview = /^picture/.test(this.props.listType) && { url: URL.createObjectURL(raw) }
    const file = { status: 'ready', name: raw.name, size: raw.size, percentage: 0, uid: raw.uid, raw, ...preview }
    this.uploadFiles.push(file)
    this.props.onChange?.(file, this.uploadFiles)
  }

  uploadFile(raw: Untyped) {
    const hookResult = this.props.beforeUpload?.(raw)
    const rejectFile = () => this.handleRemove(null, raw)
    const toUploadFile = (processed: unknown) =>
      processed instanceof Blob
        ? Object.assign(processed instanceof File ? processed : new File([processed], raw.name, { type: raw.type }), {
            uid: raw.uid,
          })
        : raw
    if (hookResult?.then) hookResult.then((processed: unknown) => this.postFile(toUploadFile(processed)), rejectFile)
    else if (hookResult === false) rejectFile()
    else this.postFile(raw)
  }

  postFile(raw: Untyped) {
    const { action, headers, data, name, withCredentials, httpRequest = sendUploadRequest } = this.props
    const bindToFile = (handler: Listener) => (result: unknown) => {
      const file = this.getFile(raw)
      if (file) handler(result, file)
    }
    const hooks = {
      onProgress: bindToFile(this.handleProgress),
      onSuccess: bindToFile(this.handleSuccess),
      onError: bindToFile(this.handleError),
    }
    const request: Untyped = httpRequest({
      action,
      headers: headers ?? {},
      data,
      filename: name,
      withCredentials,
      file: raw,
      ...hooks,
    })
    this.requests.set(raw.uid, request)
    request?.then?.(hooks.onSuccess, hooks.onError)
  }

  handleProgress(event: Untyped, file: Untyped) {
    this.props.onProgress?.(event, file, this.uploadFiles)
    Object.assign(file, { status: 'uploading', percentage: event.percent || 0 })
  }

  handleSuccess(response: unknown, file: Untyped) {
    Object.assign(file, { status: 'success', response })
    this.props.onSuccess?.(response, file, this.uploadFiles)
    this.props.onChange?.(file, this.uploadFiles)
  }

  handleError(error: unknown, file: Untyped) {
    file.status = 'fail'
    this.uploadFiles.splice(this.uploadFiles.indexOf(file), 1)
    this.props.onError?.(error, file, this.uploadFiles)
    this.props.onChange?.(file, this.uploadFiles)
  }

  handleRemove(listedFile: Untyped, raw?: Untyped) {
    const file = raw ? this.getFile(raw) : listedFile
    const removeFile = () => {
      this.abort(file)
      if (this.uploadFiles.includes(file)) this.uploadFiles.splice(this.uploadFiles.indexOf(file), 1)
      this.props.onRemove?.(file, this.uploadFiles)
    }
    const hookResult = this.props.beforeRemove?.(file, this.uploadFiles)
    if (hookResult?.then) hookResult.then(removeFile, () => {})
    else if (hookResult !== false) removeFile()
  }

  abort(file?: Untyped) {
    for (const [uid, request] of this.requests) if (!file || uid === file.uid) request?.abort?.()
  }

  clearFiles() {
    this.uploadFiles = []
  }

  submit() {
    this.uploadFiles.filter((file) => file.status === 'ready').forEach((file) => this.uploadFile(file.raw))
  }
}

/** Apps open the file dialog through this child: `$refs.upload.$children[0].$refs.input.click()`. */
class UploadInnerModel extends Model {
  static props = {}

  created() {
    Object.defineProperty(this.$refs, 'input', { get: () => this.$parent.$el.querySelector('input[type=file]') })
  }

  handleClick() {
    this.$refs.input.click()
  }
}

const UploadInner = defineAdapter('Upload', UploadInnerModel, () => null)

const toAntFile = (file: Untyped): UploadFile => ({
  uid: file.uid,
  name: file.name ?? '',
  url: file.url,
  thumbUrl: file.url,
  percent: file.percentage,
  status: file.status === 'uploading' ? 'uploading' : 'done',
})

export const Upload = defineAdapter('ElUpload', UploadModel, (vm) => {
  const { multiple, name, drag, accept, listType, showFileList, onPreview } = vm.props
  const trigger = vm.$slot('trigger')
  const hasFileSlot = Boolean(vm.$options.propsData.slots?.file)
  const isInline = listType === 'picture-card'
  const renderUpload = (triggerContent: ReactNode, showsList: boolean) => (
    <AntUpload
      {...{ name, accept, listType }}
      type={drag && triggerContent ? 'drag' : 'select'}
      classNames={{
        trigger: triggerContent ? `el-upload el-upload--${listType ?? 'text'}` : undefined,
        list: 'el-upload-list',
      }}
      openFileDialogOnClick={Boolean(triggerContent)}
      multiple={Boolean(multiple)}
      disabled={vm.isDisabled}
      fileList={vm.uploadFiles.map(toAntFile)}
      showUploadList={
        showsList && Boolean(showFileList) && { showPreviewIcon: Boolean(onPreview), showRemoveIcon: !vm.isDisabled }
      }
      itemRender={
        hasFileSlot
          ? (_, item) => <Observer>{() => vm.getFile(item) && vm.$slot('file', { file: vm.getFile(item) })}</Observer>
          : undefined
      }
      beforeUpload={(file, files) => {
        if (file === files[0]) vm.addFiles(files)
        return AntUpload.LIST_IGNORE
      }}
      onPreview={(item) => onPreview?.(vm.getFile(item))}
      onRemove={(item) => {
        vm.handleRemove(vm.getFile(item))
        return false
      }}
    >
      {drag && triggerContent ? <div className="el-upload-dragger">{triggerContent}</div> : triggerContent}
    </AntUpload>
  )
  // The tip lies between the trigger and the list, so there are two uploads. Only the first has a trigger.
  return (
    <div className="el-upload-wrapper">
      <UploadInner ref={vm.$ref('upload-inner')} />
      {renderUpload(trigger ?? vm.$slot(), isInline)}
      {trigger && vm.$slot()}
      {vm.$slot('tip')}
      {!isInline && showFileList && vm.uploadFiles.length > 0 && renderUpload(null, true)}
    </div>
  )
})
