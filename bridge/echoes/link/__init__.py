"""The one way to Prolog: in this process (`embedded`), by `pipe` or by HTTP (`remote`)."""
