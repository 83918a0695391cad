"""Derived results: declared once, stored when asked for, and never stale."""
