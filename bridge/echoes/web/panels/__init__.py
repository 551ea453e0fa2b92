"""One module a kind of chamber, each with `panel(chamber, send)`."""
