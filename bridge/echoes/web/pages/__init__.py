"""One module a page, each with `page()`. The shell lists them."""
