"""The way to Prolog: in this process, by pipe or by HTTP."""
