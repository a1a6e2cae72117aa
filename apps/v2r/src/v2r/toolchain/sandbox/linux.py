"""Confines this process, then executes a command. Usage: linux.py MECHANISM ROOT READABLE... -- COMMAND...

It runs as a script with only the standard library, because a process with threads cannot enter a user namespace.
"""

import ctypes
import errno
import os
import signal
import struct
import sys
from collections.abc import Sequence

_LIBC = ctypes.CDLL(None, use_errno=True)
_DEVICES = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"]

_MS_RDONLY, _MS_REMOUNT, _MS_BIND, _MS_REC, _MS_PRIVATE, _MNT_DETACH = 1, 32, 1 << 12, 1 << 14, 1 << 18, 2
_LOCKED_MOUNT_FLAGS = os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38

_LANDLOCK_CREATE_RULESET, _LANDLOCK_ADD_RULE, _LANDLOCK_RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIRECTORY, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_ALL_FILE_ACCESS = (1 << 15) - 1
_SCOPE_SOCKETS_AND_SIGNALS = 3

_SECCOMP_ARCHITECTURES = {"x86_64": (0xC000003E, 41), "aarch64": (0xC00000B7, 198)}
"""The audit architecture and the number of socket(2), by machine name."""
_IO_URING_SETUP, _AF_NETLINK = 425, 16


def _call_libc(name: str, *arguments: object) -> int:
    converted = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    if (result := int(getattr(_LIBC, name)(*converted))) < 0:
        raise OSError(ctypes.get_errno(), f"{name}{arguments}: {os.strerror(ctypes.get_errno())}")
    return result


def _mount(source: str, target: str, flags: int, file_system: str = "") -> None:
    _call_libc("mount", os.fsencode(source), os.fsencode(target), file_system.encode(), flags, None)


def _bind_path(path: str, is_writable: bool) -> None:
    """Makes `path` of the old root, which is at /old, visible under the same name."""
    source = f"/old{path}"
    os.makedirs(path if os.path.isdir(source) else os.path.dirname(path), exist_ok=True)
    if not os.path.exists(path):
        os.close(os.open(path, os.O_CREAT))
    _mount(source, path, _MS_BIND | _MS_REC)
    if not is_writable:
        _mount("", path, _MS_BIND | _MS_REMOUNT | _MS_RDONLY | os.statvfs(path).f_flag & _LOCKED_MOUNT_FLAGS)


def enter_namespaces(root: str, readable: Sequence[str]) -> None:
    """Returns in a child process that sees only these paths, its own processes and no network interface."""
    user_id, group_id, cwd = os.getuid(), os.getgid(), os.getcwd()
    real_paths = {path: os.path.realpath(path) for path in readable}
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS | os.CLONE_NEWNET | os.CLONE_NEWPID | os.CLONE_NEWIPC)
    # A user other than root loses its capabilities at exec, so the command cannot undo the mounts.
    id_maps = {"setgroups": "deny", "uid_map": f"{user_id or 1} {user_id} 1", "gid_map": f"{group_id} {group_id} 1"}
    for name, content in id_maps.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(content)
    if child := os.fork():
        os._exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) & 0xFF)
    _call_libc("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    _mount("", "/", _MS_REC | _MS_PRIVATE)
    _mount("tmpfs", root, 0, "tmpfs")
    os.mkdir(f"{root}/old")
    _call_libc("pivot_root", os.fsencode(root), os.fsencode(f"{root}/old"))
    for path in sorted(set(real_paths.values())):
        if not os.path.exists(path):
            _bind_path(path, is_writable=False)
    for path, real_path in sorted(real_paths.items()):
        if not os.path.lexists(path):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            os.symlink(real_path, path)
    for path in (*_DEVICES, root):
        _bind_path(path, is_writable=True)
    os.mkdir("/proc")
    _mount("proc", "/proc", _MS_RDONLY | _LOCKED_MOUNT_FLAGS, "proc")
    _call_libc("umount2", b"/old", _MNT_DETACH)
    _mount("", "/", _MS_BIND | _MS_REMOUNT | _MS_RDONLY)
    os.chdir(cwd)


def restrict_files(root: str, readable: Sequence[str]) -> None:
    version = _call_libc("syscall", _LANDLOCK_CREATE_RULESET, None, 0, 1)
    if version < 3:
        raise OSError(errno.ENOSYS, f"Landlock ABI {version} cannot deny truncation")
    attributes = struct.pack("QQQ", _ALL_FILE_ACCESS, 0, _SCOPE_SOCKETS_AND_SIGNALS if version >= 6 else 0)
    ruleset = _call_libc("syscall", _LANDLOCK_CREATE_RULESET, attributes, len(attributes), 0)
    rules = {path: _EXECUTE | _READ_FILE | _READ_DIRECTORY * os.path.isdir(path) for path in (*readable, "/proc")}
    rules |= dict.fromkeys(_DEVICES, _READ_FILE | _WRITE_FILE | _TRUNCATE) | {root: _ALL_FILE_ACCESS}
    for path, access in rules.items():
        _call_libc("syscall", _LANDLOCK_ADD_RULE, ruleset, 1, struct.pack("=Qi", access, os.open(path, os.O_PATH)), 0)
    _call_libc("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)


def deny_sockets() -> None:
    """Landlock does not cover every protocol. Netlink stays, since `os.networkInterfaces()` throws without it."""
    architecture, socket_call = _SECCOMP_ARCHITECTURES[os.uname().machine]
    load, jump_if_equal, jump_if_at_least, finish = 0x20, 0x15, 0x35, 0x06
    instructions = [  # Operation, instructions to skip if true, to skip if false, operand.
        (load, 0, 0, 4),
        (jump_if_equal, 0, 7, architecture),
        (load, 0, 0, 0),
        (jump_if_at_least, 5, 0, 0x40000000),  # The x32 ABI.
        (jump_if_equal, 4, 0, _IO_URING_SETUP),
        (jump_if_equal, 0, 2, socket_call),
        (load, 0, 0, 16),  # The first argument.
        (jump_if_equal, 0, 1, _AF_NETLINK),
        (finish, 0, 0, 0x7FFF0000),  # SECCOMP_RET_ALLOW
        (finish, 0, 0, 0x00050000 | errno.EACCES),  # SECCOMP_RET_ERRNO
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *instruction) for instruction in instructions))
    _call_libc("prctl", _PR_SET_SECCOMP, 2, struct.pack("HP", len(instructions), ctypes.addressof(code)), 0, 0)


def drop_capabilities() -> None:
    """With no_new_privs set, root does not regain them at exec."""
    _call_libc("capset", struct.pack("Ii", 0x20080522, 0), bytes(24))


def main(arguments: list[str]) -> None:
    separator = arguments.index("--")
    (mechanism, root, *readable), command = arguments[:separator], arguments[separator + 1 :]
    _call_libc("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    if mechanism == "namespaces":
        enter_namespaces(root, readable)
    else:
        restrict_files(root, readable)
        deny_sockets()
    drop_capabilities()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
