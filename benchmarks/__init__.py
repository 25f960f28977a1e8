"""Each module has `measure(quick)`, which yields rows of a measure, its figure and its target."""
