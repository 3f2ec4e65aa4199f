"""Drawing and touch. It knows no game.

Widgets are what make Textual slow, and a screen that mounts them drops the taps that arrive
meanwhile. So a sheet is plain data, rows of cells, and one widget lays it out, paints it and finds
the tapped cell. Text is never parsed as markup anywhere on the way.
"""
