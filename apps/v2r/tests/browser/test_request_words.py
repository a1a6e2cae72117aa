"""Which GETs count as mutating, and which values as credentials. No browser is needed."""

import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from v2r.browser.network.credential_masking import CredentialMasker
from v2r.browser.network.mutating_requests import ReadPolicy, Trigger, is_mutating_url

seeded = settings(max_examples=200, derandomize=True, deadline=None, database=None)

SPELLINGS = [
    "_".join,
    "-".join,
    ".".join,
    "".join,
    lambda words: "_".join(words).upper(),
    lambda words: words[0] + "".join(map(str.capitalize, words[1:])),
    lambda words: "".join(map(str.capitalize, words)),
]
NOUNS = st.sampled_from(["user", "order", "dept", "device", "item", "data", "img", "role", "comment"])


def encode_every_character(text):
    return "".join(f"%{ord(character):02X}" for character in text)


@seeded
@given(
    st.sampled_from(["delete", "del", "remove", "cancel", "reset", "destroy", "purge", "revoke"]),
    NOUNS,
    st.sampled_from(["{verb}", "{verb} {noun}", "{noun} {verb}", "batch {verb}", "do {verb} {noun}", "{verb} by id"]),
    st.sampled_from(SPELLINGS),
    st.sampled_from([str, encode_every_character]),
    st.sampled_from(["/api/{}", "/api/{}/7", "/v1/7/{}.do?id=1", "/x.php?action={}", "/x?{}=7", "/x?id=1&what={}"]),
)
def test_a_destructive_verb_is_found_in_any_spelling_and_position(verb, noun, phrase, spell, encode, template):
    assert is_mutating_url(template.format(encode(spell(phrase.format(verb=verb, noun=noun).split()))))


@seeded
@given(
    st.sampled_from(["delivery", "models", "model", "deleted", "cancelled", "presets", "delta", "dropdown", "address"]),
    st.sampled_from(["{}", "{} list", "get {}", "user {}"]),
    st.sampled_from([spell for spell in SPELLINGS if spell(["a", "b"]) != "ab"]),
    st.sampled_from(["/api/{}", "/api/{}/7", "/api/orders?status={}", "/api/orders?{}=0"]),
)
def test_a_word_that_only_resembles_a_verb_is_a_read(word, phrase, spell, template):
    assert not is_mutating_url(template.format(spell(phrase.format(word).split())))


MUTATING_URLS = """/api/user/updateStatus?id=1 /api/order/approve/7 /api/cache/clear /api/clearcache
    /api/user/add?name=a
    /api/user/7?_method=DELETE /api/user/7?_method=put /index.php?s=/admin/user/del/id/3 /index.php?/user/del/3
    /?q=node/1/delete /api/%E5%88%A0%E9%99%A4?id=1 /api/user/%2564elete /api/user?id=1&isDelete=1 /api/job/stop/3
    /graphql?query=mutation%7Bx%7D /api/getAndRemoveJob /api/list/delete /api/deleteList /api/user?id=1&op=disable
    /api/user/list?action=delete /api/order?id=1&status=cancel /api/resetpwd /api/table/drop /api/setDefault?id=1"""
READ_URLS = """/delivery /models /api/orders?status=cancelled /api/users?deleted=0 /api/users?delFlag=0&is_del=0
    /api/users?start=20&limit=10 /api/users?q=delete /api/order/list?status=cancel /api/getCancelReasons /api/settings
    /api/pay/list /api/refundRecords /api/users?sort=update_time /api/users?orderBy=createTime /api/users/1/edit
    /api/mail/trash/list /api/drop-down /api/carmodel /api/updates /api/markets /api/assets /api/users?includeDeleted=1
    /api/log/list?type=delete /api/users?createTime=1&updateBy=ann /api/transfer/detail/7 /api/check-update
    /system/dict/data/type/sys_normal_disable"""


@pytest.mark.parametrize("url", MUTATING_URLS.split())
def test_a_mutating_url_is_held(url):
    assert not ReadPolicy().admit_read(url)


@pytest.mark.parametrize("url", [*READ_URLS.split(), "/css/reset.css", "/src/DeleteUser.vue?vue&type=style&lang.css"])
def test_a_read_is_sent(url):
    assert ReadPolicy().admit_read(url)


@pytest.mark.parametrize("url", ["/api/delete.js", "/users/7/delete.js", "/delete.gif?id=7", "/a.js?action=delete"])
def test_a_file_extension_does_not_make_a_request_static(url):
    assert not ReadPolicy().admit_read(url)


