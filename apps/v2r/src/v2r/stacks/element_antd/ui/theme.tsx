import { StyleProvider } from '@ant-design/cssinjs'
import { ConfigProvider, type ThemeConfig } from 'antd'
import type { ReactNode } from 'react'
import { app } from '../runtime/app'
import { observer } from '../runtime/observer'
import { makeReactive } from '../runtime/reactive'
import { antLocales, t } from './locale'
import { adoptGeneratedTheme, readColorTokens } from './palette'

/** The options passed to `app.use`. They are reactive, since apps change them at run time. */
export const settings = makeReactive({ size: '', zIndex: 2000 })

/** The theme for the parts that Ant Design styles. element.css styles the others. */
function createTheme(colors: Record<string, string>): ThemeConfig {
  return {
    token: {
      ...colors,
      // The app's styles expect popups at a z-index of 2000 or more.
      zIndexPopupBase: 2000,
      fontFamily: 'inherit',
      borderRadius: 4,
      colorBgMask: 'rgba(0, 0, 0, 0.5)',
      colorBgSpotlight: colors.colorTextHeading ?? '#303133',
    },
    components: {
      Rate: { starSize: 18, starColor: '#f7ba2a', marginXS: 6 },
      Slider: { handleSize: 16, handleSizeHover: 16, railSize: 6, handleColor: colors.colorPrimary },
      Tree: { titleHeight: 26, switcherSize: 24, controlInteractiveSize: 14 },
    },
  }
}

const APP_SHEET = 'link[rel~=stylesheet], style:not([data-rc-order])'

/** The color tokens as JSON, so that an unchanged theme causes no render. */
const palette = makeReactive({ json: '{}' })

function updatePalette() {
  adoptGeneratedTheme()
  palette.json = JSON.stringify(readColorTokens())
}

updatePalette()
// A theme may be in a style sheet that loads later, or that the user selects at run time.
document.addEventListener('load', ({ target }) => (target as Element).matches?.(APP_SHEET) && updatePalette(), true)

export const Theme = observer(function Theme({ children }: { children?: ReactNode }) {
  return (
    <StyleProvider layer>
      <ConfigProvider
        theme={createTheme(JSON.parse(palette.json))}
        locale={antLocales[t('el.language')]}
        wave={{ disabled: true }}
      >
        {children}
      </ConfigProvider>
    </StyleProvider>
  )
})

app.globals.$ELEMENT = settings
app.providers.push(Theme)
ConfigProvider.config({ holderRender: (children) => <Theme>{children}</Theme> })
