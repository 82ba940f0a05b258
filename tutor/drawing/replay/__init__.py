"""An annotated game as HTML: for the viewer, and as a page that stands alone."""
