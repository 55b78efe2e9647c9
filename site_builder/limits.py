"""Bounds far above any real essay, so that a mistake is refused quickly. See docs/start.md."""

TEXT_FILE_BYTES = 2_000_000
LIBRARY_BYTES = 200_000_000
ESSAY_BYTES = 5_000_000
ATTACHMENT_BYTES = 20_000_000
SINGLE_FILE_BYTES = 50_000_000
PARAGRAPH_CHARACTERS = 50_000
FORMULA_CHARACTERS = 5_000
NESTING = 40
STILLS = 2_000
STILL_CHARACTERS = 1_000_000
STILL_SECONDS = 20
VALUE_SECONDS = 120
# What one figure may print during a build, and the memory of its Python. Many phones allow no more.
PRINTED_CHARACTERS = 200_000
FIGURE_MEMORY_BYTES = 2**30
# Uses of a figure's controls that the build tries, from each still.
CONTROLS_TRIED = 200
# A figure's precomputed frames, compressed. The essay's first figure gets three times this.
PRECOMPUTED_BYTES = 8_000
# So many of the first figure's are in the page itself as well.
PRECOMPUTED_IN_PAGE = 4
CACHE_BYTES = 1_000_000_000
