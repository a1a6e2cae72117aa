/** Posts one file as multipart form data. Takes the same options as a custom `httpRequest`. */
export function sendUploadRequest({
  action,
  file,
  filename,
  data,
  headers,
  withCredentials,
  onProgress,
  onSuccess,
  onError,
}: Untyped) {
  const body = new FormData()
  for (const [name, value] of Object.entries<Untyped>(data ?? {})) body.append(name, value)
  body.append(filename, file, file.name)
  const request = new XMLHttpRequest()
  request.upload.onprogress = (event) =>
    onProgress(Object.assign(event, { percent: (event.loaded / event.total) * 100 || 0 }))
  request.onerror = onError
  request.onload = () => {
    const { status, responseText } = request
    if (status >= 200 && status < 300) onSuccess(parseResponse(responseText))
    else
      onError(
        Object.assign(new Error(responseText || `POST ${action} failed with status ${status}.`), {
          status,
          method: 'post',
          url: action,
        }),
      )
  }
  request.open('post', action)
  request.withCredentials = Boolean(withCredentials)
  for (const [name, value] of Object.entries<Untyped>(headers ?? {}))
    if (value !== null) request.setRequestHeader(name, value)
  request.send(body)
  return request
}

function parseResponse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}
