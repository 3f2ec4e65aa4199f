"""The colour of each seat, on the screens and in the exports alike."""

# On a dark ground, and on a light one.
PALE = ("#ff9d8a", "#7fc8ff", "#a5e887", "#ffd966", "#d4a9ff", "#6fe3d6", "#ffb0dd", "#d6d0c4")
DEEP = ("#a32a12", "#0b5596", "#23620a", "#6e5200", "#6a2bab", "#045e55", "#99205f", "#514c42")
