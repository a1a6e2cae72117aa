"""The compiler's output tree and its printer. Nothing here knows Vue."""