@pytest.mark.parametrize(
    ("trigger", "is_sent"),
    [
        (Trigger(labels=["删 除"]), False),
        (Trigger(labels=["Cancel order"]), False),
        (Trigger(icons=["el-icon-delete"]), False),
        (Trigger(labels=["Go"], confirmation="Are you sure?"), False),
        (Trigger(labels=["确 定"], dialog="此操作不可逆, 是否继续?"), False),
        (Trigger(labels=["Do it"], dialog="Remove Ann?"), False),
        (Trigger(labels=["Yes"], opener=Trigger(labels=["Delete"])), False),
        (Trigger(labels=["Edit"], icons=["el-icon-edit", "clearfix", "dropdown"]), True),
        (Trigger(labels=["新增"]), True),
        (Trigger(labels=["Ten ways to save money"]), True),
        (Trigger(labels=["已取消"]), True),
        (Trigger(labels=["Deleted items"]), True),
        (Trigger(labels=["确定"], dialog="是否确认导出所有数据?"), True),
        (Trigger(labels=["Details"], opener=Trigger(labels=["Delete"])), True),
    ],
)
def test_the_interaction_decides_for_a_url_that_says_nothing(trigger, is_sent):
    assert ReadPolicy().admit_read("/api/item/7", [trigger]) == is_sent


def test_only_a_read_that_was_sent_before_is_repeated_after_a_destructive_label():
    policy, reset = ReadPolicy(), [Trigger(labels=["Reset"])]
    assert not policy.admit_read("/api/users?op=1&page=1", reset)
    assert policy.admit_read("/api/users?op=1&page=2&_t=17")
    assert policy.admit_read("/api/users?name=&page=1&op=1&_t=18", reset)
    assert not policy.admit_read("/api/users?op=2&page=1", reset)


CREDENTIAL_NAMES = """private key, secret access key, access key, app key, key, token value, smtp pass, access token,
    client secret, password, new password, api key, refresh token, session id, db pwd, authorization"""
CONTAINERS = [
    lambda name, secret: json.dumps({"data": [{name: secret}]}),
    lambda name, secret: json.dumps({"url": f"https://files.invalid/a?x=1&{name}={quote(secret, safe='')}#top"}),
    lambda name, secret: json.dumps({"settings": json.dumps({name: secret})}),
    lambda name, secret: json.dumps([{"configKey": name, "configValue": secret}]),
    lambda name, secret: json.dumps({"dsn": f"postgres://app:{quote(secret, safe='')}@db.invalid/app"}),
    lambda name, secret: "/next?to=" + quote(f"/a?{name}={quote(secret, safe='')}&b=1", safe=""),
    lambda name, secret: f"region=eu&{name}={quote(secret, safe='')}",
    lambda name, secret: f"callback({json.dumps({name: secret})})",
    lambda name, secret: f"<settings><{name}>{secret}</{name}></settings>",
    lambda name, secret: f'<input name="{name}" type="hidden" value="{secret}">',
    lambda name, secret: f"region: eu\n{name}: {secret}\n",
    lambda name, secret: f"region,{name}\neu,{secret}\n",
]


@seeded
@given(
    st.sampled_from(CREDENTIAL_NAMES.split(",")).map(str.split),
    st.sampled_from(SPELLINGS),
    st.from_regex(r"Zq7x9[A-Za-z0-9+/_-]{8,30}", fullmatch=True),
    st.sampled_from(CONTAINERS),
)
def test_a_credential_is_masked_in_any_spelling_and_format(name_words, spell, secret, embed):
    vault = CredentialMasker()
    masked = vault.mask_text(embed(spell(name_words), secret))
    assert "Zq7x9" not in masked and secret in vault.unmask_text(masked)


@seeded
@given(
    st.lists(
        st.fixed_dictionaries(
            {
                "key": st.sampled_from(["1", "row-12", "dashboard", "sys.user.name", "0-0-1", "20240515001"]),
                "menuKey": st.sampled_from(["systemUserManagement", "order-2024-0001"]),
                "isSecret": st.sampled_from(["Y", "N"]),
                "keyword": st.text("abcdefgh123", max_size=20),
                "author": st.sampled_from(["Ann Lee", "shakespeare1564"]),
                "passenger": st.just("Wolfgang Amadeus"),
                "tokenCount": st.integers(0, 10**12),
                "tokenType": st.just("Bearer"),
                "passwordChangedAt": st.just("2024-05-15T10:00:00Z"),
                "pass": st.sampled_from([True, "passed", 95]),
                "bypass": st.just("northern"),
                "link": st.just("https://shop.invalid/a?keyword=kettles&key=2"),
                "plan": st.just("Basic subscription"),
            }
        )
    )
)
def test_ordinary_rows_are_left_as_they_came(rows):
    text = json.dumps({"rows": rows}, indent=1)
    assert CredentialMasker().mask_text(text) == text


def test_a_short_password_is_masked_under_its_name_but_not_inside_other_values():
    row = {"password": "123456", "pin": 4711, "pwd": "abc", "phone": "13812345678", "note": "abc"}
    masked = json.loads(CredentialMasker().mask_text(json.dumps(row)))
    assert [name for name in row if masked[name] == row[name]] == ["phone", "note"]


def test_the_labels_of_a_translation_are_not_credentials():
    text = json.dumps({"password": "Password", "newPassword": "请输入密码", "token": "Your token has expired."})
    assert CredentialMasker().mask_text(text) == text
