"""The vocabulary that distinguishes mutating requests and controls from reads."""

import re

from v2r.lang_vue2.parse.syntax import split_words

DELETE_VERBS = split_words(
    """delete del dele remove rm destroy erase purge wipe truncate drop trash discard unlink expunge revoke kill
    terminate shanchu supprimer eliminar borrar excluir loeschen"""
)
UNDO_VERBS = split_words("cancel reset clear clean cleanup flush abort undo rollback revert quxiao")
"""Destructive in a URL. As labels they also occur on buttons that close a dialog or reset a filter."""
WRITE_VERBS = split_words(
    """save submit update modify insert upsert approve reject decline accept enable disable activate deactivate toggle
    publish unpublish offline ban unban block unblock lock unlock freeze unfreeze suspend resume pause archive
    unarchive restore recover refund withdraw pay recharge transfer send resend invite kick grant assign unassign bind
    unbind follow unfollow subscribe unsubscribe like unlike vote mark move rename merge deploy install uninstall
    start stop restart reboot shutdown execute exec run trigger retry regenerate invalidate evict deregister
    unregister dismiss void confirm"""
)
URL_WRITE_VERBS = WRITE_VERBS | split_words("add create set change close copy sync register mutation upd incr decr")
"""As labels, the additional ones usually open a form or close a dialog."""
READ_VERBS = split_words(
    "get list query search find fetch select load show view count check is has can export download"
)
READ_NOUNS = split_words(
    """list lists page search query tree options detail details history log logs records reasons count stats
    statistics summary types preview login"""
)
AFFIRMATIONS = split_words("ok okay yes confirm sure continue proceed agree")

SIGN_OUT = re.compile(r"(log|sign)[-_]?(out|off)", re.IGNORECASE)
CHINESE_DELETE = re.compile(r"(?<![已未待])(?:[删刪]|移除|销毁|銷毀|作废|作廢|注销|吊销|踢出|强退|削除)|삭제|🗑")
CHINESE_WRITE = re.compile(
    r"(?<![已未待])(?:取消|重置|重设|清[空除理]|撤[销銷回]|保存|储存|儲存|提交|更新|通过|批准|拒绝|驳回|[启啟禁停]用|[发發]布|[上下][架线]"
    r"|封禁|拉黑|[冻解]结|解冻|锁定|解锁|归档|恢复|还原|回滚|退[款货]|支付|付款|发[送货]|收货|解绑|绑定|关注|收藏|点赞|置顶|[设标][为记]"
    r"|启动|重启|停止|终止|暂停|执行|同步|加入|关闭)|[×✕✖❌]"
)
CHINESE_AFFIRMATION = re.compile(r"[确確][定认認]|^是的?$|^好的?$|继续|同意")
CHINESE_READ = re.compile(r"导出|下载|离开|刷新|查[看询]|搜索|筛选")

_STEMS = "delete|remove|destroy|cancel|purge|revoke|truncate|reset|erase|discard|terminate|unlink|shanchu"
_OBJECTS = "all|by|ids?|users?|items?|orders?|files?|data|cache|logs?|table|status|list|password|pwd|record|account"
_PREFIXES = "do|batch|bulk|multi|soft|force|ajax|admin|user|order|item"
_STEM = re.compile(_STEMS)
_SHORT_VERB = re.compile(rf"^(?:{_PREFIXES})?del|del(?:{_OBJECTS})?$")
_VERB_WITH_OBJECT = re.compile(rf"(?:{_PREFIXES})?(\w+?)(?:{_OBJECTS})*")
_NOT_A_VERB = re.compile(
    # A participle is a state, such as a filter's value. `deletedept` and `removedevice` are a verb with its object.
    rf"(?:un|is|not)?(?:(?:{_STEMS})(?:l?ed|d|l?ing|l?ation|l?able)|delet(?:ion|ing|able))(?:s|at|on|time|{_OBJECTS})?"
    r"|.*deliver.*|del(?:i|ic.*|igh.*|imit.*|inq.*|ay.*|tas?|eg.*|uxe|l|hi|phi.*|aware|oitte|ve)"
    r"|.*(?:model|citadel)(?:s|ids?|list|data|status|items?|files?)?|presets?.*|eraser"
)


def find_verbs(word: str) -> set[str]:
    """Return the mutating verbs in the lowercase `word`, which may be a compound such as `deluser`."""
    verbs = DELETE_VERBS | UNDO_VERBS | URL_WRITE_VERBS
    if word in verbs:
        return {word}
    if _NOT_A_VERB.fullmatch(word):
        return set()
    if stems := set(_STEM.findall(word)):
        return stems
    if _SHORT_VERB.search(word):
        return {"del"}
    match = _VERB_WITH_OBJECT.fullmatch(word)
    return {match[1]} & verbs if match else set()
