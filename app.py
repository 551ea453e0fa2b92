"""Streamlit entry point: `python -m streamlit run app.py`."""

from echoes.web.shell import main

main()
