"""The screens of Oneupmanship."""
