"""The Streamlit pages. They reach Prolog by HTTP only."""
