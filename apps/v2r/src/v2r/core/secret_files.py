"""The files that no model may read: environment files, keys and stored sign-ins."""

from fnmatch import fnmatchcase
from pathlib import PurePath

SECRET_NAMES = (
    *(".env", ".env.*", ".env-*", ".env_*", "*.env", ".envrc"),
    *("*.pem", "*.key", "*.p12", "*.pfx", "*.p8", "*.ppk", "*.jks", "*.keystore"),
    *("id_rsa*", "id_dsa*", "id_ecdsa*", "id_ed25519*"),
    *(".npmrc", ".yarnrc", ".yarnrc.yml", ".netrc", ".pypirc", ".git-credentials", ".htpasswd", ".sentryclirc"),
    *("credentials.json", ".credentials.json", "secrets.json", "secrets.yaml", "secrets.yml"),
    *("*.har", "cookies.txt", "*storage-state*.json", "*storage_state*.json", "*storagestate*.json"),
    *("*storageState*.json", ".mcp.json", ".claude.json"),
)
SECRET_DIRECTORIES = (".git", ".ssh", ".aws", ".gnupg", ".auth")


def is_secret(path: PurePath) -> bool:
    """Match `path` by name only. A profile may declare further secret files, such as its storage state."""
    *directories, name = [part.lower() for part in path.parts] or [""]
    return any(part in SECRET_DIRECTORIES for part in [*directories, name]) or any(
        fnmatchcase(name, pattern) for pattern in SECRET_NAMES
    )
