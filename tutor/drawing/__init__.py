"""Cards, tables and charts as HTML and SVG. Every function here escapes the text it is given."""
