"""Sheets for the business of a turn that both games have."""
