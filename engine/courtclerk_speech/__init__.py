"""The server's words in the reader's language, from the gettext catalogues in `locales/`."""
