import arEG from 'antd/es/locale/ar_EG'
import deDE from 'antd/es/locale/de_DE'
import esES from 'antd/es/locale/es_ES'
import faIR from 'antd/es/locale/fa_IR'
import frFR from 'antd/es/locale/fr_FR'
import idID from 'antd/es/locale/id_ID'
import itIT from 'antd/es/locale/it_IT'
import jaJP from 'antd/es/locale/ja_JP'
import koKR from 'antd/es/locale/ko_KR'
import nlNL from 'antd/es/locale/nl_NL'
import plPL from 'antd/es/locale/pl_PL'
import ptPT from 'antd/es/locale/pt_PT'
import ptBR from 'antd/es/locale/pt_BR'
import ruRU from 'antd/es/locale/ru_RU'
import thTH from 'antd/es/locale/th_TH'
import trTR from 'antd/es/locale/tr_TR'
import ukUA from 'antd/es/locale/uk_UA'
import viVN from 'antd/es/locale/vi_VN'
import zhTW from 'antd/es/locale/zh_TW'
import 'dayjs/locale/ar'
import 'dayjs/locale/de'
import 'dayjs/locale/es'
import 'dayjs/locale/fa'
import 'dayjs/locale/fr'
import 'dayjs/locale/id'
import 'dayjs/locale/it'
import 'dayjs/locale/ja'
import 'dayjs/locale/ko'
import 'dayjs/locale/nl'
import 'dayjs/locale/pl'
import 'dayjs/locale/pt'
import 'dayjs/locale/pt-br'
import 'dayjs/locale/ru'
import 'dayjs/locale/th'
import 'dayjs/locale/tr'
import 'dayjs/locale/uk'
import 'dayjs/locale/vi'
import 'dayjs/locale/zh-tw'
import { defineLanguage } from './locale'

export const ar = /* @__PURE__ */ defineLanguage(arEG)
export const de = /* @__PURE__ */ defineLanguage(deDE)
export const es = /* @__PURE__ */ defineLanguage(esES)
export const fa = /* @__PURE__ */ defineLanguage(faIR)
export const fr = /* @__PURE__ */ defineLanguage(frFR)
export const id = /* @__PURE__ */ defineLanguage(idID)
export const it = /* @__PURE__ */ defineLanguage(itIT)
export const ja = /* @__PURE__ */ defineLanguage(jaJP)
export const ko = /* @__PURE__ */ defineLanguage(koKR)
export const nl = /* @__PURE__ */ defineLanguage(nlNL)
export const pl = /* @__PURE__ */ defineLanguage(plPL)
export const pt = /* @__PURE__ */ defineLanguage(ptPT)
export const ptBr = /* @__PURE__ */ defineLanguage(ptBR)
export const ru = /* @__PURE__ */ defineLanguage(ruRU)
export const th = /* @__PURE__ */ defineLanguage(thTH)
export const tr = /* @__PURE__ */ defineLanguage(trTR)
export const uk = /* @__PURE__ */ defineLanguage(ukUA)
export const vi = /* @__PURE__ */ defineLanguage(viVN)
export const zhTw = /* @__PURE__ */ defineLanguage(zhTW)
