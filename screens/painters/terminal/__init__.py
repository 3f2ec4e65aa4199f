"""The terminal painter: a view drawn in character cells by one Textual widget.

Widgets are what make Textual slow, and a screen that mounts them drops the taps that arrive meanwhile.
So one widget lays out every sheet, paints it and finds the tapped cell. Text is never parsed as markup.
"""
